import type { Data } from "../../common/data.ts";
import type { DocumentName } from "../../common/schema.ts";
import type { CanvasLayer } from "../canvas/layer.ts";
import type { Document } from "../documents/document.ts";
import type { CombatTracker } from "../sidebar/combat-tracker.ts";
import type { Statuses } from "./statuses.ts";
import { strict } from "./strict.ts";

type Config = Record<DocumentName, { documentClass: typeof Document }> & {
  Cards: { presets: Record<string, { type: string; label: string; src: string }> };
  Canvas: { layers: Record<string, { layerClass: new () => CanvasLayer; group: string }>; polygonBackends: Data };
  ui: { combat: typeof CombatTracker };
  statusEffects: Statuses;
  specialStatusEffects: { DEFEATED: string };
  time: { turnTime: number; roundTime: number };
  sounds: Record<string, string>;
  defaultFontFamily: string;
};

/** The document classes and the rest are filled in by `exposeGlobals`. */
export const CONFIG = strict("CONFIG", {
  Canvas: { layers: {}, polygonBackends: {} },
  specialStatusEffects: { DEFEATED: "dead" },
  time: { turnTime: 0, roundTime: 0 },
  sounds: {
    dice: "sounds/dice.wav",
    lock: "sounds/lock.wav",
    notification: "sounds/notify.wav",
    combat: "sounds/drums.wav",
  },
  defaultFontFamily: "Signika",
} as unknown as Config);
