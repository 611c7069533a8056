import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { LIMITS } from "../../src/rules/limits.ts";
import type { ScenarioFile } from "../../src/rules/scenario/schema.ts";
import { call, caughtUp, confirm } from "../faults/games.ts";
import { bar, play, skipToNextBound, umpire } from "../orders/battle.ts";
import { entryOf, headOf } from "../stored.ts";
import { expect, type Table, test } from "../table.ts";
import { readAfresh } from "./afterwards.ts";
import { foundIn, placesOf } from "./reading.ts";
import { hasArchive, sitDownWatched, strayKeys, wordsByFrame, type Watched } from "./wire.ts";

test.use({ plainHttp: true });

/** As long as an order may be, and with nothing in it that packs well. */
const LONGEST = createHash("shake256", { outputLength: LIMITS.text }).digest("base64").slice(0, LIMITS.text);

const BRIEFING = "The ford is a feint.";
const ORDERS = {
  drafted: { text: "Wait behind the mill.", actions: ["oblique"] },
  short: { text: "Go!", actions: ["wheel"] },
  long: { text: LONGEST, actions: ["wheel", "column-to-line", "line-to-column", "interpenetrate"] },
  paid: { text: "Slip round their left.", actions: ["turn-and-move"] },
  undone: { text: "Sound the retreat.", actions: ["fall-back-and-reform"] },
};
const FOLLOW_UP = { condition: "The horn sounds twice.", text: "Burn the bridge.", actions: ["reform-forward"] };
const ENEMY_ORDER = { text: "Let nobody cross.", actions: ["halt"] };

const WRITTEN = [...Object.values(ORDERS), FOLLOW_UP];
const TEXTS = [BRIEFING, FOLLOW_UP.condition, ...WRITTEN.map(({ text }) => text)];
const ACTIONS = [...new Set(WRITTEN.flatMap(({ actions }) => actions))];

const unit = { size: [2, 1] as [number, number], move: 3 };
/** The Spears are engaged, so their new orders cost a pip and are announced. The Guard's are free, and are not. */
const BATTLE: ScenarioFile = {
  format: 1,
  game: "orders",
  name: "The Ford",
  map: { width: 1000, height: 2000, grid: { size: 50, units: "in" } },
  sides: [
    { id: "north", name: "North", color: "#2f7fd1", briefing: BRIEFING },
    { id: "south", name: "South", color: "#c8372d" },
  ],
  figures: [
    { ...unit, side: "north", name: "Spears", x: 450, y: 1300 },
    { ...unit, side: "north", name: "Guard", x: 450, y: 100 },
    { ...unit, side: "north", name: "Scouts", x: 850, y: 100, orders: { ...ORDERS.drafted, followUp: FOLLOW_UP } },
    { ...unit, side: "south", name: "Levy", x: 450, y: 1400, rotation: 180 },
    { ...unit, side: "south", name: "Axes", x: 850, y: 1900, rotation: 180 },
  ],
};

async function ordersShown(page: Page) {
  const battle = await call(page, "orders.table");
  return Object.fromEntries(battle?.units.flatMap(({ name, order }) => (order ? [[name, order]] : [])) ?? []);
}

const expectOrders = (page: Page, orders: object) => expect.poll(() => ordersShown(page)).toEqual(orders);

/** The sizes of the frames that one free order sends to the enemy. A request that is repeated counts once. */
async function sizesOfOrder(table: Table, { gm, owner, wire }: Watched, order: object): Promise<number[]> {
  await wire.drained(gm);
  const from = wire.frames.length;
  await play(owner, "order", "Guard", order);
  await caughtUp(table, [gm], ["orders"]);
  await wire.drained(gm);
  return [...new Set(wire.frames.slice(from))].map((frame) => Buffer.byteLength(frame));
}

async function passBounds(gm: Page, count: number) {
  for (let bound = 0; bound < count; bound++) await skipToNextBound(gm);
}

