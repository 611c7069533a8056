import { showUnits } from "../canvas/follow.ts";
import { act, type Battle } from "../documents/battle.ts";
import { selectBases } from "../documents/march.ts";
import type { Unit } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { select, selected } from "../selection.ts";

/** The bases are taken up with the action, since moving them comes next. */
export function takeAction(battle: Battle, unit: Unit, action: string): Promise<unknown> {
  takeUp(battle, unit);
  return act(battle, unit, action);
}

/** Shows a unit in the bar and on the map, and takes hold of all its bases, so that one drag moves them together. */
export function takeUp(battle: Battle, unit: Unit, group: Unit[] = [unit]): void {
  if (canvas.ready) canvas.tokens?.releaseAll();
  for (const each of group) selectBases(battle, each);
  select(
    battle,
    unit.id,
    group.map(({ id }) => id),
  );
  showUnits(battle, group);
}

/** Takes up a whole command. Its artillery is left out, unless it has nothing else: a group goes at its slowest pace. */
export function takeCommand(battle: Battle, id: string | undefined): void {
  const all = battle.view.units.filter(({ command, lost }) => command === id && !lost);
  const troops = all.filter(({ artillery }) => !artillery);
  const group = troops.length ? troops : all;
  const [first] = group;
  if (first) takeUp(battle, first, group);
}

export function takeNext(battle: Battle): void {
  const next = nextUnit(battle.view, selected().unit);
  if (next) takeUp(battle, next);
}

/** The viewer's next unit after `current`: in their own bound, the next that has yet to try anything. */
export function nextUnit(view: OrdersView, current: Unit | undefined): Unit | undefined {
  const after = current ? view.units.indexOf(current) + 1 : 0;
  const own = [...view.units.slice(after), ...view.units.slice(0, after)].filter(
    (unit) => view.own.includes(unit.side) && !unit.lost,
  );
  return own.find((unit) => unit.side === view.side && !unit.march) ?? own[0];
}
