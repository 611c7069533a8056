import type { SystemId } from "../../common/systems.ts";
import { dnd5e } from "./dnd5e.ts";
import { fussy } from "./fussy.ts";
import { pf2e } from "./pf2e.ts";
import { plain } from "./plain.ts";
import { swade } from "./swade.ts";

export interface System {
  title: string;
  actorTypes: string[];
  /** Runs before the module is loaded, to add the system's hooks. */
  load(): void;
}

export const SYSTEMS: Record<SystemId, System> = { plain, fussy, dnd5e, pf2e, swade };
