import * as v from "valibot";
import { levelSchema, stanceSchema } from "../conduct.ts";
import { areaSchema } from "../geometry/areas.ts";
import { GRIDS } from "../geometry/map.ts";
import { colorSchema, idSchema, listSchema, nameSchema, textSchema, wholeSchema } from "../limits.ts";
import { orderSchema } from "../orders/order.ts";
import { unitProfileSchema } from "../orders/profile.ts";
import { optionsSchema as ordersOptionsSchema } from "../orders/state.ts";
import { pointsSchema, turnSchema } from "../skirmish/objective.ts";
import { optionsSchema as skirmishOptionsSchema } from "../skirmish/options.ts";
import { profileSchema } from "../skirmish/profile.ts";
import { SCENARIO_LIMITS as MOST } from "./limits.ts";

export const SCENARIO_FORMAT = 1;

function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

const mark = v.optional(v.boolean());
const title = v.pipe(nameSchema, v.regex(/\S/, "must not be blank"));
/** Pixels from the map's top left corner. Walls may run on into a scene's padding. */
const coordinate = between(-MOST.map, 2 * MOST.map);
const pair = v.strictTuple([coordinate, coordinate]);
/** A path in Foundry's data folder. Whether it may be fetched is for `isOwnPicture` to say. */
const picture = v.optional(v.pipe(v.string(), v.maxLength(1_000)));

/** By what they do to sight: stop it, pass it, pass it once, pass it from nearby, or pass it from afar. */
const WALL_KINDS = ["wall", "low", "hedge", "window", "reverse-window"] as const;

const wallSchema = v.strictObject({
  /** A line through these points. */
  points: v.pipe(listSchema(pair, MOST.walls + 1), v.minLength(2)),
  kind: v.optional(v.picklist(WALL_KINDS), "wall"),
  /** It does not stop movement. */
  passable: mark,
  /** The distance at which a window opens or closes, in the grid's units. It is two spaces if left out. */
  threshold: v.optional(between(0, 1_000_000)),
  stopsFrom: v.optional(v.picklist(["left", "right"])),
  door: v.optional(v.picklist(["closed", "open", "locked"])),
  /** The door is a secret one. */
  secret: mark,
});
export type ScenarioWall = v.InferOutput<typeof wallSchema>;

const gridSchema = v.strictObject({
  type: v.optional(v.picklist(GRIDS), "none"),
  size: v.optional(wholeSchema(20, 2_000), 100),
  distance: v.optional(between(0.001, 1_000_000), 1),
  units: v.optional(nameSchema, ""),
});

const mapSchema = v.strictObject({
  width: wholeSchema(100, MOST.map),
  height: wholeSchema(100, MOST.map),
  grid: v.optional(gridSchema, {}),
  picture,
  /** The ground, where there is no picture. */
  color: v.optional(colorSchema),
  /** Players see only what their figures see. */
  vision: mark,
  walls: v.optional(listSchema(wallSchema, MOST.walls), () => []),
  areas: v.optional(listSchema(areaSchema, MOST.areas), () => []),
});
export type ScenarioMap = v.InferOutput<typeof mapSchema>;

const side = {
  id: idSchema,
  name: title,
  color: colorSchema,
  briefing: v.optional(v.pipe(v.string(), v.maxLength(MOST.briefing))),
};

const conduct = { level: v.optional(levelSchema), stance: v.optional(stanceSchema) };
const spaces = between(0.1, 50);

const figure = {
  side: idSchema,
  name: title,
  /** The center of its base. */
  x: coordinate,
  y: coordinate,
  /** In grid spaces: one number, or the width and the depth. */
  size: v.optional(v.union([spaces, v.strictTuple([spaces, spaces])]), 1),
  rotation: v.optional(between(-360, 360)),
  /** In the grid's units. */
  elevation: v.optional(between(-1_000_000, 1_000_000)),
  image: picture,
  tint: v.optional(colorSchema),
  /** Of the picture, against the base. */
  scale: v.optional(between(0.1, 10)),
  /** The picture does not turn with the base. A round base in a skirmish is so unless it says otherwise. */
  upright: mark,
  hidden: mark,
  /** So many alike, each `step` pixels from the last, or else side by side. */
  count: v.optional(wholeSchema(1, MOST.figures), 1),
  step: v.optional(pair),
};

const head = {
  $schema: v.optional(v.string()),
  format: v.literal(SCENARIO_FORMAT),
  name: title,
  summary: v.optional(textSchema, ""),
  period: v.optional(nameSchema),
  /** For the gallery, in place of the map's. */
  picture,
  map: mapSchema,
};

const skirmishSchema = v.strictObject({
  ...head,
  game: v.literal("skirmish"),
  options: v.optional(v.strictObject(skirmishOptionsSchema.entries), {}),
  sides: listSchema(v.strictObject({ ...side, team: v.optional(nameSchema), ...conduct }), MOST.sides),
  figures: listSchema(
    v.strictObject({
      ...figure,
      ...profileSchema.entries,
      value: v.optional(pointsSchema),
      arrives: v.optional(turnSchema),
      stance: conduct.stance,
      pinned: mark,
      cover: mark,
    }),
    MOST.figures,
  ),
});

/** Left out, an inch of the wargames table is one space of the grid. */
const scale = v.optional(ordersOptionsSchema.entries.scale.wrapped);

const ordersSchema = v.strictObject({
  ...head,
  game: v.literal("orders"),
  options: v.optional(v.strictObject({ ...ordersOptionsSchema.entries, scale }), {}),
  sides: listSchema(v.strictObject({ ...side, level: conduct.level }), MOST.sides),
  figures: listSchema(
    v.strictObject({
      ...figure,
      ...unitProfileSchema.entries,
      /** Its unit's written orders. A target is a unit's name, or a point in pixels. */
      orders: v.optional(orderSchema),
    }),
    MOST.figures,
  ),
});

export const scenarioSchema = v.variant("game", [skirmishSchema, ordersSchema]);

/** As a person writes it, with the defaults left out. */
export type ScenarioFile = v.InferInput<typeof scenarioSchema>;
export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type SkirmishScenario = v.InferOutput<typeof skirmishSchema>;
export type OrdersScenario = v.InferOutput<typeof ordersSchema>;
export type ScenarioFigure = Scenario["figures"][number];
