import * as v from "valibot";
import { cardOf } from "../card.ts";
import type { EventOf } from "../../rules/skirmish/events.ts";
import { pipTotal, tileSchema, type Tile } from "../../rules/tiles/tile.ts";
import { sideText, storedSideSchema, type Cast, type StoredSide } from "./cast.ts";

const side = v.optional(storedSideSchema);
const dataSchema = v.object({
  turn: v.number(),
  draws: v.array(v.array(v.object({ side, tile: tileSchema }))),
  first: side,
});

interface FirstMoveContext {
  turn: number;
  /** A tie is followed by another draw. */
  draws: { side?: StoredSide; tile: Tile; total: number }[][];
  first: string;
}

export const firstMoveCard = cardOf({
  kind: "skirmish-first-move",
  template: "skirmish/first-move-card",
  data: dataSchema,
  context: ({ turn, draws, first }): FirstMoveContext => ({
    turn,
    draws: draws.map((draw) => draw.map((drawn) => ({ ...drawn, total: pipTotal(drawn.tile) }))),
    first: sideText(first),
  }),
});

export function firstMoveData(
  { turn, draws, first }: EventOf<"initiative">,
  cast: Cast,
): v.InferOutput<typeof dataSchema> {
  return {
    turn,
    draws: draws.map((draw) => draw.map(({ side, tile }) => ({ side: cast.side(side), tile }))),
    first: cast.side(first),
  };
}
