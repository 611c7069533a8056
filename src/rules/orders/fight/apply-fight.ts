import { require } from "../../decision.ts";
import { copies, requireAmong } from "../../fight/sets.ts";
import { setOrDelete } from "../../optional.ts";
import { forgetLast } from "../apply-attempts.ts";
import { before, editableUnit } from "../editing.ts";
import type { StoredEvent } from "../events.ts";
import { byId, type OrdersState, type PublicUnit } from "../state.ts";
import type { StepTo } from "../steps.ts";
import { armiesOf, basesLeft } from "./armies.ts";
import { judgeArmies } from "./breaking.ts";
import { DECK, fightersIn, readFight, setsFor } from "./results.ts";
import type { Army, Fate, Fight, Recoil } from "./schema.ts";

/** What a unit holds for one fight alone. */
const FOR_ONE_FIGHT = ["charged", "shoots", "target", "modifier", "unready", "flankedBy"] as const;

export function requireFights({ options }: OrdersState): void {
  require(options.fights, "DOMINOES.orders.refusal.noFights");
}

function livingUnit({ units }: OrdersState, id: string): PublicUnit {
  const unit = byId(units, id);
  require(unit, "DOMINOES.orders.refusal.unknownUnit", { unit: id });
  require(!unit.lost, "DOMINOES.orders.refusal.lost");
  return unit;
}

export function requireEnemies(state: OrdersState, { unit, target }: { unit: string; target: string }): void {
  const areEnemies = livingUnit(state, unit).side !== livingUnit(state, target).side;
  require(areEnemies, "DOMINOES.orders.refusal.notAnEnemy");
}

/** Tiles that an undo has left on the table keep the sets that they came from. */
export function setsOf({ keptTiles = [], bound }: OrdersState, tiles: number): number {
  return Math.max(setsFor(tiles), keptTiles.find((kept) => kept.bound === bound)?.sets ?? 1);
}

function check(state: OrdersState, { aims, tiles }: StepTo<"fight">): void {
  requireFights(state);
  require(new Set(aims.map(({ unit }) => unit)).size === aims.length, "DOMINOES.orders.refusal.oneAim");
  for (const aim of aims) {
    requireEnemies(state, aim);
  }
  const fighters = fightersIn(aims);
  const isExact = Object.keys(tiles).length === fighters.length && fighters.every((id) => tiles[id]);
  require(isExact, "DOMINOES.orders.refusal.oneTile");
  requireAmong(copies(DECK, setsOf(state, fighters.length)), Object.values(tiles));
}

function endBound(state: OrdersState): void {
  const { commands, units, keptTiles, bound } = before(state);
  const ending = new Set(commands.filter(({ active }) => active).map(({ id }) => id));
  for (const each of units) {
    const fades = each.shelled === "fading" && ending.has(each.command);
    if (!fades && !each.last && !each.march && !FOR_ONE_FIGHT.some((key) => each[key])) continue;
    const unit = editableUnit(state, each.id);
    for (const key of FOR_ONE_FIGHT) {
      setOrDelete(unit, key, undefined);
    }
    if (fades) delete unit.shelled;
    delete unit.march;
    forgetLast(state, unit);
  }
  for (const formation of state.commands) {
    delete formation.active;
    delete formation.awaited;
  }
  const later = keptTiles?.filter((kept) => kept.bound > bound);
  setOrDelete(state, "keptTiles", later);
}

/** Takes a base from a unit: the one named, or its last. */
export function fell(unit: PublicUnit, named: string | undefined): string {
  const left = basesLeft(unit);
  const base = named ?? left.at(-1);
  require(base && left.includes(base), "DOMINOES.orders.refusal.noSuchBase");
  unit.fallen = [...(unit.fallen ?? []), base];
  if (left.length === 1) unit.lost = true;
  return base;
}

/** Does to a unit what its fate says, and notes in the fate what was done. */
export function suffer(state: OrdersState, unit: PublicUnit, fate: Fate, falls?: string): void {
  if (fate.result === "holds") return;
  unit.disordered = true;
  if (fate.result !== "loses-base") return;
  fate.base = fell(unit, falls);
  setOrDelete(fate, "gone", unit.lost);
  if (!byId(before(state).units, fate.by)?.artillery) return;
  setOrDelete(fate, "shelled", !unit.shelled);
  unit.shelled = "fresh";
}

/** Disorders the friends that stopped a recoil. */
export function jostle(state: OrdersState, fight: Fight, { friends }: Recoil): void {
  for (const id of friends) {
    const friend = editableUnit(state, id);
    if (!friend.disordered) fight.jostled = [...(fight.jostled ?? []), id];
    friend.disordered = true;
  }
}

/** Everyone reads an event, so hidden bases are not counted. */
function armiesInTheOpen(state: OrdersState): Army[] {
  const units = state.units.flatMap((unit) => {
    const isShown = (id: string): boolean => !unit.hiddenBases?.includes(id);
    return unit.hidden ? [] : { ...unit, bases: unit.bases.filter(isShown), absent: unit.absent?.filter(isShown) };
  });
  return armiesOf({ ...state, units });
}

export function applyFight(state: OrdersState, step: StepTo<"fight">): StoredEvent[] {
  const earlier = before(state);
  check(earlier, step);
  const fighters = readFight(earlier.units, step.aims, step.tiles);
  const fight: Fight = { bound: earlier.bound, round: earlier.round, sets: setsOf(earlier, fighters.length), fighters };
  endBound(state);
  const losses: StoredEvent[] = [];
  for (const { unit, name, fate } of fighters) {
    if (!fate) continue;
    suffer(state, editableUnit(state, unit), fate, step.falls?.[unit]);
    if (fate.gone) losses.push({ type: "lost", unit, name });
  }
  for (const recoil of step.recoils ?? []) {
    const fate = fighters.find(({ unit }) => unit === recoil.unit)?.fate;
    require(fate, "DOMINOES.orders.refusal.noResult");
    fate.recoil = recoil;
    jostle(state, fight, recoil);
  }
  state.fight = fight;
  const endings = judgeArmies(state);
  return [{ type: "fight", ...fight, armies: armiesInTheOpen(state) }, ...losses, ...endings];
}
