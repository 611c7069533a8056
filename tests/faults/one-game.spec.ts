import { expect, test } from "../table.ts";
import { NO_MAP } from "./games.ts";

const load = (gm, name) => gm.evaluate((wanted) => game.modules.get("dominoes").api.loadExample(wanted), name);
const windows = (page) => page.locator("#dominoes-skirmish, #dominoes-orders, #dominoes-tray");

async function expectOnly(page, id) {
  await expect(page.locator(id)).toBeVisible();
  await expect(windows(page)).toHaveCount(1);
}

test("with three games running, each player gets the one that they play, and can open another in its place @long", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_MAP);
  await load(gm, "skirmish");
  // An example seats the connected players first.
  const third = await table.join("player3", NO_MAP);
  await table.join("player4", NO_MAP);
  await expectOnly(third, "#dominoes-skirmish");
  await load(gm, "orders");
  await expectOnly(third, "#dominoes-orders");
  await load(gm, "synergy");

  const first = await table.join("player1", NO_MAP);
  await expectOnly(first, "#dominoes-skirmish");
  await expectOnly(third, "#dominoes-orders");
  await first.evaluate(() => game.modules.get("dominoes").api.orders.open());
  await expect(first.locator("#dominoes-skirmish")).toHaveCount(0);
  await expectOnly(first, "#dominoes-orders");
});
