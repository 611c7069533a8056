import { footprints, type Footprint } from "../map-facts.ts";
import { byId } from "../state.ts";
import { frameOf, stepFrom } from "./body.ts";
import { slide } from "./legs.ts";
import { Route } from "./route.ts";
import { surroundingsOf } from "./surroundings.ts";
import type { Armies, Ground } from "./types.ts";

export interface Recoil {
  bases: Footprint[];
  /** The unit that it has run into, friend or enemy. */
  stoppedBy?: string;
}

/** Straight back by the unit's own depth, whatever the ground, as far as there is room. */
export function planRecoil(armies: Armies, ground: Ground, id: string): Recoil {
  const unit = byId(armies.units, id);
  const bases = unit ? footprints(unit, ground) : [];
  if (!unit || !bases.length) return { bases };
  const frame = frameOf(bases);
  const around = surroundingsOf(armies, ground, [unit], bases, frame.height);
  const route = new Route(around, { frame, bases, left: bases.map(() => Infinity) });
  const arrival = route.go(slide(stepFrom(frame, 180, frame.height))).rest();
  return { bases: arrival.bases, stoppedBy: arrival.met?.unit };
}
