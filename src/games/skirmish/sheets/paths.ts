import * as v from "valibot";

export const ATTRIBUTES = [
  "hitPoints",
  "hitPointsLeft",
  "armorClass",
  "attackBonus",
  "damage",
  "attacks",
  "speed",
  "range",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Where each attribute lies in an actor's `system` data. */
export type Paths = Partial<Record<Attribute, string>>;

const storedSchema = v.pipe(v.string(), v.parseJson(), v.record(v.picklist(ATTRIBUTES), v.string()));

export function isDnd5e(): boolean {
  return game.system.id === "dnd5e";
}

/** What the GM has pointed at. */
export function sheetPaths(): Paths {
  const stored = v.safeParse(storedSchema, game.settings.get("dominoes", "sheetPaths"));
  return stored.success ? stored.output : {};
}

export async function saveSheetPaths(paths: Paths): Promise<void> {
  await game.settings.set("dominoes", "sheetPaths", JSON.stringify(paths));
}

/** Whether the module knows where this system's sheets keep their numbers. */
export function canReadSheets(): boolean {
  return isDnd5e() || !!sheetPaths().hitPoints;
}

export function valueAt(actor: Actor.Implementation, path: string | undefined): unknown {
  return path ? foundry.utils.getProperty(actor.system, path) : undefined;
}
