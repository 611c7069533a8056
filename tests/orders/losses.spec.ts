import type { Page } from "@playwright/test";
import { NO_MAP } from "../faults/games.ts";
import { expect, test } from "../table.ts";
import { tokenOf } from "./battle.ts";
import { SMALL_BATTLE } from "./small-battle.ts";

const base = { size: [2, 1], move: 4 };
const levy = { ...base, side: "south", unit: "Levy", y: 475, rotation: 180 };
/** Whatever the tiles, the Guard holds and the Levy loses a base. */
const UNEVEN = {
  ...SMALL_BATTLE,
  options: { fights: true, breakAt: 0.6 },
  figures: [
    { ...base, side: "north", name: "Guard", x: 450, y: 275, class: "superior", attack: 9, defense: 9 },
    ...[1, 2, 3].map((number) => ({ ...levy, name: `Levy ${number}`, x: 350 + 100 * number })),
  ],
};

function orders(page: Page, name: string, request?: object) {
  return page.evaluate(([call, fields]) => game.modules.get("dominoes").api.orders[call](fields), [name, request]);
}

function defeated(page: Page) {
  return page.evaluate(() =>
    game.combats.contents[0].combatants.filter((each) => each.isDefeated).map(({ name }) => name),
  );
}

function tilesOnTable(page: Page) {
  return page.evaluate(() =>
    game.cards
      .find(({ type }) => type === "pile")
      ?.cards.map(({ flags }) => flags.dominoes.tile)
      .sort(),
  );
}

test("tokens, defeated marks and stacks follow a fight, its undo and the GM's overruling", async ({ table }) => {
  const [gm, north] = await Promise.all([table.join("gm", NO_MAP), table.join("player1", NO_MAP)]);
  await north.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("dominoes.fight", ({ results }) => globalThis.heard.push(Object.values(results)));
  });
  await gm.evaluate((file) => game.modules.get("dominoes").api.loadScenario(file), UNEVEN);
  expect(await orders(gm, "next")).toBe(true);
  await expect.poll(() => orders(north, "table")).toMatchObject({ side: "north" });
  const [guard, enemy] = (await orders(north, "table")).units.map(({ id }) => id);
  const levyAt = (name: string) => expect.poll(async () => (await tokenOf(gm, name)).y);

  expect(await orders(north, "maneuver", { units: [guard], action: "charge", target: enemy })).toBe(true);
  expect(await orders(north, "next")).toBe(true);
  await expect.poll(() => defeated(gm)).toEqual(["Levy 3"]);
  await levyAt("Levy 1").toBe(500);
  await expect.poll(() => tilesOnTable(gm)).toHaveLength(2);
  const tiles = await tilesOnTable(gm);
  expect(await north.evaluate(() => globalThis.heard)).toEqual([["holds", "loses-base"]]);
  expect((await orders(north, "table")).armies[1]).toMatchObject({ bases: 3, lost: 1, breaksAt: 2 });

  await test.step("an undo brings all back, and the same tiles come again", async () => {
    expect(await orders(gm, "undo")).toBe(true);
    await expect.poll(() => defeated(gm)).toEqual([]);
    await levyAt("Levy 1").toBe(450);
    expect(await orders(gm, "next")).toBe(true);
    await expect.poll(() => defeated(gm)).toEqual(["Levy 3"]);
    expect(await tilesOnTable(gm)).toEqual(tiles);
  });

  await test.step("clearing the tracker's mark gives the base back to its unit", async () => {
    await gm.evaluate(() => game.combat.combatants.getName("Levy 3").update({ defeated: false }));
    await expect.poll(() => defeated(gm)).toEqual([]);
    await levyAt("Levy 3").toBe(500);
    expect((await orders(gm, "table")).armies[1].lost).toBe(0);
  });

  await test.step("a base marked by hand counts, and the last fight still has its recoil", async () => {
    await gm.evaluate(() => game.combat.combatants.getName("Levy 3").update({ defeated: true }));
    expect(await orders(gm, "next")).toBe(true);
    await expect.poll(() => orders(north, "table")).toMatchObject({ round: 2, side: "north" });
    expect(await orders(north, "maneuver", { units: [guard], action: "charge" })).toBe(true);
    expect(await orders(north, "next")).toBe(true);
    await expect.poll(() => defeated(gm)).toEqual(expect.arrayContaining(["Levy 2", "Levy 3"]));
    await levyAt("Levy 1").toBe(550);
    expect((await orders(gm, "table")).winners).toEqual(["north"]);
  });
});
