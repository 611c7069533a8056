import { expect, test } from "../table.ts";
import { battlefield, begin, button, DEADLY, headline, hold, inDrawer, reveals, SAFE, tokenIn, why } from "./field.ts";

const hunter = { move: 3, range: 3, ...DEADLY, ...SAFE };

test.use({
  world: battlefield(
    {
      Red: { seat: "player1", figures: { A: { at: [2, 1] } } },
      Blue: { auto: true, figures: { X: { at: [11, 1], ...hunter }, Y: { at: [12, 2], ...hunter } } },
    },
    {
      options: { strict: true, autoReveal: true },
      scene: {
        walls: [
          { c: [800, 0, 800, 100] },
          { c: [800, 100, 800, 300], door: 1, ds: 0 },
          { c: [800, 300, 800, 600] },
          { c: [800, 600, 800, 800], door: 1, ds: 1 },
          { c: [800, 800, 800, 1000] },
        ],
      },
    },
  ),
});

test("a solo game on a walled map: the opponent comes through the open door, with the canvas off", async ({
  table,
}) => {
  const gm = await table.join("gm", { noCanvas: true });
  const red = await table.join("player1", { noCanvas: true });
  await begin(gm);
  await (await inDrawer(gm, "gm")).getByLabel("Pace").selectOption("step");
  await hold(red);
  const loaded = () =>
    gm.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("opponent-step")));
  expect(await loaded()).toBe(false);
  await button(gm, "Step").click();
  await expect(why(red)).toContainText(/[XY] is acting/);
  expect(await loaded()).toBe(true);

  await test.step("it waits while Foundry is paused", async () => {
    await gm.evaluate(() => game.togglePause(true, { broadcast: true }));
    const before = await why(gm).textContent();
    await gm.evaluate(async () => {
      await game.settings.set("dominoes", "opponentPace", "quick");
      // At that pace it takes a step at once. Three round trips give it the time for one.
      for (const mark of [1, 2, 3]) await game.user.setFlag("dominoes", "mark", mark);
    });
    expect(await why(gm).textContent()).toBe(before);
    await expect(why(red)).toHaveText(before);
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
  });

  const over = headline(red).filter({ hasText: "Victory" });
  const move = button(red, "Next turn").or(button(red, "Hold fire"));
  for (let clicks = 0; clicks < 30; clicks++) {
    await expect(over.or(move)).toBeVisible();
    if (await over.count()) break;
    const clicked = await move.elementHandle();
    await move.click();
    await clicked.waitForElementState("hidden");
  }
  await expect(headline(red)).toHaveText("Victory for Blue");
  expect(await reveals(red).count()).toBeGreaterThan(2);

  const crossings = ["X", "Y"].flatMap((name) => {
    const { _id } = tokenIn(table, name);
    const path = table.writes.flatMap(({ operation }) => operation.options._movement?.[_id]?.passed.waypoints ?? []);
    return path.slice(1).flatMap((to, i) => {
      const from = path[i];
      const share = (750 - from.x) / (to.x - from.x);
      return from.x >= 750 && to.x < 750 ? from.y + share * (to.y - from.y) + 50 : [];
    });
  });
  expect(crossings).not.toEqual([]);
  expect(crossings.filter((y) => y < 600 || y > 800)).toEqual([]);
});
