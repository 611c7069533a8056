import type { Page } from "@playwright/test";
import { expect, test } from "../table.ts";
import { call } from "./call.ts";

/** Notes each hook's payload from now on, with its Combat as an id. */
const listen = (page: Page) =>
  page.evaluate(() => {
    window.heard = [];
    for (const name of ["aim", "reveal", "play", "attempt"]) {
      Hooks.on(`dominoes.${name}`, (what) =>
        heard.push([name, what.combat ? { ...what, combat: what.combat.id } : what]),
      );
    }
  });

async function expectHeard(pages: Page[], wanted: unknown[]) {
  for (const page of pages) await expect.poll(() => page.evaluate(() => heard)).toEqual(wanted);
}

async function expectRefused(page: Page, code: string, why: string | RegExp, result: unknown = false) {
  await page.evaluate(() => ui.notifications.clear());
  expect(await call(page, code), code).toBe(result);
  await expect(page.locator("#notifications")).toContainText(why);
}

async function seat(table, example: string) {
  const pages = [];
  for (const name of ["gm", "player1", "player2"]) pages.push(await table.join(name, { noCanvas: true }));
  await call(pages[0], `loadExample("${example}")`);
  const shared = (page) => call(page, `${example}.table()`).then((shown) => shown && (shown.hands ?? true));
  for (const page of pages) {
    await expect.poll(() => shared(page)).toEqual(await shared(pages[0]));
    await listen(page);
  }
  return pages as Page[];
}

test("a bad argument is named, a missing game is reported, and nothing is written", async ({ table }) => {
  const player = await table.join("player1", { noCanvas: true });
  const faults = {
    'loadExample("chess")': '"chess"',
    "skirmish.aim()": "figure",
    'skirmish.aim({ figure: "a", target: "b", modifier: NaN })': "modifier",
    'skirmish.hold({ figure: "a", force: true })': "force",
    'skirmish.choose({ tile: "13-1" })': "0 to 12 pips",
    'skirmish.table("first")': '"first"',
    "skirmish.undo({ combat: 3 })": "combat",
    "orders.open({ combat: {} })": "combat.id",
    'orders.act({ unit: "__proto__", action: "move" })': "unit",
    'orders.order({ unit: "a", text: "x".repeat(2001), actions: [] })': "text",
    "orders.record(null)": "null",
    'synergy.start({ bags: "2d6" })': "bags",
    'synergy.roll({ edge: "lucky" })': "edge",
  };
  for (const [code, cause] of Object.entries(faults)) {
    await expect(call(player, code), code).rejects.toThrow(new RegExp(`TypeError: That is not valid: .*${cause}`));
  }
  for (const game of ["skirmish", "synergy", "orders"]) {
    expect(await call(player, `${game}.table()`)).toBeNull();
    await expectRefused(player, `${game}.undo()`, "not being played");
  }
  await expectRefused(player, "orders.next()", "not being played");
  await expectRefused(player, "synergy.start()", "Only a GM");
  await expectRefused(player, 'loadExample("skirmish").then(() => false)', "Only a GM");
  expect(table.writes).toEqual([]);
});

