import { isRefusal, type Refusal } from "../../../rules/game.ts";
import { actionsOpenTo, type Action } from "../../../rules/orders/chart.ts";
import { maneuverTerms } from "../../../rules/orders/maneuvers/cost.ts";
import { maneuverOf, type ManeuverKind } from "../../../rules/orders/maneuvers/kinds.ts";
import { planManeuver } from "../../../rules/orders/maneuvers/plan.ts";
import { footprints, type MapFacts } from "../../../rules/orders/map-facts.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import { actionTerms, type Terms } from "../../../rules/orders/terms.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { showOf } from "../../../ui/fight/reveal/show.ts";
import { combatantsIn, type Battle } from "../documents/battle.ts";
import { readWorld } from "../documents/world.ts";
import { selected, selectedGroup } from "../selection.ts";
import type { Intent } from "./intent.ts";

/** The selected units that this user commands, and the map as this user knows it. */
export interface Party {
  battle: Battle;
  units: Unit[];
  facts: MapFacts;
}

/** Those of a party that can take an action, what they pay together, and the terms of each. */
export interface Quote {
  units: Unit[];
  cost: number;
  each: Terms[];
}

/** What an action needs before it is made. */
export type Need = "nothing" | "goal" | "target";

/** Whether this user can give a unit orders and actions. */
export function mayCommand(view: OrdersView, unit: Unit): boolean {
  return view.own.includes(unit.side) && !view.over && !unit.lost;
}

/** The view has left out what the GM has hidden. This leaves out the enemies that are out of sight on the canvas. */
function knownMap(battle: Battle): MapFacts {
  const { view } = battle;
  const facts = readWorld(battle.combat);
  for (const enemy of view.units.filter(({ side }) => !view.own.includes(side))) {
    for (const { id, token } of combatantsIn(battle, enemy)) {
      if (id && token?.object?.isVisible === false) facts.bases.delete(id);
    }
  }
  return facts;
}

/** There is none while a fight is being shown, since the state is then ahead of the map. */
export function selectedParty(): Party | undefined {
  const { battle } = selected();
  if (!battle || showOf(battle)) return undefined;
  const units = selectedGroup().filter((unit) => mayCommand(battle.view, unit));
  return units.length ? { battle, units, facts: knownMap(battle) } : undefined;
}

export function isOnMap({ units, facts }: Party): boolean {
  return units.some((unit) => footprints(unit, facts).length > 0);
}

/** Of a group that charges or shoots, those that have a target, each after the ones before it have taken their places. */
function attackers({ battle, facts }: Party, units: Unit[], intent: Intent): Unit[] {
  const canAttack = (group: Unit[]): boolean =>
    !isRefusal(planManeuver(battle.view, facts, { ...intent, units: group.map(({ id }) => id) }));
  const going: Unit[] = [];
  for (const unit of units) {
    if (canAttack([unit]) && (!going.length || canAttack([...going, unit]))) going.push(unit);
  }
  return going.length ? going : units;
}

/** A unit that may not take the action, or has nobody to attack, stays behind and holds back no other. */
export function quoteFor(party: Party, intent: Intent): Quote | Refusal {
  const { view } = party.battle;
  const { action } = intent;
  const able = party.units.filter((unit) => !isRefusal(actionTerms(view, unit, action)));
  const units = able.length > 1 && needOf(party, action) === "target" ? attackers(party, able, intent) : able;
  const terms = maneuverTerms(view, units.length ? units : party.units, action);
  return isRefusal(terms) ? terms : { ...terms, units };
}

function actionOf({ battle, units }: Party, id: string): Action | undefined {
  const tactics = units.flatMap((unit) => unit.tactics);
  return byId(actionsOpenTo(battle.view.options.chart, tactics), id);
}

export function kindOf(party: Party, id: string): ManeuverKind | undefined {
  const action = actionOf(party, id);
  return action && maneuverOf(action);
}

export function needOf(party: Party, id: string): Need {
  const action = actionOf(party, id);
  if (!action) return "nothing";
  const { shape, shoots } = maneuverOf(action);
  if (shape === "charge") return "target";
  if (action.move !== "none") return "goal";
  return shoots ? "target" : "nothing";
}

/** Whether an action charges or shoots. */
export function isAimed(party: Party, id: string): boolean {
  const kind = kindOf(party, id);
  return kind?.shape === "charge" || !!kind?.shoots;
}
