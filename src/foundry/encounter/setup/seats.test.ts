import { expect, test } from "vitest";
import { withSeatsMoved, withSeatsOf } from "./seats.ts";

const side = (id: string, more = {}) => ({ id, name: id, color: "#112233", users: [], tokens: [id], ...more });
const seats = (sides) => sides.map(({ users, auto, level }) => (auto ? level : users.join()));

test("the seats move round with the module's level, and the troops and their stance stay", () => {
  const sides = [
    side("red", { users: ["ann", "bo"] }),
    side("blue", { auto: true, level: "recruit", stance: "hold" }),
    side("green"),
  ];
  const moved = withSeatsMoved(sides);
  expect(seats(moved)).toEqual(["", "ann,bo", "recruit"]);
  expect(moved.map(({ tokens, stance }) => [tokens, stance])).toEqual([
    [["red"], undefined],
    [["blue"], "hold"],
    [["green"], undefined],
  ]);
  expect(withSeatsMoved(withSeatsMoved(moved))).toEqual(sides);
});

test("a player who took over from the module keeps the seat", () => {
  const sides = [side("red", { users: ["ann"] }), side("blue", { auto: true, level: "recruit" })];
  expect(seats(withSeatsOf({ sides: [{ id: "blue", users: ["bo"] }] }, sides))).toEqual(["ann", "bo"]);
  expect(withSeatsOf(undefined, sides)).toEqual(sides);
});
