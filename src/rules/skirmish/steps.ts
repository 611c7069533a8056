import * as v from "valibot";
import { idSchema, listSchema, wholeSchema } from "../limits.ts";
import { tileSchema } from "../tiles/tile.ts";
import { amendmentSchemas } from "./commands.ts";
import { aimSchema, count, tilesSchema } from "./state.ts";

const figure = idSchema;
const tilesById = v.record(idSchema, tilesSchema);

export const stepSchema = v.variant("do", [
  v.object({ do: v.literal("deal"), hands: tilesById }),
  v.object({ do: v.literal("initiative"), tiles: v.record(idSchema, tileSchema) }),
  /** An aim that leaves the activation open. */
  v.object({ do: v.literal("aim"), figure, ...aimSchema.entries }),
  /** A previewed tile is drawn, chosen or turned. */
  v.object({ do: v.literal("tile"), figure, slot: count, tile: tileSchema }),
  /** A whole activation, or the rest of an open one. */
  v.object({ do: v.literal("act"), figure, aims: v.optional(listSchema(aimSchema, 100)) }),
  v.object({ do: v.literal("reveal"), tiles: tilesById }),
  /** Where the tiles that have a value lie after an undo. */
  v.object({ do: v.literal("keep"), sets: wholeSchema(1, 100_000), hands: tilesById, tiles: tilesById }),
  ...amendmentSchemas,
]);
export type SkirmishStep = v.InferOutput<typeof stepSchema>;
export type StepOf<Tag extends SkirmishStep["do"]> = Extract<SkirmishStep, { do: Tag }>;
