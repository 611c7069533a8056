import type { Cell, Reader } from "./cells.ts";

/** `count` like figures, or the bases of one unit. */
export interface ForceRow<Profile> {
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
}

/** The columns that one game's list has besides name, side and count. */
export interface ListKind<Profile, Field extends string = keyof Profile & string> {
  columns: Record<string, Column>;
  /** The columns that are written, each a field of the profile. */
  fields: readonly Field[];
  /** Makes a profile from the cells that were not blank. */
  profile(cells: Record<string, Cell>): Profile;
  notices?(rows: ForceRow<Profile>[]): Notice[];
}
