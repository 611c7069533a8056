import { expectAccessible } from "../axe.ts";
import { call } from "../faults/games.ts";
import { clickToken, expect, openTab, test } from "../table.ts";
import { bones, button, cards, count, notices, seat, stacks, start, tray } from "./evening.ts";

test("the example evening is ready to play, in step with the combat tracker", async ({ table }) => {
  const [gm, ann] = await Promise.all([table.join("gm"), table.join("player1", { noCanvas: true, theme: "light" })]);
  await gm.getByRole("button", { name: "Load the Synergy example" }).click();
  await expect(notices(ann)).toContainText("Your turn: Knight");
  await expect(cards(ann).filter({ hasText: "New hands" })).toHaveCount(2);
  await expect(seat(ann, "Player 1").getByRole("button")).toHaveCount(4);
  await expect(tray(gm)).toContainText("Turn: Knight");

  const first = seat(ann, "Player 1").getByRole("button").first();
  const tile = await first.getAttribute("data-tile");
  await first.dragTo(tray(ann).locator(".dominoes-felt"));
  await ann.keyboard.press("Shift+B");
  const knight = (await openTab(ann, "combat")).locator(".combatant", { hasText: "Knight" });
  await expect(knight).toContainText("3 in hand");
  await expect(cards(ann).last().locator(".message-sender")).toHaveText("Knight");
  await expect(knight.getByRole("img", { name: tile })).toBeVisible();
  await ann.evaluate(async () => void (await ui.combat.renderPopout()));
  await expect(ann.locator("#combat-popout")).toContainText("3 in hand");
  await expectAccessible(ann, "#dominoes-tray", ".dominoes-tracked");

  await test.step("a shatter is the roll of the selected monster", async () => {
    await gm.keyboard.press("Shift+Y");
    await expect(tray(gm)).toHaveCount(0);
    await clickToken(gm, "Troll");
    await gm.keyboard.press("Shift+Y");
    await bones(gm).first().press("Enter");
    await button(gm, /^Shatter for/).click();
    await expect(cards(ann).last()).toContainText(/Troll.*Shattered/s);
  });

  await test.step("a tray that was closed stays closed after a reload, and closing it leaves no listener", async () => {
    const listeners = () => ann.evaluate(() => Object.values(Hooks.events).flat().length);
    await ann.keyboard.press("Shift+Y");
    await expect(tray(ann)).toHaveCount(0);
    await table.reload(ann);
    await expect(tray(ann)).toHaveCount(0);
    const before = await listeners();
    for (const open of [1, 0, 1, 0]) {
      await ann.keyboard.press("Shift+Y");
      await expect(tray(ann)).toHaveCount(open);
    }
    await expect.poll(listeners).toBe(before);
  });

  await test.step("loading the example again ends the evening and opens the new one", async () => {
    await gm.getByRole("button", { name: "Load the Synergy example" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(cards(ann).filter({ hasText: "New hands" })).toHaveCount(4);
    await expect(seat(ann, "Player 1").getByRole("button")).toHaveCount(4);
    await expect.poll(async () => Object.values(await stacks(ann)).flat().length).toBe(36);
  });
});

test.describe("under a system that drops undrawn combatants and resizes tokens", () => {
  test.use({ system: "pf2e", generation: 13 });

  test("the example has its fight, and the troll its size", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    await call(gm, "loadExample", "synergy");
    const fighters = await gm.evaluate(() => game.combat.turns.map(({ name, token }) => `${name} ${token.width}`));
    expect(fighters).toEqual(["Knight 1", "Scout 1", "Troll 2"]);
  });
});

test("a long chain fits the tray without overlap, and pans and zooms", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await start(gm, { manyChains: true });
  await gm.evaluate(async () => {
    for (let rolls = 0; rolls < 35; rolls++) await game.modules.get("dominoes").api.synergy.roll();
  });
  await expect(count(gm, "chain")).toHaveText("35");
  const felt = tray(gm).locator(".dominoes-felt");
  const boxes = () => bones(gm).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const shared = (one, other) =>
    Math.min(one.right - other.left, other.right - one.left, one.bottom - other.top, other.bottom - one.top);
  const faults = async () => {
    const [all, frame] = [await boxes(), await felt.evaluate((each) => each.getBoundingClientRect().toJSON())];
    const outside = (box) =>
      box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom;
    return all.filter((box, at) => outside(box) || all.slice(0, at).some((other) => shared(box, other) > 1)).length;
  };
  await expect.poll(faults).toBe(0);

  const [fitted] = await boxes();
  const firstTile = (measure) => expect.poll(async () => (await boxes())[0][measure]);
  await button(gm, "Zoom in").click();
  await firstTile("width").toBeGreaterThan(fitted.width * 1.15);
  await button(gm, "Fit the chain to the tray").click();
  const { x, y } = await felt.boundingBox();
  await gm.mouse.move(x + 10, y + 100);
  await gm.mouse.down();
  await gm.mouse.move(x + 110, y + 100);
  await gm.mouse.up();
  await felt.press("ArrowRight");
  await firstTile("x").toBeCloseTo(fitted.x + 60, 0);

  await button(gm, "Fit the chain to the tray").click();
  await tray(gm).locator(".window-resize-handle").dragTo(tray(gm).locator(".dominoes-party"));
  await firstTile("width").toBeLessThan(fitted.width);
  await expect.poll(faults).toBe(0);
  const resized = await tray(gm).boundingBox();
  await gm.waitForFunction((width) => game.settings.get("dominoes", "synergyPlace").width === width, resized.width);
  await table.reload(gm);
  await expect.poll(() => tray(gm).boundingBox()).toEqual(resized);

  await gm.evaluate(() => game.modules.get("dominoes").api.synergy.roll());
  await expect(cards(gm).last()).toContainText("The boneyard has run out");
  await expect(count(gm, "boneyard")).toHaveText("36");
});
