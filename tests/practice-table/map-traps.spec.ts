import { dragToken, expect, test } from "../table.ts";
import { PROBE } from "./probe.ts";

test.use({ ...PROBE, system: "fussy" });

test("the map behaves as Foundry's does, and a fussy system gets in the way", async ({ table }) => {
  const gm = await table.join("gm");

  await test.step("a drag preview has its token's id", async () => {
    await gm.evaluate(() =>
      Hooks.on("refreshToken", (token) => {
        if (token.isPreview) probe.preview = token.id;
      }),
    );
    await dragToken(gm, "A", { x: 1, y: 0 }, { drop: false });
    await expect.poll(() => gm.evaluate(() => probe.preview)).toBe(table.world.Scene[0].tokens[0]._id);
    await gm.mouse.up();
  });

  await test.step("a collision test gives an array unless told otherwise, and a gridless path has no spaces", async () => {
    const result = await gm.evaluate(() => {
      const path = [
        { x: 0, y: 0 },
        { x: 300, y: 0 },
      ];
      const { sight } = CONFIG.Canvas.polygonBackends;
      return [
        sight.testCollision(...path, { type: "sight" }),
        sight.testCollision(...path, { type: "sight", mode: "any" }),
        ...game.scenes.map(({ grid }) => grid.measurePath(path).spaces),
      ];
    });
    expect(result).toEqual([[], false, 3, 0]);
  });

  await test.step("PIXI is version 7, and another scene destroys what was drawn", async () => {
    const result = await gm.evaluate(async () => {
      const [token] = canvas.tokens.placeables;
      await game.scenes.getName("Plain").view();
      return [PIXI.VERSION, token.destroyed, token.document.object];
    });
    expect(result).toEqual(["7.4.3", true, null]);
  });

  await test.step("the system drops early statuses, refuses a token with no actor, and has its own tracker", async () => {
    const result = await gm.evaluate(async () => {
      await TokenDocument.createCombatants(game.scenes.active.tokens.contents, {
        combat: await Combat.create({ active: true }),
      });
      return [CONFIG.statusEffects.map(({ id }) => id), game.combat.turns.map(({ name }) => name)];
    });
    expect(result).toEqual([["dead"], ["B", "A"]]);
    await expect(gm.locator(".combatant:not([data-combatant-id])")).toHaveCount(2);
  });
});
