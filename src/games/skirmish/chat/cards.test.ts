import { DEADLY, play, SAFE, speak, twoASide, words } from "../../../../tests/skirmish/headless.ts";
import { afterEach, expect, test } from "vitest";
import { drawn } from "../../../../tests/lang/host.ts";
import { skirmish } from "../../../rules/skirmish/game.ts";
import { trackerRows } from "../windows/tracker-rows.ts";
import { CARD_KINDS } from "./kinds.ts";

afterEach(() => speak());

/** A has killed X, who held. */
function afterAKill(changes = {}, setup = {}) {
  const table = play(twoASide({ A: { ...DEADLY, ...SAFE }, ...changes }), setup);
  return table.aim("a", "x").hold("x", "b", "y").reveal();
}

test("the draw for the first move shows each tile and its total", async () => {
  expect(await play(twoASide()).chat()).toEqual([
    expect.stringMatching(/^Turn 1: first move .*\d-\d Red \d+ \d-\d Blue \d+ The first move goes to Red\.$/),
  ]);
});

test("multipliers, weapons, armor, hits, wounds and melee are each explained on the card", async () => {
  const forces = {
    Red: {
      Gun: { at: [7, 2], weapons: 3, attackMultiplier: 2, ...DEADLY, ...SAFE },
      Knife: { at: [12, 6], meleeAttack: 30, ...SAFE },
    },
    Blue: {
      Tank: { at: [13, 2], armor: 2, hits: 2, wounds: 2, defenseMultiplier: 1.5 },
      Bunker: { at: [13, 4], hits: 2 },
      Sentry: { at: [13, 6] },
    },
  };
  const table = play(forces, { options: { set: 9 } });
  table.aim("gun", "tank").aim("gun", "tank").aim("gun", "bunker").hold("tank", "bunker");
  table.aim("knife", "sentry", { modifier: 1 }).hold("sentry").reveal();

  const [card] = await table.chat();
  const [, tank, bunker, sentry] = card.split(/(?:Tank|Bunker|Sentry) Blue /);
  expect(tank).toMatch(/^Wounded .*\d × 2 \+20 = .*\d × 1\.5 =/);
  expect(tank).toContain(
    "It takes 2 hits, so attack number 2 by strength counts. It defends with the best of its 3 tiles. Armor adds 2. Wound 1 of 2.",
  );
  expect(bunker).toMatch(/^Unhurt .*It takes 2 hits in a turn, and fewer were aimed/);
  expect(sentry).toMatch(/^Killed .*Knife strikes in melee \d \+30 melee \+1 modifier =/);
  expect(words(await trackerRows(table.as("blue")))).toContain("Wounded · ♥ 1/2");
  const { boneyard, places } = skirmish.stacks(table.as("gm").state);
  expect([...boneyard, ...places.flatMap(({ tiles }) => tiles)], "a double-nine set").toHaveLength(55);
});

test("a stored reveal is read in each reader's language, and with the module off", async () => {
  const [card] = await afterAKill({ A: { attack: 20.5 } }).cards();
  expect(JSON.stringify(card.stored.flags)).not.toMatch(/Killed|Defense/);
  expect(words(card.stored.content)).toMatch(/^Turn 1: the reveal X: Killed\.\d-\d A attacks \d \+20\.5 = .*Defense/);
  speak("de", { DOMINOES: { skirmish: { result: { killed: "Gefallen" } } } });
  expect(await card.read()).toMatch(/X Blue Gefallen .*\d \+20,5 = 2\d,5/);
});

test("no card stores a hidden figure's name, and only the GMs hear that one has gone", async () => {
  const forces = {
    Red: { Sniper: { at: [7, 2], hidden: true }, Decoy: { at: [7, 4] }, Guard: { at: [7, 6] } },
    Blue: { X: { at: [13, 2], ...SAFE } },
  };
  const table = play(forces).aim("sniper", "x").hold("x", "decoy", "guard").reveal();
  const [reveal] = await table.cards();
  expect(await reveal.read()).toContain("Unseen enemy attacks");

  const [open, whispered] = await table.send({ do: "upkeep", deleted: ["sniper", "decoy"] }).cards();
  expect(await open.read()).toBe("Decoy: removed from the game.");
  expect(open.stored.whisper).toBeUndefined();
  expect(await whispered.read()).toBe("Unseen enemy: removed from the game.");
  expect(whispered.stored.whisper).toEqual(["gm"]);
  expect(JSON.stringify([reveal.stored, open.stored, whispered.stored, await table.report()])).not.toContain("Sniper");
});

test("a ruling amends the reveal's card without changing its data, and an undo takes the ruling off", async () => {
  const table = afterAKill();
  const [reveal] = await table.cards();
  const [amended, ruling] = await table.send({ do: "overrule", figure: "x", result: "pinned" }).cards();
  expect(amended).toMatchObject({ key: reveal.key, amends: true, onlyIfPosted: true });
  expect(amended.stored.flags.dominoes.card.data).toBe(reveal.stored.flags.dominoes.card.data);
  expect(await amended.read()).toMatch(/X Blue Pinned .*The GM has changed this result\.$/);
  expect(await ruling.read()).toBe("X: overruled by the GM. Now: Pinned.");
  expect(await table.undo().chat()).toEqual([await reveal.read()]);
});

