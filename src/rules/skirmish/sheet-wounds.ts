// The wounds that a figure's sheet gives and heals, as the game takes note of them.
import { setOrDelete } from "../optional.ts";
import type { Options } from "./options.ts";
import { stat } from "./profile.ts";
import type { Figure } from "./state.ts";

export function deathWaits(options: Options, figure: Figure): boolean {
  return options.confirm && !!figure.character;
}

/** A death that waits for the GM is not yet the last wound. */
export function woundsTaken(figure: Figure): number {
  const all = stat(figure, "wounds");
  return figure.out === "killed" ? all : Math.min(figure.wounded ?? 0, all - 1);
}

/** The wounds that tiles and rulings have given. Only these are written to a sheet. */
export function woundsInPlay(figure: Figure): number {
  return woundsTaken(figure) - (figure.fromSheet ?? 0);
}

/** Makes a change that comes from the sheet, and so is not to be written back to it. */
export function asFromSheet(figure: Figure, change: () => void): void {
  const inPlay = woundsInPlay(figure);
  change();
  setOrDelete(figure, "fromSheet", woundsTaken(figure) - inPlay);
}
