import * as v from "valibot";
import { isRefusal, refuse, type Refusal } from "../../../rules/game.ts";
import { listSchema, nameSchema } from "../../../rules/limits.ts";
import type { Speaker } from "../../../rules/synergy/state.ts";
import { modifierSchema, MOST_MODIFIER } from "../../../rules/synergy/steps.ts";
import { flagOf, writeFlags } from "../../../foundry/flags.ts";
import { report } from "../../../foundry/text.ts";
import { actorOf } from "./speakers.ts";

export const MOST_NAMED = 50;

const namedSchema = v.object({ label: v.optional(nameSchema, ""), formula: v.optional(nameSchema, "") });
const memorySchema = v.object({
  ...namedSchema.entries,
  named: v.optional(listSchema(namedSchema, MOST_NAMED), []),
  /** Each play is carried to the character sheet, where that is possible. */
  carry: v.optional(v.boolean(), false),
});
/** A user's modifier, and those that they have named. It is kept on the User, so it follows them between browsers. */
export type Memory = v.InferOutput<typeof memorySchema>;

/** What is on its way to the server, as JSON by user id. */
const unsaved = new Map<string, string>();

export function recall(userId: string): Memory {
  const user = game.users.get(userId);
  const stored = unsaved.get(userId) ?? (user && flagOf(user, "modifiers"));
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), memorySchema), stored);
  return parsed.success ? parsed.output : v.parse(memorySchema, {});
}

/** Nothing waits for the write, so that the next click is not held up. */
export function remember(userId: string, memory: Memory): void {
  const user = game.users.get(userId);
  if (!user?.isOwner) return;
  const modifiers = JSON.stringify(memory);
  unsaved.set(userId, modifiers);
  writeFlags(user, { modifiers }, [], { render: false })
    .catch(report)
    .finally(() => {
      if (unsaved.get(userId) === modifiers) unsaved.delete(userId);
    });
}

function rollOf(formula: string, speaker: Speaker): Roll | Refusal {
  const filled = Roll.replaceFormulaData(formula.trim().replace(/^\+/, "") || "0", {
    ...actorOf(speaker)?.getRollData(),
  });
  // Foundry would count a misspelt reference as 0.
  const [missing] = filled.match(/@[\w.-]*/) ?? [];
  if (missing) return refuse("DOMINOES.synergy.refusal.noData", { missing });
  return Roll.validate(filled) ? new Roll(filled) : refuse("DOMINOES.synergy.refusal.formula", { formula });
}

function checked(total: unknown, formula: string): number | Refusal {
  if (v.is(modifierSchema, total)) return total;
  if (Number.isFinite(total)) return refuse("DOMINOES.synergy.refusal.huge", { most: MOST_MODIFIER });
  return refuse("DOMINOES.synergy.refusal.formula", { formula });
}

/** What a modifier comes to, or null if it has dice: those are thrown only when the tile is played. */
export function previewModifier(formula: string, speaker: Speaker): number | null | Refusal {
  const roll = rollOf(formula, speaker);
  if (isRefusal(roll)) return roll;
  return roll.isDeterministic ? checked(roll.evaluateSync().total, formula) : null;
}

export async function rollModifier(
  formula: string,
  speaker: Speaker,
): Promise<{ modifier: number; rolled: boolean } | Refusal> {
  const roll = rollOf(formula, speaker);
  if (isRefusal(roll)) return roll;
  const rolled = !roll.isDeterministic;
  const modifier = checked((await roll.evaluate({ allowInteractive: false })).total, formula);
  return isRefusal(modifier) ? modifier : { modifier, rolled };
}
