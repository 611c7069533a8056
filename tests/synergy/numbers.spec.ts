import { expectAccessible } from "../axe.ts";
import { smallTexts } from "../cover.ts";
import { expect, test } from "../table.ts";
import { bones, button, cards, draw, litEnds, roll, start, tray, declineRecoveryFile } from "./evening.ts";
import { worldWithChain } from "./laid.ts";

test("the rules window simulates what the GM chooses, and its bonus and stakes hold in play", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate(() => RollTable.create({ name: "Omens", results: [{ name: "A raven lands.", range: [1, 1] }] }));
  await start(gm);
  await button(gm, "Synergy rules").click();
  const rules = gm.locator("#dominoes-synergy-rules");
  await rules.getByRole("button", { name: "d20 table" }).click();
  await rules.getByLabel("Synergy bonus").selectOption("half");
  await expect(rules.getByRole("status")).toContainText("adds about 1.1");

  await rules.getByRole("button", { name: "Add a level" }).click();
  await rules.getByLabel("What happens at level 1").fill("<b>Drums</b> below.");
  await rules.getByRole("button", { name: "Add a level" }).press("Enter");
  await rules.getByLabel("What level 2 carries").selectOption("table");
  await rules.getByRole("combobox", { name: "What happens at level 2" }).selectOption("Omens");
  await rules.getByRole("button", { name: "Save the rules" }).click();
  await expect(rules).toHaveCount(0);
  await declineRecoveryFile(gm);

  await roll(gm, gm, "11-5");
  await roll(gm, gm, "5-2", "11-5");
  await expect(cards(gm).last()).toContainText(/Natural 7[^]*Synergy \+5 = 12/);
  await button(gm, "Raise the stakes").click();
  await expect(cards(gm).last()).toContainText(/Stakes 1\s+<b>Drums<\/b> below\./);
  await button(gm, "Raise the stakes").click();
  await expect(cards(gm).last()).toContainText("A raven lands.");
});

test.describe(() => {
  const tiles =
    "9-11 5-11 9-8 10-8 10-10 4-0 6-0 2-2 4-7 4-1 9-7 10-10 0-2 10-5 4-9 2-1 5-9 4-3 3-7 12-7 1-0 10-1 12-6 9-10 9-1 9-9 12-5 3-2 8-12 1-1";
  const Scene = [{ name: "Cave", active: true, tokenVision: false }];
  test.use({ world: { ...worldWithChain(tiles.split(" "), { bag: "exact-d20" }), Scene } });

  test("a d20 chain of 30 tiles can be read in the full tray and in the compact one", async ({ table }) => {
    const [gm, ann] = await Promise.all([table.join("gm", { noCanvas: true }), table.join("player1")]);
    await expect(bones(gm)).toHaveCount(30);
    const numerals = () =>
      bones(gm)
        .locator("[data-pips]")
        .evaluateAll((halves) => {
          const styles = halves.map((half) => getComputedStyle(half));
          return styles.filter((style) => style.backgroundImage === "none" && parseFloat(style.fontSize) >= 11).length;
        });
    await expect.poll(numerals).toBe(60);
    for (let click = 0; click < 3; click++) await button(gm, "Zoom in").press("Enter");
    await expect.poll(numerals).toBe(0);

    const ends = tray(ann).getByRole("group", { name: "Open ends" });
    const hiddenWidth = () => ends.evaluate((row) => row.scrollWidth - row.clientWidth);
    await expect(ends.getByRole("img")).toHaveCount(9);
    expect(await hiddenWidth()).toBe(0);
    expect(await smallTexts(ann, "#dominoes-tray")).toEqual([]);
    await expectAccessible(ann, "#dominoes-tray");
    await draw(gm, ann, "9-8");
    await expect(litEnds(ann).first()).toBeVisible();
    expect(await hiddenWidth()).toBe(0);
  });
});
