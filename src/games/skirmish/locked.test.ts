import { play, twoASide } from "../../../tests/skirmish/headless.ts";
import { expect, test } from "vitest";
import { secrecy } from "../../rules/skirmish/secrecy.ts";
import { barContext } from "./windows/bar-context.ts";

const HANDS = { options: { preview: "hand", hand: 3 } };

/** The bar of a user whose browser has no key to Blue's tiles. */
function barWithoutBlue(table, user) {
  const running = table.as(user);
  const { open, own } = secrecy.split(running.state);
  const state = secrecy.join(open, { red: own.red });
  return barContext(Object.create(running, { state: { value: state } }), "sides");
}

test("a locked hand is counted, and none of it is shown or offered", () => {
  const table = play(twoASide(), HANDS);
  const blue = { id: "blue", hand: [], backs: 3 };
  expect(barWithoutBlue(table, "blue")).toMatchObject({ choices: [], chooseFor: null, sides: [{}, blue] });
  expect(barWithoutBlue(table, "gm")).toMatchObject({ choices: [{ side: "red" }], chooseFor: null, sides: [{}, blue] });
});

test("the opponent is offered no step while its hand is locked", () => {
  const table = play(twoASide(), HANDS);
  table.send({ do: "side", side: { id: "blue", name: "Blue", color: "#808080", users: [], auto: true } });
  table.settings.opponentPace = "step";
  expect(barContext(table.as("gm"), null).opponent.waits).toBe(true);
  expect(barWithoutBlue(table, "gm").opponent.waits).toBe(false);
});

test("new tiles are announced in chat", async () => {
  const table = play(twoASide(), HANDS);
  table.entries.push({ seq: 2, turn: 1, events: [{ type: "afresh", side: "blue" }], steps: [] });
  expect(await table.chat()).toEqual([expect.stringContaining("The key to the tiles of Blue was lost")]);
});
