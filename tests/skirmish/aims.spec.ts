import { dragToken, expect, settled, test } from "../table.ts";
import { countOnMap, onMap, tokenIn } from "./field.ts";
import { aimAll, FULL_AIMS, fullTable, moveOn, showWholeMap, startFull } from "./full-table.ts";

test.use({ world: fullTable() });

/** How narrow the narrowest tile is on the screen, and how low the lowest label. A label of 18 has text of 12. */
function smallest(page) {
  return page.evaluate(() => {
    const board = canvas.dominoes.getChildByName("tiles", true).parent;
    const least = (sheet, side) => {
      const sizes = board.getChildByName(sheet).children.map((sprite) => sprite[side]);
      return sizes.length && Math.min(...sizes) * board.scale.x * canvas.stage.scale.x;
    };
    return { tile: least("tiles", "width"), label: least("labels", "height") };
  });
}

const picturesOn = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      canvas.tokens.placeables.map(({ name, mesh }) => [name, { angle: mesh.angle, alpha: mesh.alpha }]),
    ),
  );

test("24 aims can be read at any zoom, and a token's picture shows its state alone", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await startFull(gm);
  const red = await table.join("player1");
  await showWholeMap(red);

  await test.step("a figure that Foundry turns as it walks stays upright", async () => {
    await dragToken(red, "Sergeant", { x: 1, y: 0 });
    await expect.poll(() => tokenIn(table, "Sergeant").rotation % 360).not.toBe(0);
    await settled(red);
    expect((await picturesOn(red)).Sergeant.angle).toBe(0);
    await red.mouse.move(110, 400);
  });

  await test.step("only the lines of the acting figure are bright", async () => {
    await aimAll(gm, FULL_AIMS, 3);
    await countOnMap(red, "lines").toBe(5);
    expect((await onMap(red)).lines.filter(({ alpha }) => alpha === 1)).toHaveLength(1);
  });

  await test.step("no tile or label shrinks with the map", async () => {
    await aimAll(gm);
    await moveOn(gm);
    await countOnMap(red, "lines").toBe(24);
    for (const scale of [0.12, 0.305, 1]) {
      await red.evaluate((to) => canvas.pan({ scale: to }), scale);
      await countOnMap(red, "tiles").toBe(26);
      const { tile, label } = await smallest(red);
      expect(Math.round(Math.min(tile, label)), `at a scale of ${scale}`).toBeGreaterThanOrEqual(18);
    }
  });

  await test.step("the killed are dim and the pinned lie down, on the screen alone", async () => {
    const { figures } = await gm.evaluate(() => game.modules.get("dominoes").api.skirmish.table());
    expect(figures.map(({ status }) => status)).toContain("killed");
    const pictureOf = (status) => ({ angle: status === "pinned" ? 90 : 0, alpha: status === "killed" ? 0.35 : 1 });
    const wanted = Object.fromEntries(figures.map(({ name, status }) => [name, pictureOf(status)]));
    await expect.poll(() => picturesOn(red)).toEqual(wanted);
    expect(table.world.Scene[0].tokens.filter(({ alpha = 1 }) => alpha !== 1)).toEqual([]);
  });
});
