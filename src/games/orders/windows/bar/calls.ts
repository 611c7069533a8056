import { byId, type Formation, type Unit } from "../../../../rules/orders/state.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";
import type { Battle } from "../../documents/battle.ts";
import { mostPips } from "../../../../rules/orders/bounds.ts";
import { formationName, unitName } from "../../../../wording/orders/words.ts";

/** For `orders/bar/pips-field`. */
export interface PipsField extends Formation {
  mostPips: number;
  /** Two sides may each have a command of one name. */
  army?: { name: string; color: string };
}

/** Something that waits for this user's answer, for `orders/bar/call`. */
export type Call =
  | { kind: "pips"; commands: PipsField[] }
  | { kind: "claim"; unit: string; name: string; condition: string }
  | { kind: "contact"; unit: string; name: string; arc: string; enemy: string };

export function pipsField(view: OrdersView, command: Formation): PipsField {
  const army = byId(view.sides, command.side);
  return { ...command, name: formationName(view, command.id), mostPips: mostPips(command), army };
}

function pipsCalls(view: OrdersView): Call[] {
  const awaited = view.commands.filter(({ side, awaited }) => awaited && view.own.includes(side));
  return awaited.length ? [{ kind: "pips", commands: awaited.map((command) => pipsField(view, command)) }] : [];
}

/** A general who makes a claim shows the condition to the GM, even to one who plays the enemy. */
function claimCalls({ view, umpireView }: Battle): Call[] {
  if (!game.user.isGM) return [];
  return umpireView.claims.map(({ unit, condition }) => ({
    kind: "claim",
    unit,
    condition,
    name: unitName(view, unit),
  }));
}

function contactCalls(view: OrdersView, selected: Unit | undefined): Call[] {
  const units = selected ? [selected, ...view.units.filter(({ id }) => id !== selected.id)] : view.units;
  return units.flatMap(({ id, name, side, contact }): Call[] => {
    if (!contact || !view.own.includes(side)) return [];
    return [{ kind: "contact", unit: id, name, arc: contact.arc, enemy: unitName(view, contact.by) }];
  });
}

/** Most pressing first, since the bar shows one at a time. */
export function callsOn(battle: Battle, selected: Unit | undefined): Call[] {
  const { view } = battle;
  return view.over ? [] : [...pipsCalls(view), ...claimCalls(battle), ...contactCalls(view, selected)];
}
