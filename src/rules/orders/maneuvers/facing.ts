import { turnToFace, type Contact } from "../contact.ts";
import { footprints, type Footprint } from "../map-facts.ts";
import type { PublicUnit } from "../state.ts";
import { shifted, stepFrom } from "./body.ts";
import { firstWithRoom, surroundingsOf } from "./surroundings.ts";
import type { Armies, Ground } from "./types.ts";

/** Where a unit stands once it has turned to an enemy. Ruling: with no room to turn, it faces the enemy as it stands. */
export function planFacing(armies: Armies, ground: Ground, unit: PublicUnit, contact: Contact): Footprint[] {
  const bases = footprints(unit, ground);
  const faced = turnToFace(bases, contact);
  const touched = contact.base;
  // A base that turns to a flank juts out before and behind its old place, and may have to give way to one side.
  const jut = (touched.width - touched.height) / 2;
  const layouts = [0, -jut, jut].map((ahead) => faced.map((base) => shifted(base, stepFrom(touched, 0, ahead))));
  return firstWithRoom(surroundingsOf(armies, ground, [unit], bases, 0), layouts, bases) ?? bases;
}
