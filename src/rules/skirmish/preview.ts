import type { Random } from "../random.ts";
import { drawBlind, turned, upright, without, type Tile } from "../tiles/tile.ts";
import { bidders } from "./first-move.ts";
import { need, put, type Play } from "./play.ts";
import type { Acting, Figure } from "./state.ts";
import { needInStock, supply } from "./boneyard.ts";

/** A tile that a side must choose before play goes on. */
export interface Choice {
  purpose: "first" | "aim" | "sideways";
  side: string;
  figure?: string;
  target?: string;
  /** Which of the figure's tiles, or which draw for the first move. */
  slot: number;
  /** For an aim each is written "defense-attack", and both ways round are listed. */
  tiles: Tile[];
}

/** Gives a figure's tile its value, from the hand or the boneyard, or turns the one that it has. */
export function lay(play: Play, figure: Figure, slot: number, tile: Tile): void {
  const { preview } = play.state.options;
  const tiles = figure.tiles ?? [];
  const old = tiles[slot];
  need(preview !== "none" && slot <= tiles.length && slot < play.tileCount(figure), "noChoice");
  if (old) need(upright(old) === upright(tile), "tileIsSeen", { figure: figure.id, tile: old });
  else if (preview === "peek") needInStock(supply(play.state, 1), [tile]);
  else {
    const side = play.side(figure.side);
    const rest = without(side.hand ?? [], tile);
    need(rest, "notInHand", { tile });
    put(side, "hand", rest);
  }
  figure.tiles = tiles.toSpliced(slot, 1, tile);
  if (tile !== old) play.steps.push({ do: "tile", figure: figure.id, slot, tile });
}

/** The acting figure's next tile that needs a value or a direction. With no `tiles` it is blind, or not yet drawn. */
function nextChoice(play: Play, acting: Acting): Choice | undefined {
  const figure = play.figure(acting.figure);
  const slot = acting.laid;
  const target = figure.aims?.[slot]?.target;
  const wanted = target || (acting.closing && slot < play.tileCount(figure));
  if (!wanted || play.state.options.preview === "none" || slot > (figure.tiles?.length ?? 0)) return undefined;
  const seen = figure.tiles?.[slot];
  const offered = seen ? [seen] : (play.side(figure.side).hand ?? []);
  const tiles = [...new Set(target ? offered.flatMap((tile) => [tile, turned(tile)]) : offered)];
  const purpose = target ? "aim" : "sideways";
  return { purpose, side: figure.side, figure: figure.id, ...(target && { target }), slot, tiles };
}

/** Lays the acting figure's tiles as far as nobody has to choose, and tells whether that was all of them. */
export function layUnasked(play: Play, acting: Acting, random: Random): boolean {
  const figure = play.figure(acting.figure);
  for (let choice; (choice = nextChoice(play, acting));) {
    const [only, other] = choice.tiles;
    if (other) return false;
    if (only) {
      lay(play, figure, acting.laid++, only);
    } else if (play.state.options.preview === "peek") {
      for (const tile of drawBlind(supply(play.state, 1), 1, random).drawn) lay(play, figure, acting.laid, tile);
      play.events.push({ type: "preview", side: figure.side, figure: figure.id, drawn: true });
    } else break;
  }
  return true;
}

export function choices(play: Play): Choice[] {
  const { acting, stage, draws, ending } = play.state;
  if (ending) return [];
  if (stage === "first-move") {
    return bidders(play).map(({ id, hand }) => ({
      purpose: "first",
      side: id,
      slot: draws.length,
      tiles: [...new Set(hand)],
    }));
  }
  const choice = acting && nextChoice(play, acting);
  return choice?.tiles.length ? [choice] : [];
}
