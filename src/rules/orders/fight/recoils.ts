import { isRefusal } from "../../game.ts";
import { corners, fromBase, toBase } from "../../geometry/base.ts";
import type { Random } from "../../random.ts";
import { REACTION } from "../chart.ts";
import { frameOf } from "../maneuvers/body.ts";
import { planManeuver } from "../maneuvers/plan.ts";
import { planRecoil } from "../maneuvers/recoil.ts";
import type { Armies } from "../maneuvers/types.ts";
import { footprints, positionOf, withPlaces, type Footprint, type MapFacts } from "../map-facts.ts";
import { wholeUnit } from "../secrets.ts";
import { byId, type PublicUnit } from "../state.ts";
import type { OrdersDraft } from "../steps.ts";
import { actionTerms } from "../terms.ts";
import { rollFor } from "../unit-commands.ts";
import type { Recoil } from "./schema.ts";

/** The map while a fight's results are worked out, with the bases that have moved on it so far. */
export class Aftermath {
  readonly #moved = new Map<string, Footprint>();

  constructor(public facts: MapFacts) {}

  get moved(): Footprint[] {
    return [...this.#moved.values()];
  }

  move(bases: Footprint[]): void {
    this.facts = withPlaces(this.facts, bases);
    for (const base of bases) {
      this.#moved.set(base.id, base);
    }
  }
}

/** What it takes for a friend to try to step aside. Those that are `held` in the fight cannot. */
export interface Reactions {
  draft: OrdersDraft;
  random: Random;
  held: Set<string>;
}

/** The nearer way out of a recoil's path that is open to a friend. */
function wayAside(armies: Armies, facts: MapFacts, unit: PublicUnit, friend: PublicUnit): Footprint[] | undefined {
  const path = frameOf(footprints(unit, facts));
  const frame = frameOf(footprints(friend, facts));
  const across = corners(frame).map((corner) => toBase(path, corner).x);
  const shifts = [path.width / 2 - Math.min(...across), -path.width / 2 - Math.max(...across)];
  const center = toBase(path, frame);
  for (const shift of shifts.sort((one, other) => Math.abs(one) - Math.abs(other))) {
    const goal = fromBase(path, { x: center.x + shift, y: center.y });
    const plan = planManeuver(armies, facts, { units: [friend.id], action: REACTION, goal });
    const bases = isRefusal(plan) ? [] : plan.moves.flatMap((move) => move.bases);
    if (planRecoil(armies, withPlaces(facts, bases), unit.id).stoppedBy !== friend.id) return bases;
  }
  return undefined;
}

/** Ruling: a friend tries by itself, since a pip that is left over has no other use. */
function stepAside(
  armies: Armies,
  map: Aftermath,
  unit: PublicUnit,
  friend: PublicUnit,
  reactions: Reactions,
): boolean {
  const { draft, random, held } = reactions;
  if (held.has(friend.id)) return false;
  const whole = wholeUnit(draft.state, byId(draft.state.units, friend.id) ?? friend);
  const terms = actionTerms(draft.state, whole, REACTION);
  if (isRefusal(terms)) return false;
  const bases = wayAside(armies, map.facts, unit, friend);
  if (!bases) return false;
  held.add(friend.id);
  const roll = rollFor(whole, terms, random);
  draft.take({ do: "act", unit: friend.id, action: REACTION, roll });
  const isClear = (roll ?? 0) <= terms.chance;
  if (isClear) map.move(bases);
  return isClear;
}

export function recoil(armies: Armies, map: Aftermath, unit: PublicUnit, reactions?: Reactions): Recoil {
  const from = footprints(unit, map.facts).map(positionOf);
  for (;;) {
    const { bases, stoppedBy } = planRecoil(armies, map.facts, unit.id);
    const met = byId(armies.units, stoppedBy);
    const friend = met?.side === unit.side ? met : undefined;
    if (friend && reactions && stepAside(armies, map, unit, friend, reactions)) continue;
    map.move(bases);
    return { unit: unit.id, from, to: bases.map(positionOf), friends: friend ? [friend.id] : [] };
  }
}

/** Recoils are simultaneous, so a unit makes room before the one that falls back on it. */
export function recoilAll(armies: Armies, map: Aftermath, units: PublicUnit[], reactions: Reactions): Recoil[] {
  const waiting = new Map(units.map((unit) => [unit.id, unit]));
  const recoils: Recoil[] = [];
  const settle = (unit: PublicUnit | undefined): void => {
    if (!unit || !waiting.delete(unit.id)) return;
    const { stoppedBy } = planRecoil(armies, map.facts, unit.id);
    if (stoppedBy) settle(waiting.get(stoppedBy));
    recoils.push(recoil(armies, map, unit, reactions));
  };
  for (const unit of units) {
    settle(unit);
  }
  return recoils;
}
