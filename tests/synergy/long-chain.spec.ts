import { BAGS } from "../../src/rules/synergy/bags.ts";
import { expect, test } from "../table.ts";
import { bones, button, cards, count, tray } from "./evening.ts";
import { worldWithChain } from "./laid.ts";

test.use({ world: worldWithChain(BAGS["2d6"].tiles.slice(1), { manyChains: true }) });

test("a long chain fits the tray without overlap, and pans and zooms", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await expect(count(gm, "chain")).toHaveText("35");
  const felt = tray(gm).locator(".dominoes-felt");
  const boxes = () => bones(gm).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  // `boundingBox` finds and measures in two steps, and a redraw can come between them.
  const feltBox = () => felt.evaluateAll(([each]) => each.getBoundingClientRect().toJSON());
  const shared = (one, other) =>
    Math.min(one.right - other.left, other.right - one.left, one.bottom - other.top, other.bottom - one.top);
  const faults = async () => {
    const [all, frame] = [await boxes(), await feltBox()];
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
  const { x, y } = await feltBox();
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
