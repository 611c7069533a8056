import * as v from "valibot";
import { tileImage } from "../rules/tiles/pips.ts";
import { SET_SIZES, tileSchema, upright, type Tile } from "../rules/tiles/tile.ts";
import { flagOf } from "./flags.ts";

export function registerPresets(): void {
  for (const size of SET_SIZES) {
    CONFIG.Cards.presets[`dominoes${size}`] = {
      type: "deck",
      label: `DOMINOES.sets.${size}`,
      src: `modules/dominoes/assets/decks/double-${size}.json`,
    };
  }
}

export function tileOfCard(card: Card.Implementation): Tile | null {
  const tile = flagOf(card, "tile");
  return v.is(tileSchema, tile) ? upright(tile) : null;
}

/** A deck's tiles and those of its pictures that are not ours, as they are now. */
export function copyDeck(deck: Cards.Implementation): { tiles: Tile[]; art: Record<string, string> } {
  const tiles: Tile[] = [];
  const art: Record<string, string> = {};
  const keep = (key: Tile | "back", image: string | null | undefined): void => {
    if (image && image !== tileImage(key, "ivory")) art[key] = image;
  };
  for (const card of deck.cards) {
    const tile = tileOfCard(card);
    if (!tile) continue;
    tiles.push(tile);
    // A face-down card's prepared fields show its back.
    keep(tile, card._source.faces[0]?.img);
    keep("back", card._source.back.img);
  }
  return { tiles, art };
}
