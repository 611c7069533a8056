import { averageOf, numberIn, type Sheet } from "../../../rules/skirmish/sheets/sheet.ts";
import { dnd5eSheet, type Measure } from "./dnd5e.ts";
import { ATTRIBUTES, isDnd5e, sheetPaths, valueAt, type Attribute, type Paths } from "./paths.ts";

/** dnd5e counts 5 feet as 1.5 meters. */
const FEET_IN = new Map([
  ["ft", 1],
  ["feet", 1],
  ["m", 10 / 3],
  ["mi", 5280],
  ["km", 10_000 / 3],
]);

/** On a scene with units of another kind, a grid space is 5 feet. */
function measureOn({ grid }: Scene.Implementation): Measure {
  const feetInUnit = FEET_IN.get(grid.units.toLowerCase().replace(".", "")) ?? 5 / grid.distance;
  return (length, units) => Math.round(((length * (FEET_IN.get(String(units)) ?? 1)) / feetInUnit) * 100) / 100;
}

/** An attack and its damage may be dice, which count as their average. */
export function attributeOf(actor: Actor.Implementation, paths: Paths, attribute: Attribute): number | undefined {
  const value = valueAt(actor, paths[attribute]);
  return attribute === "attackBonus" || attribute === "damage" ? averageOf(value) : numberIn(value);
}

function pointedSheet(actor: Actor.Implementation): Sheet {
  const paths = sheetPaths();
  const read = ATTRIBUTES.filter((attribute) => attribute !== "hitPointsLeft");
  return Object.fromEntries(read.map((attribute) => [attribute, attributeOf(actor, paths, attribute)]));
}

export function sheetOf({ actor, parent }: TokenDocument.Implementation): Sheet {
  if (!actor || !parent) return {};
  return isDnd5e() ? dnd5eSheet(actor, measureOn(parent)) : pointedSheet(actor);
}
