import * as v from "valibot";
import { boxSchema } from "../../referee/secrets/keys.ts";
import { flagOf } from "../flags.ts";

/** Something that only GMs can read. `by` is the user who sealed it, whose browser has its key. */
export const gmBoxSchema = v.object({ ...boxSchema.entries, by: v.string() });
export type GmBox = v.InferOutput<typeof gmBoxSchema>;

/** A box, and the place for which it was sealed. */
export interface Placed {
  place: string;
  box: GmBox;
}

/** The settings that hold boxes. Each is the place of its own. */
export const SEALED_SETTINGS = ["synergyEvents", "synergyStakes"] as const;
export type SealedSetting = (typeof SEALED_SETTINGS)[number];

/** The place of a set-up's secrets, which travel between scenes, encounters and games. */
export const SETUP = "setup";

export type Bearer = Scene.Implementation | Combat.Implementation | JournalEntry.Implementation;

const sealedSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.object({ boxes: v.array(gmBoxSchema), game: v.optional(v.string()) })),
  { boxes: [] },
);
/** The oldest box comes first. A set-up's are secret until its `game` has ended. */
export type Sealed = v.InferOutput<typeof sealedSchema>;

export function sealedIn(setting: SealedSetting): Sealed {
  return v.parse(sealedSchema, game.settings.get("dominoes", setting));
}

export function sealedOn(bearer: Bearer): Sealed {
  return v.parse(sealedSchema, flagOf(bearer, "sealed"));
}

export function placed(place: string, boxes: GmBox[]): Placed[] {
  return boxes.map((box) => ({ place, box }));
}

export function bearers(): Bearer[] {
  return [...game.scenes, ...game.combats, ...game.journal].filter((each) => flagOf(each, "sealed"));
}

export function boxesInSettings(): Placed[] {
  return SEALED_SETTINGS.flatMap((setting) => placed(setting, sealedIn(setting).boxes));
}

export function boxesInWorld(): Placed[] {
  const ofSetups = bearers().flatMap((bearer) => sealedOn(bearer).boxes);
  return [...boxesInSettings(), ...placed(SETUP, ofSetups)];
}
