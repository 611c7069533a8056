import * as v from "valibot";
import { listSchema } from "../limits.ts";
import { areasSchema } from "./areas.ts";
import type { Base } from "./base.ts";

/** Far beyond any scene, and small enough to be drawn. */
const FARTHEST = 1e12;
const coordinate = v.pipe(v.number(), v.minValue(-FARTHEST), v.maxValue(FARTHEST));
const length = v.pipe(coordinate, v.minValue(0));

/** In the order of Foundry's grid types. */
export const GRIDS = [
  "none",
  "square",
  "hex-odd-rows",
  "hex-even-rows",
  "hex-odd-columns",
  "hex-even-columns",
] as const;

/** A scene with more is recorded without its walls. */
export const MOST_WALLS = 2_000;
const wallSchema = v.tuple([coordinate, coordinate, coordinate, coordinate]);

/** What a record holds of a scene, in its pixels. `x` and `y` are the map's top left corner, inside the padding. */
export const mapSchema = v.object({
  x: coordinate,
  y: coordinate,
  width: length,
  height: length,
  /** A space is `size` pixels across, which stand for `distance` of the scene's `units`. */
  grid: v.object({ type: v.picklist(GRIDS), size: length, distance: length, units: v.string() }),
  /** The two ends of each, for drawing alone. */
  walls: v.optional(listSchema(wallSchema, MOST_WALLS)),
  areas: v.optional(areasSchema),
  /** Players see only as far as their tokens do. */
  veiled: v.optional(v.boolean()),
});
export type GameMap = v.InferOutput<typeof mapSchema>;

export const pointSchema = v.object({ x: coordinate, y: coordinate });

/** A `Base` as a record holds it. What is zero or false is left out. */
export const placeSchema = v.object({
  ...pointSchema.entries,
  width: length,
  height: length,
  rotation: v.optional(coordinate),
  elevation: v.optional(coordinate),
  round: v.optional(v.boolean()),
});
export type Place = v.InferOutput<typeof placeSchema>;

const PLACE_KEYS = Object.keys(placeSchema.entries) as (keyof Place)[];

/** In whole pixels and degrees. */
export function placeOf(base: Base): Place {
  // Adding zero turns a negative zero, which JSON cannot hold, into a plain one.
  const whole = (value = 0): number => Math.round(value) + 0;
  const place: Place = { x: whole(base.x), y: whole(base.y), width: whole(base.width), height: whole(base.height) };
  if (whole(base.rotation)) place.rotation = whole(base.rotation);
  if (whole(base.elevation)) place.elevation = whole(base.elevation);
  if (base.round) place.round = true;
  return place;
}

export function isSamePlace(one: Place | undefined, other: Place | undefined): boolean {
  return PLACE_KEYS.every((key) => one?.[key] === other?.[key]);
}
