import { expect, openTab, test } from "../table.ts";

// Each test stages something that Foundry, a host or a game system does, and that the practice table does not.

test("the module runs once where the host adds a query to its script's address", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await gm.route("**/scripts/dominoes.js", (route) =>
    route.fulfill({ status: 302, headers: { location: "dominoes.js?v=2" } }),
  );
  await table.reload(gm);
  await gm.evaluate(() => {
    globalThis.lateHooks = [];
    Hooks.once = (hook) => lateHooks.push(hook);
  });

  await (await openTab(gm, "settings")).getByRole("button", { name: "Configure Settings" }).click();
  await gm.getByRole("button", { name: "Open the self-check" }).click();

  await expect(gm.locator("#dominoes-self-check")).toBeVisible();
  expect(await gm.evaluate(() => lateHooks)).toEqual([]);
});

test("a name is not left for Foundry to turn into a roll or a link", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const label = "[[1d6]] @UUID[Actor.x]";

  await gm.evaluate((label) => game.modules.get("dominoes").api.synergy.roll({ modifier: "1", label }), label);

  await expect((await openTab(gm, "chat")).locator(".message-content")).toContainText(label);
  expect(table.world.ChatMessage[0].content).not.toMatch(/\[\[|@UUID/);
});
