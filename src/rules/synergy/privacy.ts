import * as v from "valibot";
import type { Person } from "../game.ts";

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export const rollModeSchema = v.picklist(ROLL_MODES);
export type RollMode = v.InferOutput<typeof rollModeSchema>;

/** Whoever reads a report. */
export const ANYONE: Person = { id: "", gm: false };

/** Whether `reader` may know who a roll was for, and what it came to. Its tile is on the table for all to see. */
export function mayRead({ mode = "public" }: { mode?: RollMode }, roller: string, reader: Person): boolean {
  const own = reader.id === roller;
  return { public: true, gm: own || reader.gm, blind: reader.gm, self: own }[mode];
}
