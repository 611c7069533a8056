import { numberIn } from "../../../rules/skirmish/sheets/sheet.ts";
import { isDnd5e, sheetPaths, valueAt, type Paths } from "./paths.ts";

export interface HitPoints {
  value: number;
  max: number;
  /** Where `value` is written, as a key for `actor.update`. */
  path: string;
}

const DND5E: Paths = { hitPoints: "attributes.hp.effectiveMax", hitPointsLeft: "attributes.hp.value" };

/** None if the sheet has no hit points, or the GM has not said where this system keeps them. */
export function hitPointsOf(actor: Actor.Implementation): HitPoints | undefined {
  const { hitPoints, hitPointsLeft } = isDnd5e() ? DND5E : sheetPaths();
  const value = numberIn(valueAt(actor, hitPointsLeft));
  const max = numberIn(valueAt(actor, hitPoints));
  if (value === undefined || max === undefined || max <= 0 || hitPoints === hitPointsLeft) return undefined;
  return { value, max, path: `system.${hitPointsLeft}` };
}
