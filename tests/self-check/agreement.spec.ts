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

test("walls on another level stop no shot, and a late rebuild of the statuses or a veto of stacks loses nothing", async ({
  table,
}) => {
  table.expectProblem(/would not let a Cards document be made/);
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate(async () => {
    CONFIG.statusEffects = [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }];
    Hooks.on("preCreateCards", () => false);
    await game.modules.get("dominoes").api.loadExample("skirmish");
    const scene = game.scenes.active;
    const [wall] = await scene.createEmbeddedDocuments("Wall", [{ c: [1050, 0, 1050, 1000] }]);
    for (const token of scene.tokens) token._source.level = "ground";
    wall._source.levels = ["cellar"];
  });
  const notices = gm.locator("#notifications");
  await expect(notices).toContainText("would not let a Cards document be made");
  await expect
    .poll(() => gm.evaluate(() => [...game.scenes.active.tokens.getName("G").actor.statuses]))
    .toEqual(["dominoes-pinned"]);

  const bar = gm.locator("#dominoes-skirmish");
  await bar.locator("[data-drawer=figures]").click();
  await bar.locator("[data-action=select]").first().click();
  await bar.locator("[data-action=aim]").first().click();
  await expect(bar).toContainText("under fire");
  await expect(notices).not.toContainText("wall");
  await gm.evaluate(async () => {
    await game.scenes.active.walls.contents[0].update({ levels: ["cellar", "ground"] });
  });
  await bar.locator("[data-action=aim]").first().click();
  await expect(notices).toContainText("wall");
});
