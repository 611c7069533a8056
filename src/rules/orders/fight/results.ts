import { attackPips, defensePips } from "../../fight/reading.ts";
import { EPSILON } from "../../numbers.ts";
import { fullSet, type Tile } from "../../tiles/tile.ts";
import type { PublicUnit } from "../state.ts";
import type { Aim, Attack, Fate, Fighter, Result } from "./schema.ts";

/** Fights are tuned for double-six sets. */
export const DECK: readonly Tile[] = fullSet(6);

/** The least margin that costs a base. */
export const DEADLY_MARGIN = 3;

/** What a unit's numbers come to as it stands. */
export type Strength = Pick<PublicUnit, "attack" | "defense" | "disordered">;

export function attackBonus({ attack = 0, disordered }: Strength): number {
  return disordered ? attack - 1 : attack;
}

export function defenseBonus({ defense = 0, disordered }: Strength): number {
  return disordered ? defense - 1 : defense;
}

/** The fewest whole sets that supply so many tiles. */
export function setsFor(tiles: number): number {
  return Math.max(1, Math.ceil(tiles / DECK.length));
}

/** The units that get a tile. */
export function fightersIn(aims: Aim[]): string[] {
  return [...new Set(aims.flatMap(({ unit, target }) => [unit, target]))];
}

export function resultOf(margin: number): Result {
  if (margin < -EPSILON) return "holds";
  if (margin < EPSILON) return "disordered";
  return margin < DEADLY_MARGIN - EPSILON ? "recoils" : "loses-base";
}

export function fallsBack(result: Result): boolean {
  return result === "recoils" || result === "loses-base";
}

function attackOf(unit: PublicUnit, tile: Tile, { target, modifier = 0, melee = false, causes = [] }: Aim): Attack {
  const pips = attackPips(tile);
  const total = pips + attackBonus(unit) + modifier;
  return { target, melee, pips, bonus: unit.attack ?? 0, modifier, causes, total };
}

function fateOf(unit: PublicUnit, { tile, attack }: Fighter, by: string, against: number): Fate {
  const pips = defensePips(tile, !attack);
  const defense = { pips, bonus: unit.defense ?? 0, total: pips + defenseBonus(unit) };
  const margin = against - defense.total;
  return { defense, by, margin, result: resultOf(margin) };
}

/** What the tiles say. Results are simultaneous, so every unit is read as it stood before. */
export function readFight(units: PublicUnit[], aims: Aim[], tiles: Record<string, Tile>): Fighter[] {
  const aimOf = new Map(aims.map((aim) => [aim.unit, aim]));
  const highest = new Map<string, { by: string; total: number }>();
  const laid: [PublicUnit, Fighter][] = [];
  for (const unit of units) {
    const { id, name, side, disordered } = unit;
    const tile = tiles[id];
    if (!tile) continue;
    const fighter: Fighter = { unit: id, name, side, tile };
    laid.push([unit, fighter]);
    if (disordered) fighter.disordered = true;
    const aim = aimOf.get(id);
    if (!aim) continue;
    fighter.attack = attackOf(unit, tile, aim);
    const { total } = fighter.attack;
    if (total > (highest.get(aim.target)?.total ?? -Infinity)) highest.set(aim.target, { by: id, total });
  }
  return laid.map(([unit, fighter]) => {
    const blow = highest.get(unit.id);
    return blow ? { ...fighter, fate: fateOf(unit, fighter, blow.by, blow.total) } : fighter;
  });
}
