import type { Cell, Reader } from "./cells.ts";

/** A token's width and depth, in squares of the grid. */
export type Size = [width: number, depth: number];

export interface Look {
  /** The path of a picture, or the name of one of the module's figures. */
  image?: string;
  size?: Size;
}

/** `count` like figures, or the bases of one unit. Of their look it has only what is not usual for the profile. */
export interface ForceRow<Profile> extends Look {
  name: string;
  side: string;
  count: number;
  profile: Profile;
}

/** Something that was read, but perhaps not as it was meant. `key` is a whole key of the language file. */
export interface Notice {
  key: string;
  /** For its `{list}`. */
  items?: string[];
}

export interface Column {
  read: Reader;
  /** What a dash stands for. Without this, a dash is a blank cell. */
  none?: Cell;
  /** The remarks in a heading's brackets that do not change its meaning. Without this, none does. */
  remarks?: RegExp;
  /** A column whose heading or every cell is like this means something else, and is left out. */
  foreign?: RegExp;
  /** Its heading often means something else, so it is left out unless the heading and every cell are clear. */
  wary?: boolean;
}

/** The columns that one game's list has besides name, side and count. */
export interface ListKind<Profile, Field extends string = keyof Profile & string> {
  columns: Record<string, Column>;
  /** The columns that are written, each a field of the profile. */
  fields: readonly Field[];
  /** Those of the `fields` that are written only if some row has them. */
  occasional?: readonly Field[];
  /** Makes a profile from the cells that were not blank. */
  profile(cells: Record<string, Cell>): Profile;
  /** What to write for a field whose blank cell would read back as something else. */
  spelled?(profile: Profile, field: Field): string | undefined;
  /** How a profile's tokens look unless their row says otherwise. */
  usualLook?(profile: Profile): Look;
  /** The look of the ready profile that a row names, which holds even if other cells change that profile. */
  namedLook?(cells: Record<string, Cell>): Look | undefined;
  notices?(rows: ForceRow<Profile>[]): Notice[];
}
