import { aim, bar, button, DEADLY, headline, idOf, remove, sitDown, tokenIn, twoASide } from "../skirmish/field.ts";
import { expect, openTab, test, USERS } from "../table.ts";

const DOOR = { _id: idOf("w", "door"), c: [0, 0, 100, 0], door: 1, ds: 0 };
const NAMES = ["A", "B", "X", "Y"];

test.use({ world: twoASide({ A: DEADLY, B: { token: { hidden: true } } }, { scene: { walls: [DOOR] } }) });

test("Play again puts the table back and starts one game, and Swap sides moves the seats round", async ({ table }) => {
  const [gm, player] = await sitDown(table, ["player1"]);
  const api = (call: string, given?: object) =>
    gm.evaluate(({ call, given }) => game.modules.get("dominoes").api.skirmish[call](given), { call, given });
  const games = () => table.world.JournalEntry.flatMap(({ flags }) => flags?.dominoes?.table ?? []);
  const seats = () => JSON.parse(table.world.Combat[0].flags.dominoes.draft).sides.map(({ users }) => users);
  const places = () => NAMES.map((name) => tokenIn(table, name)).map(({ x, y, hidden }) => ({ x, y, hidden }));
  const concede = async () => {
    await bar(gm).locator("[data-drawer=sides]").click();
    await bar(gm).locator("[data-action=concede][data-side=blue]").click();
    await gm.locator("dialog [data-action=yes]").click();
    await expect(button(gm, "Play again")).toBeVisible();
  };
  const start = places();

  await aim(gm, "X", "A");
  await expect.poll(async () => (await api("table")).ready).toEqual([idOf("c", "X")]);
  while ((await api("table")).phase === "action") {
    await api("hold", { figure: (await api("table")).ready[0] });
  }
  await api("next");
  await expect.poll(() => gm.evaluate(() => game.combat.combatants.getName("X").isDefeated)).toBe(true);
  await concede();
  await gm.evaluate(async () => {
    const { tokens, walls } = game.scenes.active;
    await tokens.getName("B").update({ x: 200, y: 300, hidden: false });
    await walls.contents[0].update({ ds: 1 });
  });
  await remove(gm, "Y");

  await openTab(player, "chat");
  await expect(player.locator("#chat .dominoes-end-card")).toBeVisible();
  await expect(player.getByRole("button", { name: "Play again" })).toHaveCount(0);

  await button(gm, "Play again").dblclick();
  await expect.poll(() => games().map(({ away }) => !!away)).toEqual([true, false]);
  await expect(headline(player)).toBeVisible();
  await expect(button(gm, "Play again")).toHaveCount(0);
  expect(places()).toEqual(start);
  expect(table.world.Scene[0].walls[0].ds).toBe(0);
  expect(table.world.Combat[0].combatants.map(({ defeated }) => defeated)).toEqual([false, false, false, false]);
  expect(seats()).toEqual([[USERS.player1], [USERS.player2]]);

  const cards = (await openTab(gm, "chat")).locator(".dominoes-end-card");
  await cards.getByRole("button", { name: "Play again" }).click();
  await expect(gm.locator("#notifications")).toContainText("not over");

  await concede();
  await cards.nth(1).getByRole("button", { name: "Swap sides" }).click();
  await expect(gm.locator(".dominoes-questions")).toContainText("Lend these actors");
  await gm.locator("dialog [data-action=agree]").click();
  await expect.poll(seats).toEqual([[USERS.player2], [USERS.player1]]);
  await expect.poll(() => player.evaluate(() => game.scenes.active.tokens.getName("X").isOwner)).toBe(true);
  expect(games()).toHaveLength(3);
});
