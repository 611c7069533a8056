import { isRefusal } from "../../rules/game.ts";
import { orders, type OrdersTypes } from "../../rules/orders/game.ts";
import type { Unit } from "../../rules/orders/state.ts";
import { actionTerms } from "../../rules/orders/terms.ts";
import type { Table } from "../table.ts";
import { tablesOf } from "../tables.ts";

export type Battle = Table<OrdersTypes>;

export function combatantsIn(battle: Battle, unit: Pick<Unit, "bases">): Combatant.Implementation[] {
  return unit.bases.flatMap((id) => battle.combat?.combatants.get(id) ?? []);
}

/** The battle and the unit that a token, or a drag preview of it, is a base of. */
export function unitOfToken(token: TokenDocument.Implementation): { battle: Battle; unit: Unit; base: string } | null {
  for (const battle of tablesOf(orders)) {
    const base = battle.combat?.combatants.find(
      (each) => each.tokenId === token.id && each.sceneId === token.parent?.id,
    );
    const unit = battle.view.units.find(({ bases }) => bases.includes(base?.id ?? ""));
    if (unit && base?.id) return { battle, unit, base: base.id };
  }
  return null;
}

export function turnOf({ id, serial }: Unit): { unit: string; serial: number } {
  return { unit: id, serial };
}

export async function act(battle: Battle, unit: Unit, action: string): Promise<unknown> {
  const { view } = battle;
  const terms = actionTerms(view, unit, action);
  if (isRefusal(terms)) return battle.warn(terms);
  return battle.send({ do: "act", ...turnOf(unit), bound: view.bound, action, cost: terms.cost });
}
