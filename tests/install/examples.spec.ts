import { expect, test } from "../table.ts";

test.use({ system: "pf2e", neighbor: true });

test("under pf2e the wargames' examples have their combatants, sight and bases @both", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });

  for (const name of ["skirmish", "orders"]) {
    await gm.evaluate((name) => game.modules.get("dominoes").api.loadExample(name), name);
  }

  await expect(gm.locator("#dominoes-orders")).toBeVisible();
  expect(table.world.Combat.map(({ combatants }) => combatants.length)).toEqual([7, 12]);
  const tokens = table.world.Scene.flatMap((scene) => scene.tokens);
  expect(tokens.map(({ width }) => width)).toEqual([...Array(7).fill(1), ...Array(12).fill(2)]);
  expect(tokens.filter(({ sight }) => !sight.enabled || sight.range === 0)).toEqual([]);
});
