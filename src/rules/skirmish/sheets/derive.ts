import { clamp } from "../../numbers.ts";
import { sparse, type Profile } from "../profile.ts";
import type { Sheet } from "./sheet.ts";

/** Beyond this a modifier decides most fights by itself. */
const MOST_MODIFIER = 3;
/** A figure takes one wound a turn at most, so more would only make the fight long. */
const MOST_WOUNDS = 6;
const MOST_WEAPONS = 6;
/** The weakest and the strongest of a fight lie at most this many pips apart on one count. */
const STEPS_ACROSS = 4;
const HITS_TO_A_WOUND = 1.5;

/** One line of the reasoning: a number of the sheet, what it was held against, and what came of it. */
export type Reason =
  | {
      about: "hitPoints" | "frail" | "armorClass" | "attackBonus" | "damage";
      has: number;
      usual: number;
      gives: number;
    }
  | { about: "attacks" | "speed" | "range"; has: number; gives: number };

export interface Derived {
  profile: Profile;
  reasons: Reason[];
  /** What the sheet lacks. With no hit points, the whole profile is plain. */
  lacks?: "hitPoints" | "armorClass" | "attack";
}

interface Scale {
  usual: number;
  step: number;
}

interface Yardstick {
  armorClass: Scale;
  attackBonus: Scale;
  damage: number;
  /** The hit points that a wound stands for. */
  wound: number;
}

/** Halves go away from zero, so that a weakness counts as much as a strength. */
function rounded(number: number): number {
  return Math.sign(number) * Math.round(Math.abs(number)) || 0;
}

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

const inRange = (number: number | undefined, least: number): number | undefined =>
  number !== undefined && number >= least && number <= 1e6 ? number : undefined;

/** Without the numbers that no fighter can have. */
function sound(sheet: Sheet): Sheet {
  return {
    hitPoints: inRange(sheet.hitPoints, 1),
    armorClass: inRange(sheet.armorClass, -1e6),
    attackBonus: inRange(sheet.attackBonus, -1e6),
    damage: inRange(sheet.damage, 0.5),
    attacks: inRange(sheet.attacks, 1),
    speed: inRange(sheet.speed, 0),
    range: inRange(sheet.range, 0.01),
  };
}

/** Each kind of fighter counts once, so one more goblin changes nobody's profile. */
function yardstickOf(sheets: Sheet[], leastStep: number): Yardstick {
  const fighters = sheets.filter(({ hitPoints }) => hitPoints);
  const kinds = [...new Map(fighters.map((sheet) => [JSON.stringify({ ...sheet, hitPoints: 0 }), sheet])).values()];
  const all = (field: "armorClass" | "attackBonus" | "damage"): number[] =>
    kinds.flatMap((sheet) => sheet[field] ?? []);
  const scale = (numbers: number[]): Scale => ({
    usual: median(numbers),
    step: Math.max(leastStep, (Math.max(...numbers) - Math.min(...numbers)) / STEPS_ACROSS),
  });
  const hitPoints = fighters.flatMap((sheet) => sheet.hitPoints ?? []);
  const damage = median(all("damage"));
  const least = damage ? damage * HITS_TO_A_WOUND : Math.min(...hitPoints);
  const wound = Math.max(least, Math.max(...hitPoints) / MOST_WOUNDS);
  return {
    armorClass: scale(all("armorClass")),
    attackBonus: scale(all("attackBonus")),
    damage,
    wound: Math.ceil(wound),
  };
}

function reasonsFor(sheet: Sheet, hitPoints: number, yardstick: Yardstick): Reason[] {
  const { damage, attacks, speed, range } = sheet;
  const { wound } = yardstick;
  const reasons: Reason[] = [
    { about: "hitPoints", has: hitPoints, usual: wound, gives: Math.max(1, Math.round(hitPoints / wound)) },
  ];
  if (hitPoints < wound / 2) reasons.push({ about: "frail", has: hitPoints, usual: wound, gives: -1 });
  for (const about of ["armorClass", "attackBonus"] as const) {
    const has = sheet[about];
    const { usual, step } = yardstick[about];
    if (has !== undefined) reasons.push({ about, has, usual, gives: rounded((has - usual) / step) });
  }
  if (damage) {
    const doublings = rounded(Math.trunc(Math.log2(damage / yardstick.damage)));
    const gives = clamp(doublings, -MOST_MODIFIER, MOST_MODIFIER);
    reasons.push({ about: "damage", has: damage, usual: yardstick.damage, gives });
  }
  if (attacks && attacks >= 2) {
    reasons.push({ about: "attacks", has: attacks, gives: Math.min(Math.floor(attacks), MOST_WEAPONS) });
  }
  if (speed !== undefined) reasons.push({ about: "speed", has: speed, gives: speed });
  if (range) reasons.push({ about: "range", has: range, gives: range });
  return reasons;
}

function profileFrom(reasons: Reason[]): Profile {
  const given = (wanted: Reason["about"]): number | undefined => reasons.find(({ about }) => about === wanted)?.gives;
  const modifier = (first: Reason["about"], second: Reason["about"]): number =>
    clamp((given(first) ?? 0) + (given(second) ?? 0), -MOST_MODIFIER, MOST_MODIFIER);
  return sparse({
    attack: modifier("attackBonus", "damage"),
    defense: modifier("armorClass", "frail"),
    weapons: given("attacks"),
    wounds: given("hitPoints"),
    move: given("speed"),
    range: given("range"),
  });
}

function derive(sheet: Sheet, yardstick: Yardstick): Derived {
  if (!sheet.hitPoints) return { profile: {}, reasons: [], lacks: "hitPoints" };
  const reasons = reasonsFor(sheet, sheet.hitPoints, yardstick);
  const derived = { profile: profileFrom(reasons), reasons };
  if (sheet.attackBonus === undefined && !sheet.damage) return { ...derived, lacks: "attack" };
  return sheet.armorClass === undefined ? { ...derived, lacks: "armorClass" } : derived;
}

/**
 * A profile for each sheet, measured against the others. `leastStep` is the smallest difference in armor class or
 * attack bonus that is worth a pip.
 */
export function deriveProfiles(sheets: Sheet[], leastStep: number): Derived[] {
  const checked = sheets.map(sound);
  const yardstick = yardstickOf(checked, leastStep);
  return checked.map((sheet) => derive(sheet, yardstick));
}
