import { within, type Base } from "../geometry/base.ts";
import type { StoredEvent } from "./events.ts";
import { fallsBack } from "./fight/results.ts";
import { factsAfter } from "./maneuvers/place.ts";
import { footprints, type Footprint, type MapFacts } from "./map-facts.ts";
import type { Order, Trigger } from "./order.ts";
import { standingOrder } from "./secrets.ts";
import { byId, type OrdersState, type PublicUnit } from "./state.ts";
import { secretStep, type OrdersDraft } from "./steps.ts";

/** Ruling: a unit has reached a place when one of its bases is this many inches from it. */
const REACHED_WITHIN = 1;

/** The battle as a command leaves it. */
interface Aftermath {
  state: OrdersState;
  facts: MapFacts;
  /** The ids of the units that the command drove back. */
  recoiled: string[];
  /** The enemy bases that each side sees, once one of its units has looked. */
  inSight: Map<string, Footprint[]>;
}

function recoiledIn(event: StoredEvent): string[] {
  if (event.type === "result") return fallsBack(event.result) ? [event.unit] : [];
  if (event.type !== "fight") return [];
  return event.fighters.filter(({ fate }) => fate && fallsBack(fate.result)).map(({ unit }) => unit);
}

function aftermathOf(draft: OrdersDraft, facts: MapFacts): Aftermath {
  const recoiled = draft.events.flatMap(recoiledIn);
  return { state: draft.state, facts: factsAfter(draft, facts), recoiled, inSight: new Map() };
}

/** A hidden base meets no condition, or the follow-up would give away an ambush. */
function enemiesInSight(unit: PublicUnit, { state, facts }: Aftermath): Footprint[] {
  return state.units
    .filter((other) => other.side !== unit.side && !other.lost)
    .flatMap((other) => footprints(other, facts))
    .filter(({ id }) => !facts.hidden.has(id));
}

function isEnemyNear(unit: PublicUnit, inches: number, aftermath: Aftermath): boolean {
  const distance = inches * aftermath.state.options.scale;
  const enemies = aftermath.inSight.get(unit.side) ?? enemiesInSight(unit, aftermath);
  aftermath.inSight.set(unit.side, enemies);
  return footprints(unit, aftermath.facts).some((own) =>
    enemies.some((enemy) => enemy.scene === own.scene && within(own, enemy, distance)),
  );
}

function hasRecoiled(unit: PublicUnit, target: Order["target"], { state, recoiled }: Aftermath): boolean {
  const other = typeof target === "string" ? byId(state.units, target) : undefined;
  if (!other || !recoiled.includes(other.id)) return false;
  return !other.hidden || other.side === unit.side;
}

function hasReached(unit: PublicUnit, target: Order["target"], { state, facts }: Aftermath): boolean {
  if (typeof target !== "object") return false;
  return footprints(unit, facts).some((base) => {
    const place: Base = { ...base, ...target, width: 0, height: 0, round: true };
    return within(base, place, REACHED_WITHIN * state.options.scale);
  });
}

function isMet(unit: PublicUnit, trigger: Trigger, target: Order["target"], aftermath: Aftermath): boolean {
  switch (trigger.when) {
    case "near":
      return isEnemyNear(unit, trigger.within, aftermath);
    case "recoils":
      return hasRecoiled(unit, target, aftermath);
    case "reached":
      return hasReached(unit, target, aftermath);
    case "round":
      return aftermath.state.round >= trigger.round;
  }
}

/**
 * Lets the follow-up take over wherever the map shows its condition to be met. `facts` are from before the command in
 * hand. Nothing is judged while the armies deploy, since their bases may still be shifted about.
 */
export function noticeConditions(draft: OrdersDraft, facts: MapFacts): void {
  const { state } = draft;
  if (state.over || !state.round) return;
  let aftermath: Aftermath | undefined;
  const met: PublicUnit[] = [];
  for (const unit of state.units) {
    const { target, followUp } = standingOrder(state, unit) ?? {};
    if (unit.lost || !followUp?.trigger) continue;
    aftermath ??= aftermathOf(draft, facts);
    if (isMet(unit, followUp.trigger, target, aftermath)) met.push(unit);
  }
  for (const side of new Set(met.map((unit) => unit.side))) {
    const units = met.filter((unit) => unit.side === side).map(({ id }) => id);
    draft.take(secretStep({ side }, { do: "noticed", side, units }));
  }
}
