import * as v from "valibot";
import { isRefusal, refuse } from "../game.ts";
import { FIGURES, type Figure } from "./art.ts";
import { bare, numberReader, numberText, type Reader } from "./cells.ts";
import { headingReader } from "./headings.ts";
import type { Column, ForceRow, ListKind, Look, Size } from "./kind.ts";

const ONE_SQUARE: Size = [1, 1];

const LEAST = 0.25;
const MOST = 20;
const readSquares = numberReader(v.pipe(v.number(), v.minValue(LEAST), v.maxValue(MOST)));

/** As role-playing games have them. */
const NAMED_SIZES = new Map(
  Object.entries({ tiny: 0.5, "½": 0.5, small: 1, medium: 1, normal: 1, large: 2, huge: 3, gargantuan: 4 }),
);

/** "2", "2 squares", "2x1" or "large". */
const readSize: Reader = (text, separator) => {
  const named = NAMED_SIZES.get(bare(text));
  if (named) return [named, named];
  const parts = text.replace(/ ?(squares?|sq\.?|hex(es)?)$/i, "").split(/ ?(?:[x×*]|by) ?/i);
  const [width, depth = width, ...more] = parts.map((part) => readSquares(part, separator));
  if (typeof width === "number" && typeof depth === "number" && !more.length) return [width, depth];
  const fault = [width, depth].find(isRefusal);
  return fault && fault.refused !== "DOMINOES.forces.error.notNumber" ? fault : refuse("DOMINOES.forces.error.notSize");
};

export function sizeText([width, depth]: Size): string {
  return width === depth ? numberText(width) : `${numberText(width)}x${numberText(depth)}`;
}

/** The kinds of file that Foundry takes for a token. */
const PICTURE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp|m4v|mp4|ogv|webm)(\?.*)?$/i;
const WEB = /^https?:\/\/[^/]/i;
/** A drive, a share or a scheme such as `file:`, none of which the players' browsers can read. */
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/|~)/i;

export function figureNamed(text: string): Figure | undefined {
  return FIGURES.find((figure) => bare(figure) === bare(text));
}

/** The name of one of the module's figures, a path in Foundry's data folder, or a web address. */
export const readImage: Reader = (text) => {
  // Windows puts quotation marks round a path that is copied.
  const path = text.replace(/^"(.*)"$/, "$1").replaceAll("\\", "/");
  if (!WEB.test(path) && ELSEWHERE.test(path)) return refuse("DOMINOES.forces.error.notServed");
  if (PICTURE.test(path)) return WEB.test(path) ? path : path.replace(/^\.?\//, "");
  const words = FIGURES.join(", ").replaceAll("-", " ");
  return figureNamed(path) ?? refuse("DOMINOES.forces.error.notImage", { words });
};

const LOOK_COLUMNS = {
  // A club may tick the figures that it has a photograph of.
  image: { read: readImage, foreign: /^(yes|no|x|y|n|true|false)$/i },
  size: {
    read: readSize,
    remarks: /^(squares?|sq|grid|spaces?|hex(es)?|wxh|wxd)?$/,
    // The base of a miniature says nothing of a token.
    foreign: /(\d ?|\()([mc]m|"|in(ch(es)?)?)(?![a-wyz])/i,
  },
} satisfies Record<keyof Look, Column>;

export function headsLook(title: string): boolean {
  return (headingReader(LOOK_COLUMNS)(title)?.key ?? "") in LOOK_COLUMNS;
}

/** A game's list with the columns that only tokens have use for. */
export function withLooks<Profile>(kind: ListKind<Profile>): ListKind<Profile> {
  return { ...kind, columns: { ...kind.columns, ...LOOK_COLUMNS } };
}

export function sizeOf<P>({ size, profile }: ForceRow<P>, kind: ListKind<P>): Size {
  return size ?? kind.usualLook?.(profile).size ?? ONE_SQUARE;
}

/** As much of a look as differs from the usual one. */
export function unusual({ image, size }: Look, usual: Look = {}): Look {
  const resized = size && sizeText(size) !== sizeText(usual.size ?? ONE_SQUARE);
  return { ...(image && image !== usual.image && { image }), ...(resized && { size }) };
}

/** The columns `image` and `size`, each only if some row has it. */
export function lookColumns(rows: Look[]): (keyof Look)[] {
  return (["image", "size"] as const).filter((key) => rows.some((row) => row[key]));
}

export function lookCell({ image = "", size }: Look, key: keyof Look): string {
  if (key === "image") return image;
  return size ? sizeText(size) : "";
}
