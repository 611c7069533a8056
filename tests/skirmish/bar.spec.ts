import { expectAccessible } from "../axe.ts";
import { expectMapInView, smallTexts } from "../cover.ts";
import { expect, onScreen, test } from "../table.ts";
import { aim, bar, button, headline, idOf, inDrawer, underFire, why } from "./field.ts";
import { fullTable, showWholeMap, startFull } from "./full-table.ts";

const BAR = "#dominoes-skirmish";
const camera = (page) => page.evaluate(() => [canvas.stage.pivot.x, canvas.stage.pivot.y, canvas.stage.scale.x]);

test.use({ world: fullTable() });

test("with twelve a side the bar leaves the map in view, and its drawers can be read", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const blue = await table.join("player2", { noCanvas: true });
  const title = await blue.title();
  await startFull(gm);
  await expect(headline(blue)).toHaveText("Red to act");
  await expect(blue).toHaveTitle(title);
  for (const page of [gm, blue]) await expectMapInView(page, BAR);

  for (const id of ["figures", "sides", "gm"]) {
    await inDrawer(gm, id);
    expect(await smallTexts(gm, BAR)).toEqual([]);
    await expectAccessible(gm, BAR);
  }
  await aim(gm, "Grenadier 4", "Sergeant");
  await expect(why(blue)).toContainText("Grenadier 4 is under fire from Sergeant");
  await expect(blue).toHaveTitle(`▶ Your go · ${title}`);
  for (const page of [gm, blue]) await expectMapInView(page, BAR);

  const targets = (await inDrawer(blue, "targets")).locator("[data-target]");
  await expect(targets).toHaveCount(12);
  await expect(targets.last()).toBeInViewport({ ratio: 1 });
  expect(await smallTexts(blue, BAR)).toEqual([]);
  await blue.keyboard.press("Escape");
  await expect(targets).toHaveCount(0);
  await expect(button(blue, "Targets")).toBeFocused();
  await button(blue, "Return fire").click();
  await expect(blue).toHaveTitle(title);
});

test("the map pans to a figure and its attacker only when they are out of view, and not to a hidden one", async ({
  table,
}) => {
  const gm = await table.join("gm", { noCanvas: true });
  const blue = await table.join("player2");
  await startFull(gm);
  const fire = async (figure, at) => {
    await expect(headline(gm)).toHaveText("Red to act");
    await aim(gm, at, figure);
    await underFire(blue, at);
  };
  const inView = async (name) => {
    const [{ x, y }, foot] = [await onScreen(blue, name), await bar(blue).boundingBox()];
    return x > 0 && x < foot.x + foot.width && y > 0 && y < foot.y;
  };
  const holdAndLookAway = async () => {
    await button(blue, "Hold fire").click();
    await blue.evaluate(() => canvas.pan({ x: 1500, y: 0, scale: 1 }));
  };

  await showWholeMap(blue);
  const whole = await camera(blue);
  await fire("Sergeant", "Feldwebel");
  expect(await camera(blue)).toEqual(whole);

  await holdAndLookAway();
  await fire("Medic", "Scout");
  expect([await inView("Medic"), await inView("Scout")]).toEqual([true, true]);

  await holdAndLookAway();
  await gm.evaluate((id) => void game.scenes.active.tokens.get(id).update({ hidden: true }), idOf("t", "Marksman"));
  await fire("Marksman", "Sniper");
  expect([await inView("Marksman"), await inView("Sniper")]).toEqual([false, true]);
});
