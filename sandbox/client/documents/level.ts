import type { Data } from "../../common/data.ts";
import { Collection } from "../core/collection.ts";
import { strict } from "../core/strict.ts";

/** A floor of a v14 scene. The table keeps these as plain data in the scene's `levels`. */
export interface Level {
  id: string;
  name: string;
  elevation: { bottom: number; top: number; base: number };
}

const DEFAULT_LEVEL = { _id: "defaultLevel0000", name: "Level" };

function levelFrom(source: Data): Level {
  const { bottom = 0, top = 20 } = (source.elevation ?? {}) as Partial<Level["elevation"]>;
  const elevation = { bottom, top, base: bottom };
  return strict("Level", { id: String(source._id), name: String(source.name), elevation });
}

/** A scene has one level at least. */
export function levelsFrom(sources: Data[] = []): Collection<Level> {
  const levels = new Collection<Level>();
  for (const level of (sources.length > 0 ? sources : [DEFAULT_LEVEL]).map(levelFrom)) levels.set(level.id, level);
  return levels;
}
