import { expect, test } from "vitest";
import { refuse } from "../../game.ts";
import { takeTurn } from "./turn.ts";

const BARRED = refuse("barred");
const view = { units: ["left", "right"].map((id) => ({ id, done: 0 })) };

/** A general who moves the first unit that has not acted, and a referee who bars the left one. */
function staffOf(forgiving: boolean) {
  const moved = [];
  const think = async ({ units }) => ({ do: "maneuver", units: [{ unit: units.find(({ done }) => !done).id }] });
  const send = ({ units: [{ unit }] }) => {
    if (unit === "left") return BARRED;
    moved.push(unit);
    return null;
  };
  return { think, send, forgiving, moved };
}

test("a general goes on with other units when a maneuver is refused", async () => {
  const staff = staffOf(true);
  expect(await takeTurn(view, staff)).toBe(true);
  expect(staff.moved).toEqual(["right"]);
});

test("a refusal stands where none is forgiven, or when the general insists", async () => {
  expect(await takeTurn(view, staffOf(false))).toBe(BARRED);
  const think = async () => ({ do: "maneuver", units: [{ unit: "left" }] });
  expect(await takeTurn(view, { ...staffOf(true), think })).toBe(BARRED);
});
