import * as v from "valibot";
import type { Person } from "./game.ts";
import { colorSchema, idSchema, listSchema, nameSchema } from "./limits.ts";

/** A side of either wargame. Several users may share one, and one user may run several. */
export const sideSchema = v.object({
  id: idSchema,
  name: nameSchema,
  color: colorSchema,
  users: listSchema(idSchema, 200),
});
export type Side = v.InferOutput<typeof sideSchema>;

/** The GM may act for any side. */
export function mayActFor(side: Side | undefined, person: Person): boolean {
  return person.gm || !!side?.users.includes(person.id);
}
