import { DEADLY, play, twoASide, words } from "../../../../tests/skirmish/headless.ts";
import { expect, test } from "vitest";

/** B stands in an exit, and A kills X. */
function afterARaid(changes = {}, options = {}) {
  const objectives = [{ id: "area0", name: "the gate", kind: "exit", points: 3 }];
  const forces = twoASide({ A: DEADLY, X: { value: 2 }, ...changes });
  const table = play(forces, { options: { objectives, ...options }, areas: [["exit", 7, 6, 1, 1]] });
  return table.aim("a", "x").hold("x", "b", "y").reveal();
}

test("the reveal card has the score, and a ruling amends it", async () => {
  const table = afterARaid();
  expect(await table.chat()).toEqual([expect.stringContaining("Red 1 out by the gate +3, 1 kill +2 5 Blue 0")]);
  table.send({ do: "overrule", figure: "b", status: "standing" });
  expect((await table.chat())[0]).toContain("Red 1 kill +2 2 Blue 0");
});

test("a report lists those who exited and fled, but for a hidden one", async () => {
  const told = words(await afterARaid({}, { breakAt: 0.5 }).report());
  expect(told).toContain("Side Standing Killed Exited Fled Red A – B – Blue – X – Y");
  const veiled = words(await afterARaid({ Y: { hidden: true } }, { breakAt: 0.5 }).report());
  expect(veiled).toContain("Side Standing Killed Exited Red A – B Blue – X –");
});

test("only the GM is told of a hidden reserve", async () => {
  const cards = await play(twoASide({ Y: { arrives: 2, hidden: true } })).cards();
  const open = await Promise.all(cards.filter(({ stored }) => !stored.whisper).map((card) => card.read()));
  expect(open).toEqual([expect.stringContaining("first move")]);
  expect(cards.map(({ stored }) => stored.whisper)).toContainEqual(["gm"]);
});
