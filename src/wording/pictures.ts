import { isRefusal } from "../rules/game.ts";
import { drawPicture } from "../rules/records/drawing/draw.ts";
import { filmOf } from "../rules/records/film.ts";
import type { Turn } from "../rules/records/picture.ts";
import type { Pictures } from "./report.ts";
import { locale, t } from "./text.ts";

/** Every place that this runs has them, but only the DOM's and Node's types say so. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare function btoa(bytes: string): string;

/** Enough for hundreds of turns. */
const PAGE_BYTES = 10_000_000;

/** Foundry's sanitizer removes `<svg>`, and keeps an image with a `data:` address. */
function addressOf(turn: Turn): string {
  const drawing = drawPicture(turn.picture(), { overview: turn.number === 0 });
  // An image does not take its page's language, by which a browser chooses between Japanese and Chinese letters.
  const picture = drawing.replace("<svg ", `<svg xml:lang="${locale()}" `);
  const bytes = new TextEncoder().encode(picture);
  return `data:image/svg+xml;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/** A picture of each turn of a record that has places. If they would pass `bytes`, of every second turn, and so on. */
export function picturesOf(record: unknown, { gm, bytes = PAGE_BYTES }: { gm: boolean; bytes?: number }): Pictures {
  const film = filmOf(record, { gm, say: t });
  if (isRefusal(film) || !film.drawn) return { byTurn: new Map(), thinned: false };
  const all = film.turns.map((turn): [number, string] => [turn.number, addressOf(turn)]);
  const every = Math.ceil(all.reduce((sum, [, address]) => sum + address.length, 0) / bytes);
  const kept = all.filter(([turn]) => turn % every === 0 || turn === all.length - 1);
  return { byTurn: new Map(kept), thinned: kept.length < all.length };
}
