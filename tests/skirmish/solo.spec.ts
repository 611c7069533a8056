import { expectAccessible } from "../axe.ts";
import { expect, openTab, test } from "../table.ts";
import { battlefield, begin, button, headline, SAFE, SPACE, tokenIn } from "./field.ts";
import { withMission } from "./mission-table.ts";

const runner = { move: 5, weapons: 0, ...SAFE };

const armies = battlefield(
  {
    Red: { seat: "gm", figures: { A: { at: [1, 1], weapons: 0, move: 0, ...SAFE } } },
    Blue: { auto: true, figures: { X: { at: [1, 9], ...runner }, Y: { at: [2, 9], ...runner } } },
  },
  { options: { strict: true, autoReveal: true, turnLimit: 3 }, scene: { walls: [{ c: [1200, 0, 1200, 500] }] } },
);

const world = withMission(armies, {
  areas: { Gate: ["entry", [14, 0, 2, 10], ["blue"]], Well: ["hold", [9, 3, 2, 2]] },
  objectives: { Well: { points: 1 } },
  parts: { X: { arrives: 2 }, Y: { arrives: 2 } },
  briefings: {},
});

test.use({ world });

test("the module brings on its reserves and takes the objective, as the forecast on the map says", async ({
  table,
}) => {
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate(() => game.settings.set("dominoes", "opponentPace", "quick"));
  await (await openTab(gm, "combat")).getByRole("button", { name: "Skirmish", exact: true }).click();
  await gm.getByRole("button", { name: "Forecast" }).click();
  const forecast = gm.locator(".dominoes-forecast");
  await expect(forecast).toContainText(/From 200 simulated games[^]*Played on the map/, { timeout: 60_000 });
  await expect(forecast.getByRole("row", { name: /^Blue 100%/ })).toBeVisible();
  await expectAccessible(gm, ".dominoes-forecast");
  await forecast.getByRole("button", { name: /Close/ }).click();

  await begin(gm);
  for (const turn of [1, 2, 3]) {
    await button(gm, "Hold fire").click();
    if (turn < 3) await button(gm, "Next turn").click();
  }
  await expect(headline(gm)).toHaveText("Victory for Blue");
  const spaces = ["X", "Y"].map((name) => [tokenIn(table, name).x / SPACE, tokenIn(table, name).y / SPACE]);
  expect(spaces.flat().every(Number.isInteger)).toBe(true);
  expect(spaces.some(([x, y]) => [9, 10].includes(x) && [3, 4].includes(y))).toBe(true);
});
