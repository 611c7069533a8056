import { clamp } from "../../../rules/numbers.ts";
import { averageOf, numberIn, type Sheet } from "../../../rules/skirmish/sheets/sheet.ts";

/** Turns a length in one of dnd5e's units into scene units. */
export type Measure = (length: number, units: unknown) => number;

interface Attack {
  weapon: string;
  attackBonus: number;
  damage: number;
  attacks: number;
  range?: number;
}

/** The armor class against which attacks are compared. */
const USUAL_ARMOR_CLASS = 14;
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const EXTRA_ATTACKS = { "extra-attack": 2, "two-extra-attacks": 3, "three-extra-attacks": 4 };

/** dnd5e's data is in no type declaration, and a sheet may lack any part of it. */
function at(holder: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce(
      (found, key): unknown => (found && typeof found === "object" ? Reflect.get(found, key) : undefined),
      holder,
    );
}

function listAt(holder: unknown, path: string): unknown[] {
  const found = at(holder, path);
  const list = Array.isArray(found) ? found : at(found, "contents");
  return Array.isArray(list) ? list : [];
}

const numberAt = (holder: unknown, path: string): number | undefined => numberIn(at(holder, path));

/** dnd5e has Multiattack only as prose. Where no count can be read from that, it is the commonest, two. */
function multiattack(feature: unknown): number {
  const words = String(at(feature, "system.description.value")).replace(/\[\[.*?]]|<.*?>|@\w+\[.*?]/g, "");
  const clause = /\bmakes\b(.*?)(?:[.:]|\bor\b|$)/i.exec(words)?.[1] ?? "";
  const counts = clause.split(/\W+/).map((word) => COUNTS.indexOf(word.toLowerCase()) + 1);
  return Math.max(
    2,
    counts.reduce((sum, count) => sum + count, 0),
  );
}

function attacksATurn(items: unknown[]): number {
  const named = (id: string): unknown => items.find((item) => at(item, "identifier") === id);
  const feature = named("multiattack");
  if (feature) return multiattack(feature);
  const extra = Object.entries(EXTRA_ATTACKS).flatMap(([id, attacks]) => (named(id) ? attacks : []));
  // Under the older rules a fighter has the one feature at every level.
  const fighter = numberAt(named("fighter"), "system.levels") ?? 0;
  if (fighter >= 11) extra.push(fighter >= 20 ? 4 : 3);
  return Math.max(1, ...extra);
}

/** What can be done turn after turn: no spell that takes a slot, nothing that is used up, and no reaction. */
function isAtWill(item: unknown, activity: unknown): boolean {
  if (at(item, "type") === "consumable") return false;
  if (at(item, "type") === "spell" && numberAt(item, "system.level")) return false;
  if (numberAt(item, "system.uses.max") || numberAt(activity, "uses.max")) return false;
  return at(activity, "activation.type") === "action";
}

/** A save's difficulty is 8 more than the attack bonus of the same caster. */
function bonusOf(activity: unknown): number | undefined {
  if (at(activity, "type") === "attack") return averageOf(at(activity, "labels.toHit"));
  const difficulty = at(activity, "type") === "save" ? numberAt(activity, "save.dc.value") : undefined;
  return difficulty === undefined ? undefined : difficulty - 8;
}

/** An activity that takes its weapon's range has the long one, so the weapon is asked. */
function rangeOf(item: unknown, activity: unknown, measure: Measure): number {
  const fromWeapon = at(item, "type") === "weapon" && !at(activity, "range.override");
  const range = fromWeapon ? at(item, "system.range") : at(activity, "range");
  const length = numberAt(range, "value") || numberAt(range, "reach");
  if (length) return measure(length, at(range, "units"));
  const template = numberAt(activity, "target.template.size");
  return template ? measure(template, at(activity, "target.template.units")) : measure(5, "ft");
}

function attacksWith(item: unknown, attacks: number, measure: Measure): Attack[] {
  return listAt(item, "system.activities").flatMap((activity) => {
    const attackBonus = bonusOf(activity);
    const parts = listAt(activity, "labels.damages").map((part) => averageOf(at(part, "formula")) ?? 0);
    const damage = parts.reduce((sum, part) => sum + part, 0);
    if (attackBonus === undefined || damage <= 0 || !isAtWill(item, activity)) return [];
    const repeats = at(item, "type") !== "spell" && at(activity, "type") === "attack";
    const range = rangeOf(item, activity, measure);
    return { weapon: String(at(item, "name")), attackBonus, damage, attacks: repeats ? attacks : 1, range };
  });
}

function worth({ attackBonus, damage, attacks }: Attack): number {
  const faces = clamp(21 + attackBonus - USUAL_ARMOR_CLASS, 1, 19);
  return faces * damage * attacks;
}

/** Of two that do the same harm in a turn, the one that reaches farther. */
function bestAttack(items: unknown[], measure: Measure): Attack | undefined {
  const count = attacksATurn(items);
  const attacks = items.flatMap((item) => attacksWith(item, count, measure));
  return attacks.toSorted((a, b) => worth(b) - worth(a) || (b.range ?? 0) - (a.range ?? 0))[0];
}

/** The faster of walking and flying, or else whatever way it has. */
function speedOf(movement: unknown, measure: Measure): number | undefined {
  // dnd5e 6 moved them down a level.
  const speeds = at(movement, "speeds") ?? movement;
  const fastest = (...ways: string[]): number => Math.max(...ways.map((way) => numberAt(speeds, way) ?? 0));
  const speed = fastest("walk", "fly") || fastest("swim", "climb", "burrow");
  return speed ? measure(speed, at(movement, "units")) : undefined;
}

/** Reads an actor as dnd5e 5 and 6 prepare it. */
export function dnd5eSheet(actor: unknown, measure: Measure): Sheet {
  const attributes = at(actor, "system.attributes");
  return {
    armorClass: numberAt(attributes, "ac.value"),
    hitPoints: numberAt(attributes, "hp.effectiveMax"),
    speed: speedOf(at(attributes, "movement"), measure),
    ...bestAttack(listAt(actor, "items"), measure),
  };
}
