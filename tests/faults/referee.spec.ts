import { encounterOf, headOf, storedOf } from "../stored.ts";
import { expect, test } from "../table.ts";
import {
  call,
  cardsWith,
  caughtUp,
  GAMES,
  move,
  NO_MAP,
  notice,
  playOn,
  playToReveal,
  seedDice,
  sitDown,
} from "./games.ts";

const TIME_OUT = 12_000;

const seqs = (table) => GAMES.map((name) => headOf(table, name).seq);

test("no GM is online, or the GM drops before replying: the player is told, and trying again is safe @long", async ({
  table,
}) => {
  const [gm, ...players] = await sitDown(table);
  const before = seqs(table);

  table.link(gm).drop();
  for (const page of players) await page.clock.install();
  const logged = table.log.length;
  const unanswered = Promise.all(GAMES.map((name) => move(players, name)));
  const asked = () =>
    table.log.slice(logged).flatMap(({ payload }) => (payload?.type === "request" ? payload.table : []));
  await expect.poll(() => new Set(asked()).size).toBe(GAMES.length);
  for (const page of players) await page.clock.fastForward(TIME_OUT);
  for (const { page, done } of await unanswered) {
    expect(done).toBe(false);
    await expect(notice(page, "did not answer").first()).toBeVisible();
  }

  await gm.close();
  for (const page of players) await page.waitForFunction(() => !game.users.activeGM);
  for (const name of GAMES) {
    const { page, done } = await move(players, name);
    expect(done).toBe(false);
    await expect(notice(page, "No GM is connected").first()).toBeAttached();
  }
  expect(seqs(table)).toEqual(before);

  await table.join("gm", NO_MAP);
  for (const { done } of await Promise.all(GAMES.map((name) => move(players, name)))) expect(done).toBe(true);
  // A Synergy roll is a draw and a play.
  expect(seqs(table)).toEqual([before[0] + 1, before[1] + 2, before[2] + 1]);
});

test("two GMs, and the acting one leaves before posting the reveal: one card, one set of casualties", async ({
  table,
}) => {
  const [gm, ...players] = await sitDown(table);
  await table.join("gm2", NO_MAP);
  await playToReveal(table, players);
  // Loaded dice, so that there are casualties to compare.
  await seedDice(gm, 1);
  table.link(gm).drop(({ kind, operation }) => kind === "write" && operation.type !== "JournalEntry");
  expect(await call(players[0], "skirmish.next")).toBe(true);
  expect(cardsWith(table, "dominoes-reveal")).toHaveLength(0);
  await gm.close();

  await expect.poll(() => cardsWith(table, "dominoes-reveal").length).toBe(1);
  const killed = headOf(table, "skirmish").state.figures.filter(({ out }) => out === "killed");
  expect(killed).not.toHaveLength(0);
  const defeated = () => encounterOf(table, "skirmish").combatants.filter((each) => each.defeated);
  await expect
    .poll(() =>
      defeated()
        .map(({ _id }) => _id)
        .sort(),
    )
    .toEqual(killed.map(({ id }) => id).sort());
  await playOn(table, players, ["synergy", "orders"]);
  expect(cardsWith(table, "dominoes-reveal")).toHaveLength(1);
});

test("one GM in two tabs, and the acting one freezes and writes late: one result is ever shown", async ({ table }) => {
  const [gm, ...players] = await sitDown(table, ["skirmish"]);
  const other = await table.join("gm", { ...NO_MAP, beside: gm });
  await playToReveal(table, players);
  const { claim } = storedOf(table, "skirmish");
  const claimed = table.writes.find(({ operation }) => JSON.stringify(operation).includes(claim));
  const frozen = claimed.tab.endsWith("-3") ? other : gm;
  // The server refuses those of its late writes that the other tab has overtaken.
  table.expectProblem(/does not exist|already exists/);

  // It hears the command and draws its own tiles, but its write is held up.
  table.link(frozen).hold("up");
  expect(await call(players[0], "skirmish.next")).toBe(true);
  await expect.poll(() => cardsWith(table, "dominoes-reveal").length).toBe(1);
  const head = headOf(table, "skirmish");
  const shown = await call(players[1], "skirmish.table");
  const figures = shown.figures.map((figure) => ({ ...figure, mine: expect.any(Boolean) }));
  const written = table.writes.length;
  table.link(frozen).release();
  await expect.poll(() => JSON.stringify(table.writes.slice(written))).toContain(`${claim}-${head.seq}`);

  await expect.poll(() => Object.keys(storedOf(table, "skirmish").books)).toHaveLength(1);
  await caughtUp(table, [gm, other, ...players], ["skirmish"]);
  expect(headOf(table, "skirmish")).toEqual(head);
  for (const page of [gm, other, ...players]) {
    expect((await call(page, "skirmish.table")).figures).toEqual(figures);
    await expect(page.locator("#chat .dominoes-reveal")).toHaveCount(1);
  }
});

test("a chat card that cannot be posted is reported, and holds back no later card", async ({ table }) => {
  const [gm, player] = await sitDown(table, ["synergy"], { players: 1 });
  table.expectProblem(/No room/);
  await gm.evaluate(() => {
    const messages = ChatMessage.implementation;
    const create = messages.create.bind(messages);
    messages.create = (data, options) =>
      data.content.includes("Cursed") ? Promise.reject(new Error("No room")) : create(data, options);
  });
  await call(player, "synergy.roll", { label: "Cursed" });
  await call(player, "synergy.roll", { label: "Blessed" });
  await expect(player.locator("#chat .chat-message").last()).toContainText("Blessed");
  await expect(notice(gm, "No room").first()).toBeAttached();
});

test("a macro has loaded the dice: each command still counts", async ({ table }) => {
  const [gm] = await sitDown(table, ["orders"], { players: 0 });
  const { bound } = headOf(table, "orders").state;
  await gm.evaluate(() => {
    CONFIG.Dice.randomUniform = () => 0.5;
  });
  await call(gm, "orders.next");
  await call(gm, "orders.next");
  expect(headOf(table, "orders").state.bound).toBe(bound + 2);
});
