import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { STANDARD_CHART } from "../../src/rules/orders/chart.ts";
import { expect, test } from "../table.ts";
import { call } from "./call.ts";

const PAGE = readFileSync("docs/api.md", "utf8");
const EXAMPLES = new Map(
  [...PAGE.matchAll(/^### Example: (.+)\n\n```js\n([^]*?)^```/gm)].map(([, name, code]) => [name, code]),
);

test("every example in the manual does what it says", async ({ table }) => {
  const unrun = new Set(EXAMPLES.keys());
  const run = (page: Page, name: string) => {
    expect(EXAMPLES.has(name), name).toBe(true);
    unrun.delete(name);
    return page.evaluate(`(async () => {${EXAMPLES.get(name)}})()`);
  };
  const notices = (page: Page) => page.locator("#notifications");
  const gm = await table.join("gm", { noCanvas: true });
  const player = await table.join("player1", { noCanvas: true, settings: { "dominoes.alert": false } });

  await run(gm, "load a game");
  await expect(gm.locator("#dominoes-skirmish")).toBeVisible();
  await expect(player.locator("#dominoes-skirmish")).toBeVisible();
  await run(player, "a typed module");
  await expect(notices(player)).toContainText("Turn 1");

  await run(player, "say what happens");
  for (const page of [gm, player]) await run(page, "post the losses once");
  await run(player, "fire at the first enemy who is standing");
  await expect(notices(player)).toContainText("A shot rings out.");
  await expect.poll(async () => (await call(gm, "skirmish.table()")).side).toBe("white");
  for (let figure = 1; figure < 7; figure++) await run(gm, "fire at the first enemy who is standing");
  expect(await call(gm, "skirmish.next()")).toBe(true);
  const killed = (await call(gm, "skirmish.table()")).figures.filter(({ status }) => status === "killed");
  await expect(player.locator(".chat-message", { hasText: "Losses in turn" })).toHaveText([
    new RegExp(`Losses in turn 1: ${killed.length}`),
  ]);

  const [download] = await Promise.all([gm.waitForEvent("download"), run(gm, "save a record")]);
  const record = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(record).toMatchObject({ format: 1, game: "skirmish" });
  expect(record.steps.at(-1).do).toBe("reveal");

  await run(gm, "start an evening");
  await expect.poll(() => call(player, "synergy.table()?.chain")).toEqual([]);
  await player.evaluate(() => ui.notifications.clear());
  await run(player, "a Stealth check");
  const [tile] = (await call(player, "synergy.table()")).chain;
  await expect(notices(player)).toContainText(new RegExp(`${tile} makes \\d+: (unseen|spotted)`));
  await expect(notices(player)).toContainText("Synergy +0");

  await player.evaluate(() => Hooks.on("dominoes.call", ({ status }) => ui.notifications.info(`Call ${status}`)));
  await run(gm, "everyone rolls");
  await expect(notices(player)).toContainText("Call open");
  expect(await call(player, "synergy.endCall()")).toBe(false);
  expect(await call(gm, "synergy.excuse({ user: game.users.find((user) => user.active && !user.isGM).id })")).toBe(
    true,
  );
  await expect(notices(player)).toContainText("Call ended");
  expect(await call(gm, "synergy.lastCall()")).toMatchObject({ target: 15, success: null, party: [{ excused: true }] });

  await call(gm, 'loadExample("orders")');
  await expect.poll(() => call(player, "orders.table()?.round")).toBe(0);
  await run(player, "give every unit without orders the same ones");
  const { units } = await call(player, "orders.table()");
  const order = { text: "Advance and attack.", actions: ["move", "charge"] };
  expect(units.filter((unit) => unit.side === "romans").map((unit) => unit.order)).toEqual(Array(5).fill(order));
  await call(gm, "orders.next()");
  await call(gm, `orders.act({ unit: "${units[1].id}", action: "move" })`);
  await expect(notices(player)).toContainText("They obey.");

  expect([...unrun]).toEqual([]);
  expect(EXAMPLES.size).toBe(PAGE.match(/^```js/gm).length);
  for (const { id } of STANDARD_CHART.actions) expect(PAGE).toContain(`\`${id}\``);
});

test("the shipped types accept the examples, and refuse a wrong call", async () => {
  // Loading the compiler takes a second, which listing the tests should not pay.
  const { default: ts } = await import("typescript");
  const folder = test.info().outputPath("modules");
  mkdirSync(join(folder, "mine"), { recursive: true });
  cpSync("dist/dominoes/api.d.ts", join(folder, "dominoes/api.d.ts"));
  const sources = {
    "foundry.d.ts": `import type { DominoesApi, DominoesHooks } from "../dominoes/api";
      declare global {
        const game: { user: object; users: any; modules: { get(id: string): { api: DominoesApi } } };
        const Hooks: { on<Name extends keyof DominoesHooks>(name: Name, on: (what: DominoesHooks[Name]) => void): void };
        const ui: any, foundry: any, ChatMessage: any;
      }`,
    "wrong.js": 'game.modules.get("dominoes").api.skirmish.aim({ figure: "a" });',
    ...Object.fromEntries([...EXAMPLES.values()].map((code, index) => [`example-${index}.js`, `${code}export {};`])),
  };
  for (const [name, code] of Object.entries(sources)) writeFileSync(join(folder, "mine", name), code);
  const { options } = ts.convertCompilerOptionsFromJson(
    { strict: true, checkJs: true, noEmit: true, target: "es2023", module: "preserve", lib: ["es2023"], types: [] },
    folder,
  );
  const program = ts.createProgram(
    Object.keys(sources).map((name) => join(folder, "mine", name)),
    options,
  );
  const errors = ts
    .getPreEmitDiagnostics(program)
    .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
  expect(errors).toEqual([expect.stringMatching(/wrong\.js: .*'target' is missing/)]);
});
