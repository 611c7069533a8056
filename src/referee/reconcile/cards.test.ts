import { expect, test } from "vitest";
import type { GameTypes } from "../../rules/game.ts";
import type { ChatCard, Followers, Tab } from "../ports.ts";
import type { Entry } from "../stored.ts";
import { CardSteps } from "./cards.ts";

/** Gives a function that carries out the card of one entry, and tells what was done. */
function stepsFor(card: Partial<ChatCard<string>>, posted: boolean) {
  const done: string[] = [];
  const note = (what: string) => async () => void done.push(what);
  const chat = { has: () => posted, post: note("post"), amend: note("amend"), markVoid: note("void") };
  const cards = () => [{ key: 1, content: async () => "", ...card }];
  const followers = { chat, cards } as unknown as Followers<GameTypes, string>;
  const steps = new CardSteps("game", followers, { report: note("report") } as unknown as Tab);
  const entry = { seq: 1 } as Entry;
  return async () => {
    for (const write of steps.writes(entry, [entry])) await write;
    return done;
  };
}

test.each([
  [{}, false, ["post"]],
  [{}, true, []],
  [{ amends: true }, true, ["amend"]],
  [{ amends: true }, false, ["post"]],
  [{ amends: true, onlyIfPosted: true }, true, ["amend"]],
  [{ amends: true, onlyIfPosted: true }, false, []],
])("a card %o, with posted %s, leads to %o", async (card, posted, done) => {
  expect(await stepsFor(card, posted)()).toEqual(done);
});

test("a card that keeps failing is reported and given up", async () => {
  const run = stepsFor({ content: () => Promise.reject(new Error("no template")) }, false);
  await expect(run()).rejects.toThrow("no template");
  await expect(run()).rejects.toThrow("no template");
  expect(await run()).toEqual(["report"]);
});
