import { combatantsIn, type Battle } from "../../foundry/orders/battle.ts";
import { isRefusal } from "../../rules/game.ts";
import type { Unit } from "../../rules/orders/state.ts";
import { actionTerms } from "../../rules/orders/terms.ts";
import { select } from "./selection.ts";

export function turnOf({ id, serial }: Unit): { unit: string; serial: number } {
  return { unit: id, serial };
}

export async function act(battle: Battle, unit: Unit, action: string): Promise<unknown> {
  const { view } = battle;
  const terms = actionTerms(view, unit, action);
  if (isRefusal(terms)) return battle.warn(terms);
  takeUp(battle, unit);
  return battle.send({ do: "act", ...turnOf(unit), bound: view.bound, action, cost: terms.cost });
}

/** Shows a unit in the panel and takes hold of all its bases, so that one drag moves them together. */
export function takeUp(battle: Battle, unit: Unit): void {
  if (canvas.ready) canvas.tokens?.releaseAll();
  for (const { token, isDefeated } of combatantsIn(battle, unit)) {
    if (token?.isOwner && !isDefeated) token.object?.control({ releaseOthers: false });
  }
  select(battle, unit.id);
}

/** The viewer's next unit after `current`: in their own bound, the next that has yet to try anything. */
export function nextUnit({ view }: Battle, current: Unit | undefined): Unit | undefined {
  const after = current ? view.units.indexOf(current) + 1 : 0;
  const own = [...view.units.slice(after), ...view.units.slice(0, after)].filter(
    (unit) => view.own.includes(unit.side) && !unit.lost,
  );
  return own.find((unit) => unit.side === view.side && !unit.march) ?? own[0];
}
