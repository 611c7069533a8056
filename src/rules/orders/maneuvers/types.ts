import type { Point } from "../../geometry/base.ts";
import type { Edge } from "../contact.ts";
import type { Footprint, MapFacts } from "../map-facts.ts";
import type { Options, PublicUnit } from "../state.ts";

/** A state or a view. Only its units are obstacles and targets, so a plan made on a view gives nothing away. */
export interface Armies {
  options: Options;
  units: readonly PublicUnit[];
  /** Whose bound it is. */
  side?: string;
}

/** What a plan reads of the map. */
export type Ground = Pick<MapFacts, "bases" | "scene" | "terrainUnder">;

/** An action of one unit or of a group, and where it is to lead. With no goal it takes its usual course. */
export interface Maneuver {
  units: string[];
  action: string;
  /** Where the center of the unit or group is to go, in scene units. */
  goal?: Point;
  /** For a wheel or a turn, in place of a goal: degrees clockwise. */
  angle?: number;
  /** The enemy unit to charge or to shoot at. */
  target?: string;
}

/** What has cut a maneuver short. */
export type Stop = "allowance" | "base" | "wall" | "edge";

export interface UnitMove {
  unit: string;
  /** Where its bases will stand. */
  bases: Footprint[];
  /** In inches, by the base that goes farthest, with rough ground counted double. */
  used: number;
  allowance: number;
  target?: string;
  /** The target's face that a charge meets. */
  edge?: Edge;
}

export interface Plan {
  moves: UnitMove[];
  stop?: Stop;
  /** The front corner that a wheel turns on. */
  pivot?: Point;
}
