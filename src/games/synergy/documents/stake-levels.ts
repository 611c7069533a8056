import * as v from "valibot";
import { notify, t } from "../../../foundry/text.ts";
import { stakeLevelsSchema, type Staked, type StakeLevel } from "../../../rules/synergy/stakes.ts";

export function stakeLevels(): StakeLevel[] {
  const stored = game.settings.get("dominoes", "synergyStakes");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), stakeLevelsSchema), stored);
  return parsed.success ? parsed.output : [];
}

/** An empty level keeps its place, unless no later one carries anything. */
export async function saveStakeLevels(levels: StakeLevel[]): Promise<void> {
  const trimmed = levels.map(({ kind, value }) => ({ kind, value: value.trim() }));
  const kept = trimmed.slice(0, trimmed.findLastIndex(({ value }) => value) + 1);
  await game.settings.set("dominoes", "synergyStakes", JSON.stringify(kept));
}

async function drawFor(stakes: number, table: string): Promise<unknown> {
  const rollTable = game.tables.get(table);
  if (rollTable) return rollTable.draw();
  return notify(t("DOMINOES.synergy.stakes.noTable", { level: t.number(stakes) }), "warn");
}

/** The roll table to draw from, if the level has one. A text is a chat card. */
export function stakeDraws({ stakes, secret }: Staked): (() => Promise<unknown>)[] {
  return secret ? [() => drawFor(stakes, secret.table)] : [];
}
