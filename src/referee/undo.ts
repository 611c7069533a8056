import { refuse, type GameTypes, type Person, type Refusal } from "../rules/game.ts";
import type { Entry } from "./stored.ts";

/** The entries that no undo has made void, oldest first. */
export function notUndone<T extends GameTypes>(entries: readonly Entry<T>[]): Entry<T>[] {
  const kept: Entry<T>[] = [];
  for (const entry of entries) {
    while ((kept.at(-1)?.seq ?? 0) >= (entry.undoes ?? Infinity)) kept.pop();
    kept.push(entry);
  }
  return kept;
}

/** The entry that `person`'s undo would take back. */
export function undoTarget<T extends GameTypes>(entries: readonly Entry<T>[], person: Person): Entry<T> | Refusal {
  const target = notUndone(entries).findLast((entry) => entry.undo !== "upkeep");
  if (!target || target.undo === "never") return refuse("DOMINOES.referee.nothingToUndo");
  if (person.gm) return target;
  // What the GM has already undone was seen all the same.
  if (entries.some((entry) => entry.seq >= target.seq && entry.undo === "seen")) return refuse("DOMINOES.referee.seen");
  return target.by === person.id ? target : refuse("DOMINOES.referee.notYourUndo");
}

/** The entry that the undo `entry` took back. */
export function undoneBy<T extends GameTypes>(entry: Entry<T>, entries: readonly Entry<T>[]): Entry<T> | undefined {
  return entry.undoes === undefined ? undefined : entries.find((each) => each.seq === entry.undoes);
}
