import { boxesInSettings } from "../../../foundry/gm-secrets/boxes.ts";
import { SealedList, type Edition } from "../../../foundry/gm-secrets/sealed-list.ts";
import { arrival } from "../../../foundry/gm-secrets/vault.ts";
import { notify, t } from "../../../foundry/text.ts";
import { mergedLevels, stakeLevelsSchema, type Staked, type StakeLevel } from "../../../rules/synergy/stakes.ts";

export const stakeLevels = new SealedList("synergyStakes", stakeLevelsSchema, mergedLevels);

/** An empty level keeps its place, unless no later one carries anything. */
export async function saveStakeLevels(levels: StakeLevel[], seen: Edition<StakeLevel>): Promise<void> {
  const trimmed = levels.map(({ kind, value }) => ({ kind, value: value.trim() }));
  await stakeLevels.save(trimmed.slice(0, trimmed.findLastIndex(({ value }) => value) + 1), seen);
}

async function drawFor(stakes: number): Promise<unknown> {
  await arrival(boxesInSettings());
  const level = stakeLevels.read().items[stakes - 1];
  const rollTable = level?.kind === "table" && game.tables.get(level.value);
  if (rollTable) return rollTable.draw();
  return notify(t("DOMINOES.synergy.stakes.noTable", { level: t.number(stakes) }), "warn");
}

/** The roll table to draw from, if the level has one. A text is a chat card. */
export function stakeDraws({ stakes, draws }: Staked): (() => Promise<unknown>)[] {
  return draws ? [() => drawFor(stakes)] : [];
}
