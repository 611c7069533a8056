import { expectAccessible } from "../axe.ts";
import { expect, openTab, Table, test, WELCOMED } from "../table.ts";

const WINDOW = "#dominoes-welcome";
const world = { Setting: [{ key: WELCOMED, value: "false", user: null }] };
test.use({ world });

test("the first start offers a GM the tour, once, and the settings offer the examples again", async ({ table }) => {
  const player = await table.join("player1", { noCanvas: true });
  const gm = await table.join("gm", { noCanvas: true });
  await expectAccessible(gm, WINDOW);
  await expect(player.locator(WINDOW)).toHaveCount(0);

  await gm.getByRole("button", { name: "Take the tour" }).click();
  for (const title of ["Open a game", "Whose go it is", "Results", "Real card stacks", "Make it yours"]) {
    await expect(gm.locator(".tour h3")).toHaveText(title);
    await expect(gm.locator(".tour")).not.toContainText("DOMINOES");
    await expect(gm.locator(".tour-target")).toHaveCount(1);
    await gm.keyboard.press("Enter");
  }
  await expect(gm.locator(".tour")).toHaveCount(0);

  await table.reload(gm);
  for (const page of [gm, player]) {
    await (await openTab(page, "settings")).getByRole("button", { name: "Configure Settings" }).click();
    await expect(page.locator(WINDOW)).toHaveCount(0);
    await page.getByRole("button", { name: "Welcome to Dominoes" }).click();
    await expect(page.locator(`${WINDOW} h2`)).toHaveText(["Skirmish", "Synergy", "Orders"]);
  }
  await expect(player.locator(WINDOW).getByRole("button", { name: "Play the example" })).toHaveCount(0);
  await gm.getByRole("button", { name: "Play the example of Orders" }).dblclick();
  await expect(gm.locator(WINDOW)).toHaveCount(0);
  await expect.poll(() => gm.evaluate('game.modules.get("dominoes").api.orders.table()?.units.length')).toBe(9);
  expect(table.world.Scene).toHaveLength(1);
});

test("the welcome makes way for the gallery that the practice table opens on @both", async ({ browser }) => {
  const table = await new Table(browser, { world, example: "scenarios" }).start();
  const gm = await table.join("gm", { noCanvas: true });
  await expect(gm.locator("#dominoes-scenarios")).toBeVisible();
  await expect(gm.locator(WINDOW)).toHaveCount(0);
  expect(await table.close()).toEqual([]);
});
