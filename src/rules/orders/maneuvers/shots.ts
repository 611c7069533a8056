import { within } from "../../geometry/base.ts";
import { blocked } from "../../geometry/walls.ts";
import { footprints, type Footprint } from "../map-facts.ts";
import type { PublicUnit } from "../state.ts";
import { inPixels, pixelsUnder } from "./surroundings.ts";
import type { Armies, Ground } from "./types.ts";

/** Whether one of a unit's bases has one of the target's in range, edge to edge, and in sight, center to center. */
export function canShoot(armies: Armies, ground: Ground, unit: PublicUnit, target: PublicUnit): boolean {
  if (!unit.range) return false;
  const range = unit.range * armies.options.scale;
  const reaches = (own: Footprint, theirs: Footprint): boolean => {
    if (own.scene !== theirs.scene || !within(own, theirs, range)) return false;
    const pixels = pixelsUnder(armies, ground, own);
    return !blocked(inPixels(own, pixels), inPixels(theirs, pixels), ground.terrainUnder?.(own).screens ?? []);
  };
  const targets = footprints(target, ground);
  return footprints(unit, ground).some((own) => targets.some((theirs) => reaches(own, theirs)));
}
