import { require } from "../../decision.ts";
import { directDistance } from "../../geometry/base.ts";
import type { CommandTo } from "../commands.ts";
import { moveBases } from "../maneuvers/place.ts";
import { footprints, standingBases, type Footprint, type MapFacts } from "../map-facts.ts";
import { byId, type OrdersState, type PublicUnit } from "../state.ts";
import type { OrdersDraft, StepTo } from "../steps.ts";
import { routBroken } from "./fight-out.ts";
import { baseToFall } from "./losses.ts";
import { Aftermath, recoil } from "./recoils.ts";
import { fallsBack } from "./results.ts";
import { hasRoom, placedAt, rejoining } from "./room.ts";
import type { Fate, Recoil } from "./schema.ts";

const STALE = "DOMINOES.orders.refusal.stale";

/** A unit that is gone can still be ruled on, since that is how it comes back. */
function anyUnit({ units }: OrdersState, id: string): PublicUnit {
  const unit = byId(units, id);
  require(unit, "DOMINOES.orders.refusal.unknownUnit", { unit: id });
  return unit;
}

/** Ruling: a unit returns from its recoil unless it has moved since, or another stands there now. */
function comeBack(state: OrdersState, map: Aftermath, { unit: id, from, to }: Recoil): void {
  const unit = anyUnit(state, id);
  const bases = footprints(unit, map.facts).filter((base) => byId(to, base.id));
  const hasStayed = (base: Footprint): boolean => directDistance(base, byId(to, base.id) ?? base) < base.height / 10;
  const returned = placedAt(bases, from);
  if (bases.every(hasStayed) && hasRoom(state, map.facts, unit, returned)) map.move(returned);
}

/** Finds room for each base that stands again, since others may have moved over the place where it lay. */
function bringBack(earlier: OrdersState, later: OrdersState, map: Aftermath): void {
  const stood = new Set(earlier.units.flatMap((unit) => standingBases(unit, map.facts)));
  for (const unit of later.units) {
    for (const base of standingBases(unit, map.facts)) {
      if (!stood.has(base)) map.move(rejoining(later, map.facts, unit, base));
    }
  }
}

/** The recoil of a unit that had made none, with the bases that its new result leaves it. */
function lateRecoil(state: OrdersState, map: Aftermath, step: StepTo<"result">, fate: Fate): Recoil | undefined {
  const units = state.units.map((unit) => {
    if (unit.id !== step.unit) return unit;
    const fallen = unit.fallen?.filter((base) => base !== fate.base) ?? [];
    return { ...unit, fallen: step.falls ? [...fallen, step.falls] : fallen };
  });
  const unit = byId(units, step.unit);
  if (!unit || !footprints(unit, map.facts).length) return undefined;
  return recoil({ ...state, units }, map, unit);
}

export function overruleResult(draft: OrdersDraft, command: CommandTo<"result">, facts: MapFacts): MapFacts {
  const { state } = draft;
  const { unit: id, result } = command;
  const fate = state.fight?.fighters.find(({ unit }) => unit === id)?.fate;
  require(fate && state.fight?.bound === command.bound, "DOMINOES.orders.refusal.noResult");
  require(fate.result !== result, STALE);
  const unit = anyUnit(state, id);
  const map = new Aftermath(facts);
  const step: StepTo<"result"> = { do: "result", unit: id, result };
  if (result === "loses-base") step.falls = baseToFall(unit, facts, byId(state.units, fate.by));
  if (fallsBack(result) && !fate.recoil) step.recoil = lateRecoil(state, map, step, fate);
  draft.take(step);
  routBroken(draft);
  if (fate.recoil && !fallsBack(result)) comeBack(draft.state, map, fate.recoil);
  bringBack(state, draft.state, map);
  return moveBases(draft, facts, map.moved);
}

export function overruleBase(draft: OrdersDraft, command: CommandTo<"base">, facts: MapFacts): void {
  const { fallen } = command;
  const unit = anyUnit(draft.state, command.unit);
  const base = command.base ?? (fallen ? baseToFall(unit, facts) : unit.fallen?.at(-1));
  require(base, "DOMINOES.orders.refusal.noSuchBase");
  draft.take({ do: "base", unit: unit.id, base, fallen });
  if (!fallen) moveBases(draft, facts, rejoining(draft.state, facts, anyUnit(draft.state, unit.id), base));
}
