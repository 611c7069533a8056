import * as v from "valibot";
import type { DraftSide } from "../setup-draft.ts";

/** Who plays a side: some users, or the module at some level. A stance belongs to the side. */
const seatSchema = v.object({
  users: v.array(v.string()),
  auto: v.optional(v.unknown()),
  level: v.optional(v.unknown()),
});
const seatedSchema = v.object({ sides: v.array(v.object({ id: v.string(), ...seatSchema.entries })) });

function seated(side: DraftSide, from: unknown): DraftSide {
  const { users, auto, level } = v.parse(seatSchema, from);
  return { ...side, users, auto, level };
}

/** The sides with the seats that they have in a game's view, since the GM may have changed those during play. */
export function withSeatsOf(view: unknown, sides: DraftSide[]): DraftSide[] {
  const now = v.is(seatedSchema, view) ? view.sides : [];
  return sides.map((side) => seated(side, now.find(({ id }) => id === side.id) ?? side));
}

/** Each seat moves on to the next side. */
export function withSeatsMoved(sides: DraftSide[]): DraftSide[] {
  return sides.map((side, index) => seated(side, sides.at(index - 1)));
}
