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

/** The GM may act for any side. Whoever acts as certain sides has those alone, whatever their seat or role. */
export function mayActFor(side: Side | undefined, person: Person): boolean {
  if (person.sides) return !!side && person.sides.includes(side.id);
  return person.gm || !!side?.users.includes(person.id);
}

/**
 * Whether a viewer may know a side's secrets. A GM who has a seat is a player like any other, except toward the sides
 * that are left to the GM to play.
 */
export function mayKnow(side: Side & { auto?: boolean }, sides: readonly Side[], viewer: Person): boolean {
  if (viewer.locked?.includes(side.id)) return false;
  if (viewer.sides) return viewer.sides.includes(side.id);
  if (side.users.includes(viewer.id)) return true;
  if (!viewer.gm) return false;
  const seated = sides.some(({ users }) => users.includes(viewer.id));
  return !seated || (!side.users.length && !side.auto);
}
