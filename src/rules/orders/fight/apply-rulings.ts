import { require } from "../../decision.ts";
import { setOrDelete } from "../../optional.ts";
import { before, editableUnit } from "../editing.ts";
import type { StoredEvent } from "../events.ts";
import type { OrdersState, PublicUnit } from "../state.ts";
import type { StepTo } from "../steps.ts";
import { fell, jostle, requireEnemies, requireFights, suffer } from "./apply-fight.ts";
import { basesLeft } from "./armies.ts";
import { judgeArmies } from "./breaking.ts";
import { fallsBack } from "./results.ts";
import type { Fate, Fight, Fighter } from "./schema.ts";

export function applyAim(state: OrdersState, step: StepTo<"aim">): StoredEvent[] {
  requireEnemies(before(state), step);
  editableUnit(state, step.unit).target = step.target;
  return [];
}

export function applyModifier(state: OrdersState, { unit: id, modifier }: StepTo<"modifier">): StoredEvent[] {
  requireFights(state);
  const unit = editableUnit(state, id);
  setOrDelete(unit, "modifier", modifier);
  return [{ type: "modifier", unit: id, name: unit.name, modifier }];
}

export function applyDisorder(state: OrdersState, { unit: id, disordered }: StepTo<"disorder">): StoredEvent[] {
  requireFights(state);
  const unit = editableUnit(state, id);
  setOrDelete(unit, "disordered", disordered);
  // Reversing its last attempt must not take the ruling back.
  if (unit.last?.bearing) setOrDelete(unit.last.bearing, "disordered", disordered);
  return [{ type: disordered ? "disordered" : "reformed", unit: id, name: unit.name }];
}

function raise(unit: PublicUnit, base: string): void {
  const stillFallen = unit.fallen?.filter((id) => id !== base);
  setOrDelete(unit, "fallen", stillFallen);
  if (!unit.fled && basesLeft(unit).length) delete unit.lost;
}

/** Ruling: whether this breaks an army is judged when the bound ends, so that a slip can be mended. */
export function applyBase(state: OrdersState, { unit: id, base, fallen }: StepTo<"base">): StoredEvent[] {
  requireFights(state);
  const unit = editableUnit(state, id);
  const about = { unit: id, name: unit.name };
  if (!fallen) {
    require(unit.fallen?.includes(base), "DOMINOES.orders.refusal.noSuchBase");
    raise(unit, base);
    return [{ type: "baseRestored", ...about }];
  }
  fell(unit, base);
  const loss: StoredEvent = { type: "baseLost", ...about };
  return unit.lost ? [loss, { type: "lost", ...about }] : [loss];
}

export function applyRout(state: OrdersState, { sides }: StepTo<"rout">): StoredEvent[] {
  for (const { id, side, fled = false } of before(state).units) {
    if (fled === sides.includes(side)) continue;
    const unit = editableUnit(state, id);
    setOrDelete(unit, "fled", !fled);
    setOrDelete(unit, "lost", !fled || !basesLeft(unit).length);
  }
  return [];
}

function isJostled({ fighters }: Fight, id: string): boolean {
  return fighters.some(({ fate }) => fate?.recoil?.friends.includes(id));
}

/** The friends that only this recoil disordered are in good order again. */
function takeBackRecoil(state: OrdersState, fight: Fight, fate: Fate): void {
  const friends = fate.recoil?.friends ?? [];
  delete fate.recoil;
  for (const id of friends) {
    if (!fight.jostled?.includes(id) || isJostled(fight, id)) continue;
    fight.jostled = fight.jostled.filter((each) => each !== id);
    const result = fight.fighters.find(({ unit }) => unit === id)?.fate?.result ?? "holds";
    const friend = state.units.find((unit) => unit.id === id);
    if (friend && result === "holds") delete friend.disordered;
  }
}

function takeBackLoss(unit: PublicUnit, fate: Fate): void {
  if (fate.base) raise(unit, fate.base);
  if (fate.shelled) delete unit.shelled;
  delete fate.base;
  delete fate.gone;
  delete fate.shelled;
}

function takeBackDisorder(unit: PublicUnit, fight: Fight, fighter: Fighter): void {
  if (fighter.disordered) return;
  if (isJostled(fight, unit.id)) fight.jostled = [...new Set([...(fight.jostled ?? []), unit.id])];
  else delete unit.disordered;
}

/** The GM changes a result of the latest fight, even of one that ended the battle. */
export function applyResult(state: OrdersState, step: StepTo<"result">): StoredEvent[] {
  const { fight } = state;
  const { result, recoil } = step;
  const fighter = fight?.fighters.find(({ unit }) => unit === step.unit);
  require(fight && fighter?.fate, "DOMINOES.orders.refusal.noResult");
  const { fate } = fighter;
  const unit = editableUnit(state, step.unit);
  takeBackLoss(unit, fate);
  if (!fallsBack(result) || recoil) takeBackRecoil(state, fight, fate);
  if (result === "holds") takeBackDisorder(unit, fight, fighter);
  fate.result = result;
  fate.overruled = true;
  suffer(state, unit, fate, step.falls);
  if (recoil && fallsBack(result)) {
    fate.recoil = recoil;
    jostle(state, fight, recoil);
  }
  const about = { unit: unit.id, name: unit.name };
  const events: StoredEvent[] = [{ type: "result", ...about, bound: fight.bound, result, recoil }];
  if (fate.gone) events.push({ type: "lost", ...about });
  return [...events, ...judgeArmies(state, true)];
}
