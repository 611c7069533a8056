import * as v from "valibot";
import { describeIssue, nameSchema } from "../../rules/limits.ts";
import { edgeSchema, type Options } from "../../rules/synergy/state.ts";
import { modifierSchema } from "../../rules/synergy/steps.ts";
import type { Tile } from "../../rules/tiles/tile.ts";
import { t } from "../text.ts";
import { startSynergy, type Play } from "./mode.ts";
import { ROLL_MODES, rollMode } from "./roll-modes.ts";
import { quickRoll } from "./rolls.ts";
import { synergyTable } from "./table.ts";

const rollSchema = v.strictObject({
  modifier: v.optional(v.union([modifierSchema, nameSchema]), 0),
  label: v.optional(nameSchema, ""),
  edge: v.optional(edgeSchema, "normal"),
  mode: v.optional(v.picklist(ROLL_MODES)),
});

export const synergyApi = {
  /** Starts an evening, as a GM. Resolves to whether it did. */
  async start(options: Partial<Options> = {}): Promise<boolean> {
    return !!(await startSynergy(options));
  },

  /** What `/domino` does. Resolves to null if the roll was refused, or is blind. */
  async roll(request: v.InferInput<typeof rollSchema> = {}): Promise<Play | null> {
    const parsed = v.safeParse(rollSchema, request);
    if (!parsed.success) throw new TypeError(t("DOMINOES.referee.invalid", { cause: describeIssue(parsed.issues) }));
    const { modifier, label, edge, mode } = parsed.output;
    return quickRoll(edge, { formula: String(modifier), label }, rollMode(mode));
  },

  /** The running evening, with the hands by user id. */
  table(): { chain: Tile[]; boneyard: number; stakes: number; hands: Record<string, Tile[]> } | null {
    const view = synergyTable()?.view;
    if (!view) return null;
    const hands = Object.fromEntries(view.seats.map(({ user, hand }) => [user, [...hand]]));
    return { chain: view.chain.map(({ tile }) => tile), boneyard: view.boneyard, stakes: view.stakes, hands };
  },
};
