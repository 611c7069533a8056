import { upright, type Tile } from "../../src/rules/tiles/tile.ts";
import type { Word } from "./reading.ts";

/** A tile in any text, such as a card's name or the path of its picture. */
const TILE = /(?<![\w-])(?:1[0-2]|\d)-(?:1[0-2]|\d)(?![\w-])/g;

/**
 * For each tile, all that was said of it: in which frame and field it was named, by its value or by the id of a card
 * that bears it, and whether that card was drawn. A tile is kept secret if it has the trace of one that nobody drew,
 * since leaving it out of a stack or marking it there tells as much as naming it.
 */
export function tracesIn(frames: Word[][]): Map<string, string> {
  const tileOfCard = new Map<string, string>();
  for (const { card } of frames.flat()) if (card) tileOfCard.set(card._id, card.flags.dominoes.tile);
  const traces = new Map<string, string>();
  for (const [frame, words] of frames.entries()) {
    for (const { text, path, card } of words) {
      const named = [...(text.match(TILE) ?? []), ...[tileOfCard.get(text) ?? []].flat()] as Tile[];
      const mention = `frame ${frame} at ${path}${card?.drawn ? ", drawn" : ""}\n`;
      for (const tile of named.map(upright)) traces.set(tile, (traces.get(tile) ?? "") + mention);
    }
  }
  return traces;
}
