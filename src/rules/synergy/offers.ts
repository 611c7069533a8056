import { pipTotal, upright, type Tile } from "../tiles/tile.ts";
import { scoredLinks, type ScoredLink } from "./bonus.ts";
import type { SeatView, View } from "./view.ts";

/** A tile that may be played, with the ends that take it, the best first. With none it is played on its own. */
export interface Offer {
  tile: Tile;
  links: ScoredLink[];
}

function offerOf(view: View, tile: Tile): Offer {
  const newestFirst = scoredLinks(view, tile).reverse();
  return { tile, links: newestFirst.sort((one, other) => other.synergy - one.synergy) };
}

function bestTotal({ tile, links }: Offer): number {
  return pipTotal(tile) + (links[0]?.synergy ?? 0);
}

/**
 * What is worth choosing from, the highest total first. Of a draw of two, a tile is left out if the other is as good
 * both on its own and in total: only a higher natural roll, which may be critical, can make up for a lower total.
 */
export function offersFor(view: View, { playable, draws }: SeatView): Offer[] {
  const distinct = [...new Map(playable.map((tile) => [upright(tile), tile])).values()];
  const offers = distinct.map((tile) => offerOf(view, tile));
  offers.sort((one, other) => bestTotal(other) - bestTotal(one) || pipTotal(other.tile) - pipTotal(one.tile));
  const [best] = offers;
  if (!best || !draws.length) return offers;
  return offers.filter((offer) => offer === best || pipTotal(offer.tile) > pipTotal(best.tile));
}

/** The one way to play a draw, if its player has nothing to choose. A hand is always a choice, as they may draw. */
export function forcedOffer(view: View, seat: SeatView): Offer | undefined {
  const [offer, ...others] = offersFor(view, seat);
  return seat.draws.length && !others.length && offer && offer.links.length < 2 ? offer : undefined;
}
