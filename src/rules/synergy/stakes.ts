import * as v from "valibot";
import { listSchema, textSchema, wholeSchema } from "../limits.ts";

export const MOST_STAKE_LEVELS = 20;
export const STAKE_KINDS = ["text", "table"] as const;

/** What the GM has tied to each level, from the first. `value` is the text or the roll table's id, or is empty. */
export const stakeLevelsSchema = listSchema(
  v.object({ kind: v.picklist(STAKE_KINDS), value: textSchema }),
  MOST_STAKE_LEVELS,
);
export type StakeLevel = v.InferOutput<typeof stakeLevelsSchema>[number];

/** Lists that were written apart, the oldest first. Each level has the newest thing that was tied to it. */
export function mergedLevels(lists: StakeLevel[][]): StakeLevel[] {
  const merged: StakeLevel[] = [];
  for (const [at, level] of lists.flatMap((list) => [...list.entries()])) {
    if (level.value || !merged[at]) merged[at] = level;
  }
  return merged;
}

/** The stakes have risen to a level that carries something. If it `draws`, the roll table is the GM's business. */
export const stakedSchema = v.object({
  type: v.literal("staked"),
  stakes: wholeSchema(1),
  text: v.optional(textSchema),
  draws: v.optional(v.boolean()),
});
export type Staked = v.InferOutput<typeof stakedSchema>;

/** Ruling: a level tells each time that the stakes rise to it or past it, and never as they fall. */
export function levelsReached(from: number, to: number, levels: readonly StakeLevel[] = []): Staked[] {
  return levels.slice(from, to).flatMap(({ kind, value }, at): Staked[] => {
    if (!value) return [];
    const carried = kind === "text" ? { text: value } : { draws: true };
    return [{ type: "staked", stakes: from + at + 1, ...carried }];
  });
}
