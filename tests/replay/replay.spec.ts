import { expectAccessible } from "../axe.ts";
import { openSavedGames } from "../faults/games.ts";
import { idOf } from "../skirmish/field.ts";
import { aimAll, fullTable, moveOn, startFull } from "../skirmish/full-table.ts";
import { headOf } from "../stored.ts";
import { expect, openTab, test } from "../table.ts";

const WINDOW = "#dominoes-replay";
const now = (page) => page.locator(`${WINDOW} .dominoes-replay-now`);
const title = (page) => page.locator(`${WINDOW} h2`);
const map = (page) => page.locator(`${WINDOW} [data-map] svg`);

test.describe(() => {
  const world = fullTable({ turnLimit: 1 });
  world.Scene[0].tokens.find(({ name }) => name === "Sniper").hidden = true;
  world.Scene[0].walls = [{ _id: idOf("w", "ruin"), c: [100, 100, 400, 100] }];
  test.use({ world });

  test("a player watches twelve a side from the end card, sees no hidden figure and writes nothing", async ({
    table,
  }) => {
    const [gm, red] = await Promise.all(["gm", "player1"].map((seat) => table.join(seat, { noCanvas: true })));
    await startFull(gm);
    expect(headOf(table, "skirmish").state.map.walls).toEqual([[100, 100, 400, 100]]);
    await aimAll(gm);
    await moveOn(gm);
    const watch = (await openTab(red, "chat")).getByRole("button", { name: "Watch it again" });
    await expect(watch).toBeVisible();
    const sent = () => table.log.filter(({ kind, tab }) => kind !== "activity" && tab.startsWith("player1")).length;
    const before = sent();

    await watch.click();
    await expect(title(red)).toHaveText("Deployment");
    await expect(map(red).locator("title")).toHaveCount(23);
    await red.keyboard.press("ArrowRight");
    await expect(now(red)).toContainText("The first move goes to Red.");
    await red.keyboard.press("ArrowRight");
    await expect(now(red)).toHaveText("Sergeant aims at Feldwebel.");
    await red.keyboard.press("Space");
    await expect(red.getByRole("button", { name: "Pause" })).toBeVisible();
    await expect(now(red)).not.toContainText("Sergeant aims");
    await red.getByRole("slider", { name: "Step" }).press("End");
    await red.getByRole("button", { name: "Step back" }).click();
    await expect(map(red).locator("[data-tile]").first()).toBeVisible();
    await expect(red.locator(WINDOW)).toContainText("Unseen enemy aims at Sergeant.");
    expect(await red.locator(WINDOW).innerHTML()).not.toContain("Sniper");
    const fallen = headOf(table, "skirmish").state.figures.filter(({ side, out }) => out && side === "red");
    await expect(red.locator(".dominoes-replay-sides li").first()).toContainText(`lost ${fallen.length} of 12`);
    expect(sent()).toBe(before);

    await expect(red.locator(WINDOW)).toBeInViewport({ ratio: 1 });
    const sizes = await map(red)
      .locator("text")
      .evaluateAll((texts) => texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
    await expectAccessible(red, WINDOW);

    await (await openSavedGames(gm)).getByRole("button", { name: "Watch", exact: true }).click();
    await expect(map(gm)).toContainText("Sniper");
    await gm.evaluate(() => game.settings.set("dominoes", "playerView", true));
    await expect(map(gm)).not.toContainText("Sniper");
  });
});

test("a record file with no positions is told step by step, and a bad one is refused with the cause", async ({
  table,
}) => {
  const gm = await table.join("gm", { noCanvas: true });
  await (await openSavedGames(gm)).getByRole("button", { name: "Watch a saved file" }).click();
  const written = table.writes.length;
  const choose = async (file) => {
    const chooser = gm.waitForEvent("filechooser");
    await gm.getByRole("button", { name: "Open a record file" }).click();
    await (await chooser).setFiles(file);
  };
  await choose("tests/cases/skirmish-worked-example.json");
  await gm.getByRole("button", { name: "Next turn" }).click();
  await expect(title(gm)).toHaveText("Turn 1");
  await expect(gm.locator(WINDOW)).toContainText("told without a map");

  const alert = gm.locator(WINDOW).getByRole("alert");
  await choose("tests/cases/skirmish-out-of-turn.json");
  await expect(alert).toContainText(
    "skirmish-out-of-turn.json cannot be watched. Step 6 of this record breaks the rules",
  );
  await choose({ name: "cut.json", mimeType: "application/json", buffer: Buffer.from('{"format": 1, "ga') });
  await expect(alert).toContainText("cut.json cannot be watched. This is not a valid game record: Invalid JSON");
  await expect(title(gm)).toHaveText("Turn 1");
  await expectAccessible(gm, WINDOW);
  expect(table.writes.slice(written)).toEqual([]);
});
