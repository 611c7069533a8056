import { MOST_MODIFIER } from "../fight/numbers.ts";
import { attackPips, defensePips, scaled } from "../fight/reading.ts";
import type { Measure } from "../geometry/measure.ts";
import { clamp, EPSILON } from "../numbers.ts";
import type { Tile } from "../tiles/tile.ts";
import type { Attack, Fate, Warning } from "./events.ts";
import type { Options } from "./options.ts";
import { stat, type Profile } from "./profile.ts";
import type { Aim, Result } from "./state.ts";

export type { Measure };

export interface Combatant {
  id: string;
  profile: Profile;
  cover?: boolean;
}

export function isMelee(measure: Measure | null): boolean {
  return !!measure?.contact && !measure.blocked;
}

export function isTooFar(figure: { profile: Profile }, distance: number): boolean {
  return distance > stat(figure, "move") + EPSILON;
}

export function aimWarnings(shooter: { profile: Profile }, measure: Measure | null): Warning[] {
  const warnings: Warning[] = [];
  if (measure && !measure.contact && measure.distance > stat(shooter, "range") + EPSILON) warnings.push("range");
  if (measure?.blocked) warnings.push("sight");
  return warnings;
}

/** What the map makes of an aim at a target. */
export function aimAt(target: string, measure: Measure | null): Aim {
  if (isMelee(measure)) return { target, melee: true };
  return measure?.cover ? { target, cover: measure.cover } : { target };
}

/** A modifier with terrain added, as a record holds it, or taken out again. */
export function shifted(modifier: number, by: number): number {
  return by ? clamp(Number((modifier + by).toFixed(9)), -MOST_MODIFIER, MOST_MODIFIER) : modifier;
}

/** Rulings: cover is no help in melee, and terrain and the mark do not add up. */
export function coverModifier(options: Options, target: { cover?: boolean }, aim: Aim): number {
  return (target.cover || aim.cover) && !aim.melee ? options.cover : 0;
}

export function defenseOf(figure: Combatant, tile: Tile, sideways: boolean): Fate["defense"] {
  const pips = defensePips(tile, sideways);
  const multiplier = stat(figure, "defenseMultiplier");
  const bonus = stat(figure, "defense");
  const meleeBonus = stat(figure, "meleeDefense");
  return { tile, pips, multiplier, bonus, total: scaled(pips, multiplier) + bonus, sideways, meleeBonus };
}

/** The attack of `tile` on a target whose best tile defends with `defense`. */
export function attackOf(
  options: Options,
  shooter: Combatant,
  target: Combatant,
  aim: Aim,
  tile: Tile,
  defense: number,
): Attack {
  const pips = attackPips(tile);
  const multiplier = stat(shooter, "attackMultiplier");
  const bonus = stat(shooter, "attack");
  const { melee = false, modifier = 0 } = aim;
  const meleeBonus = melee ? stat(shooter, "meleeAttack") : 0;
  const cover = coverModifier(options, target, aim);
  const total = scaled(pips, multiplier) + bonus + meleeBonus + modifier + cover;
  const against = defense + (melee ? stat(target, "meleeDefense") : 0);
  // One literal: a spread here cost a forecast a quarter of its time.
  const attack: Attack = {
    figure: shooter.id,
    tile,
    pips,
    multiplier,
    bonus,
    total,
    melee,
    meleeBonus,
    modifier,
    cover,
    against,
    counts: false,
  };
  if (cover && aim.cover) attack.coverCause = aim.cover;
  return attack;
}

export function margin(attack: Attack): number {
  return attack.total - attack.against;
}

/** What the attack that counts does, by its margin over the defense, before wounds are thought of. */
export function resultOf(by: number): Exclude<Result, "wounded"> {
  if (by > EPSILON) return "killed";
  return by < -EPSILON ? "unhurt" : "pinned";
}

export function onLastWound(figure: { profile: Profile; wounded?: number }): boolean {
  return (figure.wounded ?? 0) + 1 >= stat(figure, "wounds");
}