/** Orders that are drafted, free, paid for and undone. Gives the sizes of what a short and a long one sent. */
async function writeOrders(table: Table, watched: Watched) {
  const { gm, owner, enemy } = watched;
  expect(await call(gm, "loadScenario", BATTLE)).toBe(true);
  await expectOrders(owner, { Scouts: ORDERS.drafted });
  await expect(bar(owner)).toContainText(BRIEFING);
  await caughtUp(table, [enemy], ["orders"]);
  await expect.poll(() => call(enemy, "orders.table")).not.toBeNull();
  await play(enemy, "order", "Axes", ENEMY_ORDER);

  // The entries to be compared must have numbers of the same length, and so must the one before them.
  while (headOf(table, "orders").seq < 11) await passBounds(gm, 2);
  await passBounds(gm, 1);
  await caughtUp(table, [owner], ["orders"]);
  await play(owner, "order", "Spears", ORDERS.paid);
  await play(owner, "order", "Guard", ORDERS.undone);
  expect(await call(owner, "orders.undo")).toBe(true);
  await expectOrders(owner, { Scouts: ORDERS.drafted, Spears: ORDERS.paid });
  const short = await sizesOfOrder(table, watched, ORDERS.short);
  const long = await sizesOfOrder(table, watched, ORDERS.long);
  await caughtUp(table, [gm], ["orders"]);
  expect(await call(gm, "orders.undo")).toBe(true);
  await expectOrders(owner, { Scouts: ORDERS.drafted, Spears: ORDERS.paid, Guard: ORDERS.short });
  return { short, long };
}

/** The chart names every action, and tells nothing. */
function actionsIn(opened: unknown[]): string[] {
  const outside = wordsByFrame(opened).flatMap((words) => words.filter(({ path }) => !path.includes(".chart.actions")));
  return ACTIONS.filter((action) => outside.some(({ text }) => text === action));
}

test("a general is sent none of the enemy's orders, until the battle is over", async ({ table }) => {
  const watched = await sitDownWatched(table);
  const { gm, owner, enemy, wire } = watched;
  const { short, long } = await writeOrders(table, watched);
  expect(short).not.toEqual([]);
  expect(long, "the bytes of a long order, against a short one").toEqual(short);

  const isArchived = () => entryOf(table, "orders").pages.some(({ flags }) => flags.dominoes?.batches);
  while (headOf(table, "orders").seq < 64) await passBounds(gm, 1);
  await expect.poll(isArchived).toBe(true);
  await Promise.all([table.reload(enemy), table.reload(owner)]);
  await expectOrders(enemy, { Axes: ENEMY_ORDER });
  await expectOrders(owner, { Scouts: ORDERS.drafted, Spears: ORDERS.paid, Guard: ORDERS.short });
  await wire.drained(gm);

  const opened = await wire.opened();
  expect(placesOf(opened, TEXTS)).toEqual([]);
  expect(actionsIn(opened)).toEqual([]);
  expect(await strayKeys(watched, opened)).toEqual([]);
  expect(foundIn(opened, [ENEMY_ORDER.text]), "the search opens the general's own boxes").toHaveLength(1);
  expect(hasArchive(opened), "the search unpacks the archive").toBe(true);

  await umpire(gm, "Nobody");
  await confirm(gm);
  await expect.poll(() => ordersShown(enemy)).toMatchObject({ Spears: ORDERS.paid });
  const { record, report } = await readAfresh(table, watched, "orders");
  const standing = [ORDERS.drafted, ORDERS.short, ORDERS.paid, FOLLOW_UP, ENEMY_ORDER].map(({ text }) => text);
  expect(foundIn(record, standing)).toEqual(standing);
  expect(foundIn(report, standing)).toEqual(standing);
});

test("with sealing off, the same search finds every order, and their lengths differ", async ({ table }) => {
  const watched = await sitDownWatched(table, { sealing: false });
  const { short, long } = await writeOrders(table, watched);
  expect(long).not.toEqual(short);
  const opened = await watched.wire.opened();
  expect(foundIn(opened, TEXTS)).toEqual(TEXTS);
  expect(actionsIn(opened)).toEqual(ACTIONS);
});