test("a skirmish is played, undone and heard once in each tab", async ({ table }) => {
  const pages = await seat(table, "skirmish");
  const [gm, gray, white] = pages;
  const combat = table.world.Combat[0]._id;
  const start = await call(gray, "skirmish.table()");
  const id = Object.fromEntries(start.figures.map((figure) => [figure.name, figure.id]));
  expect({ ...start, figures: start.figures[0] }).toEqual({
    ...{ turn: 1, phase: "action", side: "gray", ready: [id.A, id.B, id.C], choices: [], winners: null },
    ...{ scores: { gray: 0, white: 0 }, objectives: [], reserves: [], placing: [] },
    sides: [
      { id: "gray", name: "Gray", mine: true },
      { id: "white", name: "White", mine: false },
    ],
    figures: { id: id.A, name: "A", side: "gray", status: "standing", value: 0, mine: true, acted: false, aims: [] },
  });
  await call(gray, "skirmish.table().ready.pop()");
  expect(await call(gray, "skirmish.table({ combat: game.combat })")).toEqual(start);
  expect(await call(gray, 'skirmish.table({ combat: { id: "elsewhere" } })')).toBeNull();

  const aim = `skirmish.aim({ figure: "${id.A}", target: "${id.E}", modifier: 2 })`;
  await expectRefused(white, aim, "You do not play Gray");
  await expectRefused(gray, "skirmish.record()", "Only a GM", null);
  await expectRefused(gray, 'skirmish.choose({ tile: "6-3" })', /tile/);
  for (const code of [aim, "skirmish.undo()", aim]) expect(await call(gray, code), code).toBe(true);
  const aimed = ["aim", { combat, figure: id.A, target: id.E, modifier: 2, melee: false }];
  await expectHeard(pages, [aimed, aimed]);
  expect((await call(gm, "skirmish.table()")).figures[0].aims).toEqual([{ target: id.E, tile: null }]);

  await table.reload(gm);
  await listen(gm);
  await gm.evaluate((figure) => game.combat.combatants.get(figure).update({ hidden: true }), id.B);
  // The pinned G stands up by itself.
  for (let held = 0; held < 5; held++) {
    const [figure] = (await call(gm, "skirmish.table()")).ready;
    expect(await call(gm, `skirmish.hold({ figure: "${figure}" })`)).toBe(true);
  }
  expect(await call(gm, "skirmish.next()")).toBe(true);
  const { figures } = await call(gm, "skirmish.table()");
  const result = figures.find(({ name }) => name === "E").status.replace("standing", "unhurt");
  const revealed = ["reveal", { combat, turn: 1, results: { [id.E]: result } }];
  await expectHeard([gm], [revealed]);
  await expectHeard([gray, white], [aimed, aimed, revealed]);
  const seen = (await call(white, "skirmish.table()")).figures;
  expect(seen[0].aims[0].tile).toMatch(/^\d-\d$/);
  expect(seen.map((figure) => figure.id)).toEqual(Object.values(id).filter((each) => each !== id.B));
  expect(figures[1].name).toBe("B");

  await gm.locator("#dominoes-skirmish [data-drawer=gm]").click();
  await gm.locator("#dominoes-skirmish [data-action=umpire]").click();
  await gm.locator("[data-action=moreOptions]").click();
  await gm.locator("[name='option.preview']").selectOption("hand");
  await expect(gm.locator("[name='option.hand']")).toBeVisible();
  expect(await call(gm, "skirmish.next()")).toBe(true);
  const choices = async (page) => (await call(page, "skirmish.table()")).choices;
  await expect.poll(() => choices(white)).toHaveLength(5);
  await expect.poll(() => choices(gray)).toHaveLength(5);
  const [tile] = await choices(white);
  expect(await choices(gray)).not.toContain(tile);
  expect(await call(white, `skirmish.choose({ tile: "${tile}" })`)).toBe(true);
  expect(await choices(white)).toEqual([]);
});

test("a battle keeps its orders and hidden units from the enemy's calls and hooks", async ({ table }) => {
  const pages = await seat(table, "orders");
  const [gm, roman, gaul] = pages;
  const combat = table.world.Combat[0]._id;
  const unitFor = async (page, id) => (await call(page, "orders.table()")).units.find((unit) => unit.id === id);
  const { id, name, bases } = (await call(roman, "orders.table()")).units[0];
  const order = { text: "Ambush at the ford", actions: ["shoot"] };
  const write = `orders.order(${JSON.stringify({ unit: id, ...order })})`;
  await expectRefused(gaul, write, "You command no unit");
  expect(await call(roman, write)).toBe(true);
  await expect.poll(async () => (await unitFor(gm, id)).order).toEqual(order);
  expect(await call(gm, "orders.next()")).toBe(true);
  await expect.poll(() => call(gaul, "orders.table()")).toMatchObject({ round: 1, side: "romans", winners: null });
  const known = { id, name, side: "romans", bases, pips: expect.any(Number), engaged: false, order: null };
  expect(await unitFor(gaul, id)).toEqual({ ...known, disordered: false, fallen: [] });

  await gm.evaluate((base) => game.combat.combatants.get(base).token.update({ hidden: true }), bases[0]);
  await expect.poll(() => unitFor(gaul, id)).toBeUndefined();
  await expectRefused(roman, `orders.act({ unit: "${id}", action: "fly" })`, "fly");
  expect(await call(roman, `orders.act({ unit: "${id}", action: "shoot" })`)).toBe(true);
  const attempt = { combat, unit: id, kind: "act", action: "shoot", cost: 0, chance: 100, roll: null, success: true };
  await expectHeard([gm, roman], [["attempt", { ...attempt, name }]]);
  await expectHeard([gaul], [["attempt", { ...attempt, name: "Unseen enemy" }]]);
  await expectRefused(gaul, "orders.record()", "Only a GM", null);
  expect(JSON.stringify(await call(gm, "orders.record()"))).toContain('"shoot"');
});

test("a public Synergy roll is heard once in each tab, and a private one nowhere", async ({ table }) => {
  const pages = await seat(table, "synergy");
  const [gm, player] = pages;
  expect(await call(player, 'synergy.roll({ mode: "self" })')).toMatchObject({ kind: "sample" });
  expect(await call(player, 'synergy.roll({ mode: "blind" })')).toBeNull();
  const play = await call(player, 'synergy.roll({ modifier: 2, label: "Sword" })');
  expect(Object.keys(play).sort().join()).toBe("host,kind,label,modifier,natural,outcome,synergy,tile,total,user");
  expect(play).toMatchObject({ kind: "play", label: "Sword", total: play.natural + play.synergy + 2 });
  await expectHeard(pages, [["play", play]]);
  expect(await call(gm, "synergy.record()")).toMatchObject({ format: 1, game: "synergy" });
});
