import * as v from "valibot";
import { idSchema, LIMITS, listSchema, nameSchema, wholeSchema } from "../limits.ts";

const OBJECTIVE_KINDS = ["hold", "exit"] as const;
const MOST_OBJECTIVES = 100;
const MOST_TURNS = 10_000;

export const pointsSchema = wholeSchema(0, 1_000_000);
export const turnSchema = wholeSchema(0, MOST_TURNS);

/** Its `id` is that of its area on the map. */
export const objectiveSchema = v.object({
  id: idSchema,
  name: v.optional(nameSchema),
  kind: v.picklist(OBJECTIVE_KINDS),
  points: pointsSchema,
  /** The sides that it is open to, with their allies. With none listed it is open to all. */
  sides: v.optional(listSchema(idSchema, LIMITS.sides)),
  /** When a `hold` objective scores. Left out, it is every turn. */
  when: v.optional(v.picklist(["turn", "end"])),
});
export type Objective = v.InferOutput<typeof objectiveSchema>;

export const objectivesSchema = v.pipe(
  listSchema(objectiveSchema, MOST_OBJECTIVES),
  v.check((all) => new Set(all.map(({ id }) => id)).size === all.length, "two objectives have the same id"),
);

/** The figures that stood in each objective. */
export const insideSchema = v.record(idSchema, listSchema(idSchema, LIMITS.figures));
export type Inside = v.InferOutput<typeof insideSchema>;

/** Points that `side` has earned for itself and its allies. `figure` is the one that was killed, or that left. */
export const awardSchema = v.object({
  turn: wholeSchema(0),
  side: idSchema,
  points: pointsSchema,
  cause: v.picklist(["kill", "exit", "hold"]),
  figure: v.optional(idSchema),
  objective: v.optional(idSchema),
  /** It was scored only because the game ended. */
  final: v.optional(v.boolean()),
});
export type Award = v.InferOutput<typeof awardSchema>;

export const missionSchema = v.object({
  awards: v.array(awardSchema),
  /** As the map showed it at the last reveal, which a ruling may have to judge again. */
  inside: insideSchema,
});
