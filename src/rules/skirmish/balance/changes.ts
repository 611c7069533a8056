import { stat } from "../profile.ts";
import type { Force } from "./ladder.ts";
import { ADJUSTED } from "./levers.ts";
import type { Change } from "./outcome.ts";

/** One change for each set of monsters to which the same was done. */
export function changesBetween(before: Force, after: Force): Change[] {
  const changes = new Map<string, Change>();
  for (const [place, was] of before.entries()) {
    const now = after[place] ?? was;
    const values = ADJUSTED.map((field) => ({ field, from: stat(was, field), to: stat(now, field) }));
    const fields = values.filter(({ from, to }) => from !== to);
    if (!fields.length) continue;
    const key = JSON.stringify(fields);
    const change = changes.get(key) ?? { figures: [], fields };
    change.figures.push(was.id);
    changes.set(key, change);
  }
  return [...changes.values()];
}
