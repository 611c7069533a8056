import { clickToken, dragToken, expect, hoverToken, onScreen, test } from "../table.ts";
import { aim, bar, battlefield, findTarget, idOf, notice, sitDown, tokenIn } from "./field.ts";

/** Turned on its side, it lies across the way east from A, two spaces deep. */
const MARSH = {
  name: "Marsh",
  shapes: [{ type: "rectangle", x: 500, y: 150, width: 400, height: 200, rotation: 90 }],
  flags: { dominoes: { area: { kind: "rough" } } },
};

test.use({
  world: battlefield(
    {
      Red: { seat: "player1", figures: { A: { at: [5, 2], move: 4 }, B: { at: [5, 6] } } },
      Blue: { seat: "player2", figures: { X: { at: [12, 2] }, Y: { at: [12, 5] } } },
    },
    {
      options: { strict: true },
      scene: { regions: [MARSH], walls: [{ _id: idOf("w", "low"), c: [1200, 100, 1200, 400], sight: 0 }] },
    },
  ),
});

async function dragOnMap(page, from, to) {
  await hoverToken(page, from);
  const { x, y } = await onScreen(page, to);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}

test("a marsh slows a figure, and a low wall and a newly drawn wood give cover @both", async ({ table }) => {
  const [gm, red] = await sitDown(table, ["player1"], { maps: ["gm", "player1"] });
  await hoverToken(red, { x: 700, y: 400 });
  await expect(red.locator(".dominoes-terrain-tip")).toHaveText("Marsh: Distance through it counts double.");

  await clickToken(red, "A");
  await dragToken(red, "A", { x: 3, y: 0 });
  await expect(notice(red, "A can move 4, and this would make 5: rough ground counts double.")).toBeVisible();
  await dragToken(red, "A", { x: 2, y: 0 });
  await expect.poll(() => tokenIn(table, "A").x).toBe(700);
  await expect(bar(red)).toContainText("Move left: 0.5 in");
  await expect(await findTarget(red, "X")).toContainText("−1 low wall");
  await expect(await findTarget(red, "Y")).not.toContainText("cover");

  await gm.getByLabel("Region Controls").click();
  await gm.getByLabel("Draw Ellipse").click();
  await dragOnMap(gm, { x: 900, y: 400 }, { x: 1200, y: 700 });
  await expect.poll(() => gm.evaluate(() => canvas.scene.regions.size)).toBe(2);
  await gm.evaluate(() => canvas.scene.regions.contents[1].setFlag("dominoes", "area", { kind: "cover" }));
  await gm.getByLabel("Select Regions").click();
  await dragOnMap(gm, { x: 1050, y: 550 }, { x: 1250, y: 550 });
  await expect(await findTarget(red, "Y")).toContainText("−1 cover");
  await gm.keyboard.press("Delete");
  await expect(await findTarget(red, "Y")).not.toContainText("cover");

  await aim(red, "X");
  await expect(bar(gm)).toContainText("X is under fire");
});