test("a character's death is marked until the GM confirms it", async () => {
  const table = afterAKill({ X: { character: true } }, { options: { confirm: true } });
  expect(await table.chat()).toEqual([expect.stringContaining("The GM is to confirm this.")]);
  const [amended, ruling] = await table.send({ do: "confirm", figure: "x" }).chat();
  expect(amended).toMatch(/X Blue Killed/);
  expect(amended).not.toContain("The GM");
  expect(ruling).toBe("X: the GM confirms the death.");
});

test("figures to which the same thing has happened share a line", async () => {
  const table = play(twoASide()).send({ do: "upkeep", defeated: ["a", "x"] });
  expect(await table.chat()).toEqual(["A, X: marked defeated, and out of the fight."]);
});

test("a concession and the ending each have a card", async () => {
  const table = play(twoASide()).send({ do: "concede", side: "blue" }, "blue");
  expect(await table.chat()).toEqual([
    "Blue concedes.",
    "Victory for Red The losing side has conceded. Side Lost Score Red 0 of 2 0 Blue 0 of 2 0 Play again Swap sides Watch it again",
  ]);
});

test("an ending that version 0.1.0 stored still draws", async () => {
  const data = JSON.stringify({ type: "over", winners: ["Red"], why: "concede" });
  const html = await drawn(CARD_KINDS, { flags: { dominoes: { card: { kind: "skirmish-ruling", data } } } });
  expect(words(html)).toBe("Victory for Red The losing side has conceded.");
});

test("the ending counts the whole game, and neither counts nor names who is hidden", async () => {
  const table = afterAKill({ A: { ...DEADLY, ...SAFE, hidden: true } }).nextTurn();
  const [, end] = await table.aim("a", "y").hold("y", "b").reveal().cards();
  expect(await end.read()).toContain("Red 0 of 1 2 Blue 2 of 2 0 Best figure Unseen enemy (Red): 2 kills");
  expect(end.stored.content, "with the module off, a button would do nothing").not.toContain("<button");
  expect(end.stored.flags.dominoes.card.data).not.toContain('"A"');
});

test("with three sides a kill is scored by the side that made it, and a ruling amends the ending", async () => {
  const forces = { ...twoASide({ A: { ...DEADLY, ...SAFE } }), Green: { G: { at: [3, 9] } } };
  const table = play(forces).aim("a", "x").hold("x");
  while (table.as("gm").view.phase === "action") table.hold(table.as("gm").view.pickable[0]);
  const [end] = await table
    .reveal()
    .send({ do: "end", winners: ["red"] })
    .cards();
  expect(await end.read()).toContain("Red 0 of 2 1 Blue 1 of 2 0 Green 0 of 1 0 Best figure A (Red): 1 kill");

  const [, amended] = await table.send({ do: "overrule", figure: "x", result: "pinned" }).cards();
  expect(amended).toMatchObject({ key: end.key, amends: true });
  expect(await amended.read()).toContain(
    "Red 0 of 2 0 Blue 0 of 2 0 Green 0 of 1 0 Best figure A (Red): 1 enemy pinned",
  );
});

test.each([
  [6, "Red No losses Blue 6 killed", false],
  [7, "Red No losses Blue 7 killed T0, T1, T2, and 4 more", true],
])("a reveal of %i aims leads with %s", async (weapons, losses, folded) => {
  const targets = Array.from({ length: weapons }, (_, index) => `T${index}`);
  const Blue = Object.fromEntries(targets.map((name, index) => [name, { at: [13, index + 1] }]));
  const table = play({ Red: { Gun: { at: [7, 2], weapons, ...DEADLY } }, Blue });
  const ids = targets.map((name) => name.toLowerCase());
  for (const id of ids) table.aim("gun", id);
  const [card] = await table
    .hold(...ids)
    .reveal()
    .cards();
  const html = await drawn(CARD_KINDS, card.stored);
  expect(words(html)).toMatch(new RegExp(`^Turn 1: the reveal ${losses} (The tiles|T0 Blue)`));
  expect(html.includes("<details")).toBe(folded);
});

test("a report gives the forces, and each reveal as the rulings left it", async () => {
  const table = afterAKill().send({ do: "overrule", figure: "x", result: "pinned" });
  table.send({ do: "overrule", figure: "y", status: "killed" }).nextTurn();
  table.aim("a", "x").hold("b").reveal();
  expect(words(await table.report())).toMatch(
    /^Victory for Red Turns played: 2\. .*Red A, B – Blue – X, Y .*Turn 1: the reveal Red No losses Blue 1 pinned X Blue Pinned .*overruled.*Turn 2: the reveal Red No losses Blue 1 killed X Blue Killed/,
  );
});
