import * as v from "valibot";
import { placeSchema } from "../geometry/map.ts";
import { idSchema, LIMITS, listSchema, wholeSchema } from "../limits.ts";
import { tileSchema } from "../tiles/tile.ts";
import { amendmentSchemas, pathSchema, placingSchema } from "./commands.ts";
import { WARNINGS } from "./events.ts";
import { insideSchema } from "./objective.ts";
import { distanceSchema } from "./profile.ts";
import { aimSchema, count, endingSchema, mark, positionSchema, tilesSchema } from "./state.ts";

const figure = idSchema;
const figures = listSchema(figure, LIMITS.figures);
const side = idSchema;
const from = v.optional(positionSchema);
const tilesById = v.record(idSchema, tilesSchema);
/** The sides whose part in this step was sealed with a key that is lost. They replay as if they drew blind. */
const lost = v.optional(listSchema(side, LIMITS.sides));
/** Where the tiles that have a value lie, and how many of each figure's are face up. */
const layout = {
  sets: wholeSchema(1, 100_000),
  hands: tilesById,
  tiles: tilesById,
  shown: v.optional(v.record(idSchema, count)),
  lost,
};

/** Any step of a figure's own starts its activation, if that is not open yet. */
export const stepSchema = v.variant("do", [
  /** Begins a turn in which these figures may be placed before the first move. */
  v.object({ do: v.literal("muster"), figures }),
  v.object({ do: v.literal("deploy"), figure, place: placeSchema }),
  v.object({ do: v.literal("ready"), side: v.optional(side), figures: v.optional(figures) }),
  v.object({ do: v.literal("deal"), hands: tilesById, lost }),
  /** A side chooses its tile for the first move. */
  v.object({ do: v.literal("bid"), side, tile: tileSchema }),
  v.object({ do: v.literal("initiative"), tiles: v.record(idSchema, tileSchema) }),
  v.object({ do: v.literal("pick"), figure, from }),
  /** A move under the GM's `force` is no part of an activation. */
  v.object({
    do: v.literal("move"),
    figure,
    distance: distanceSchema,
    force: mark,
    from,
    via: v.optional(pathSchema),
    to: v.optional(placeSchema),
  }),
  /** An aim that leaves the activation open. */
  v.object({ do: v.literal("aim"), figure, ...aimSchema.entries, warnings: v.optional(v.array(v.picklist(WARNINGS))) }),
  /** The figure aims no more, but may have tiles to choose. */
  v.object({ do: v.literal("cease"), figure }),
  /** A previewed tile is drawn, chosen or turned. */
  v.object({ do: v.literal("tile"), figure, slot: count, tile: tileSchema }),
  /** A whole activation, or the rest of an open one. */
  v.object({ do: v.literal("act"), figure, aims: v.optional(listSchema(aimSchema, 100)) }),
  /** The figure does something that the game does not judge, and aims at nobody. */
  v.object({ do: v.literal("other"), figure }),
  /** With `figures`, it is for those alone. */
  v.object({ do: v.literal("hold"), side, hold: v.boolean(), figures: v.optional(figures) }),
  /** The players of these figures offer to concede, or no longer do. */
  v.object({ do: v.literal("yield"), side, figures, yielding: v.boolean() }),
  v.object({ do: v.literal("reveal"), tiles: tilesById, inside: v.optional(insideSchema) }),
  /** After an undo. */
  v.object({ do: v.literal("keep"), ...layout }),
  /** One side has drawn new tiles in place of those that nobody could read. */
  v.object({ do: v.literal("afresh"), side, ...layout }),
  /** In place of a side's `bid`, or a figure's `tile`, whose key is lost. */
  v.object({ do: v.literal("lost"), side: v.optional(side), figure: v.optional(figure) }),
  /** Says how the steps before it have ended the game, for readers who do not know the rules. */
  v.object({ do: v.literal("result"), ...endingSchema.entries }),
  placingSchema,
  ...amendmentSchemas,
]);
export type SkirmishStep = v.InferOutput<typeof stepSchema>;
export type StepOf<Tag extends SkirmishStep["do"]> = Extract<SkirmishStep, { do: Tag }>;
