import { call } from "../api/call.ts";
import { expect, test } from "../table.ts";

const sounds = (page) => page.evaluate(() => soundsPlayed.length);

test("a player is alerted to their go in each game, unless they turn that off @long", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const first = await table.join("player1", { noCanvas: true });
  const second = await table.join("player2", { noCanvas: true });
  const expectAlert = async (page, text: string, counts: number[]) => {
    await expect(page.locator("#notifications")).toContainText(text);
    expect([await sounds(first), await sounds(second)], text).toEqual(counts);
  };

  await call(gm, 'loadExample("skirmish")');
  await expectAlert(first, "Your go.", [1, 0]);
  const { figures } = await call(gm, "skirmish.table()");
  await call(first, `skirmish.aim({ figure: "${figures[0].id}", target: "${figures[4].id}" })`);
  await expectAlert(second, "Your go. E is under fire", [1, 1]);

  await call(gm, 'loadExample("orders")');
  await call(gm, "orders.next()");
  await expectAlert(first, "It is your bound.", [2, 1]);
  await call(first, "orders.next()");
  await expectAlert(second, "It is your bound.", [2, 2]);

  // The alert comes while the example is still being laid out, and may have faded by its end.
  await Promise.all([call(gm, 'loadExample("synergy")'), expectAlert(first, "Your turn:", [3, 2])]);
  await gm.evaluate(() => game.combat.nextTurn().then(() => null));
  await expectAlert(second, "Your turn:", [3, 3]);

  await first.evaluate(() => game.settings.set("dominoes", "alert", false));
  await gm.evaluate(() => game.combat.nextRound().then(() => null));
  await first.waitForFunction(() => game.combat.round === 2);
  await expect(first.locator(".dominoes-announcer p").last()).toContainText("Knight");
  expect([await sounds(first), await sounds(gm)]).toEqual([3, 0]);
});
