import { require } from "../../decision.ts";
import { directDistance } from "../../geometry/base.ts";
import type { CommandTo } from "../commands.ts";
import { moveBases } from "../maneuvers/place.ts";
import { footprints, type Footprint, type MapFacts } from "../map-facts.ts";
import { byId, type OrdersState, type PublicUnit } from "../state.ts";
import type { OrdersDraft, StepTo } from "../steps.ts";
import { routBroken } from "./fight-out.ts";
import { afterFalls, baseToFall } from "./losses.ts";
import { Aftermath, recoil } from "./recoils.ts";
import { fallsBack } from "./results.ts";
import { hasRoom, placedAt, rejoining } from "./room.ts";
import type { Recoil } from "./schema.ts";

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
  if (fallsBack(result) && !fate.recoil) {
    const standing = { ...unit, fallen: unit.fallen?.filter((base) => base !== fate.base) };
    const units = afterFalls(
      state.units.with(state.units.indexOf(unit), standing),
      step.falls ? { [id]: step.falls } : {},
    );
    const falling = byId(units, id) ?? unit;
    if (footprints(falling, facts).length) step.recoil = recoil({ ...state, units }, map, falling);
  }
  draft.take(step);
  routBroken(draft);
  if (fate.recoil && !fallsBack(result)) comeBack(draft.state, map, fate.recoil);
  if (fate.base) map.move(rejoining(draft.state, map.facts, anyUnit(draft.state, id), fate.base));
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
