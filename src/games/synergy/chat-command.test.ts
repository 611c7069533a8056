import { read, screenOf } from "../../../tests/synergy/host.ts";
import { expect, test, vi } from "vitest";
import { dominoCommand } from "./chat-command.ts";
import { quickRoll } from "./documents/rolls.ts";

const PLAIN = { formula: "", label: "" };

test("three rolls at once are three rolls, signed by the player and not by a wargame's placeholder", async () => {
  const { night, messages, tray } = screenOf("ann", { manyChains: true });
  const flags = { dominoes: { placeholder: true } };
  game.actors.push({ id: "gray", name: "Gray (placeholder)", flags, testUserPermission: () => true });
  const bonuses = [PLAIN, PLAIN, { ...PLAIN, formula: "1/3" }];
  const plays = await Promise.all(bonuses.map((bonus) => quickRoll("normal", bonus, "public")));
  expect(plays.map(({ kind }) => kind)).toEqual(["play", "play", "play"]);
  expect(night.state.chain.map(({ tile }) => tile)).toEqual(plays.map(({ tile }) => tile));
  const [message] = await messages();
  expect(await read(message)).toMatch(/modifier \+0\.33 = \d+\.33$/);
  expect(message.speaker).toEqual({ alias: "Ann" });
  expect(await tray()).toMatch(/\d\.33 /);
  expect(await tray()).not.toMatch(/\.333|placeholder/);
});

test.each([
  ["/domino adv", "too late for advantage"],
  ["/domino dis", "too late for disadvantage"],
  [`/domino # ${"x".repeat(201)}`, "can have 200 characters"],
  ["/domino +@nope", "has no @nope"],
  ["/domino banana", "is not a number or a roll formula"],
])("a tile that is drawn outlasts a line that is refused (%#)", async (line, reason) => {
  const { night, notices } = screenOf("ann");
  night.draw("ann", ["6-3"]);
  expect(dominoCommand(null, line)).toBe(false);
  await vi.waitFor(() => expect(notices).toEqual([expect.stringContaining(reason)]));
  expect(night.holding("ann").draws).toMatchObject([{ tiles: ["6-3"] }]);
});

test("other lines go to the chat log", () => {
  screenOf("ann");
  expect(["/dominoes", "I like /domino"].map((line) => dominoCommand(null, line))).toEqual([true, true]);
});
