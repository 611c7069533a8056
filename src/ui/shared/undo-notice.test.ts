import "../../../tests/lang/host.ts";
import { expect, test } from "vitest";
import type { RunningGame } from "../../foundry/running-game.ts";
import type { Entry } from "../../referee/stored.ts";
import { tellOfUndos } from "./undo-notice.ts";

/** What `me` is told when the GM takes back a step of Ann's. Ann and Bren are seated. */
function toldTo(me: string, changes: object = {}): string[] {
  const told: string[] = [];
  Object.assign(game, { user: { id: me }, users: new Map([["gm", { name: "Gil" }]]) });
  Object.assign(globalThis, { ui: { notifications: { info: (text: string) => told.push(text) } } });
  const entries = [
    { seq: 1, by: "ann" },
    { seq: 2, by: "gm", undoes: 1 },
  ] as Entry[];
  const pieces = new Map([["figure", ["ann", "bren"]]]);
  const running = { entries, pieces, combat: {}, mayKnowOf: () => true, describe: () => "an aim", ...changes };
  tellOfUndos(running as unknown as RunningGame, entries);
  return told;
}

const TOLD = ["Gil took back an aim."];
const secret = { mayKnowOf: () => false };

test.each([
  ["whoever made the step", "ann", secret, TOLD],
  ["another player of the game", "bren", {}, TOLD],
  ["a player who could not see the step", "bren", secret, []],
  ["an onlooker", "cleo", {}, []],
  ["anyone, in a game that has no seats", "cleo", { combat: null }, TOLD],
  ["whoever took it back", "gm", { combat: null }, []],
])("an undo as it is told to %s", (_who, me, changes, told) => {
  expect(toldTo(me, changes)).toEqual(told);
});
