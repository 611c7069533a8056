import { readFileSync } from "node:fs";
import { expectAccessible } from "../axe.ts";
import { expect, openTab, SYSTEM_IDS, test, USERS } from "../table.ts";

const { checks } = JSON.parse(readFileSync("lang/en/self-check.json", "utf8")).DOMINOES.selfCheck;
const ALL_PASSED = Object.fromEntries(Object.keys(checks).map((name) => [name, "passed"]));

/** A copy of the world, once the GM's tab has made the one write of its start-up. */
async function worldAtRest(table) {
  await expect.poll(() => table.world.Setting.map(({ key }) => key)).toContain("dominoes.gms");
  return structuredClone(table.world);
}

async function openCheck(gm) {
  await (await openTab(gm, "settings")).getByRole("button", { name: "Configure Settings" }).click();
  await gm.getByRole("button", { name: "Open the self-check" }).click();
  return gm.locator("#dominoes-self-check");
}

/** Runs the check, and gives the report that it saves. */
async function runCheck(gm) {
  const check = await openCheck(gm);
  await check.getByRole("button", { name: "Run the check" }).click();
  const download = gm.waitForEvent("download", { timeout: 100_000 });
  await check.getByRole("button", { name: "Save the report" }).click({ timeout: 100_000 });
  const report = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  const statuses = Object.fromEntries(Object.keys(report.results).map((name) => [name, report.results[name].status]));
  return { check, report, statuses };
}

test("passes beside running games, and leaves the world as it was @both", async ({ table, generation }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate(async () => {
    const { api } = game.modules.get("dominoes");
    await api.loadExample("skirmish");
    await api.synergy.start();
    // As in a game system whose rounds take six seconds.
    Hooks.on("combatRound", (_combat, _update, options) => {
      options.worldTime.delta = 6;
    });
  });
  const player = await table.join("player1", { noCanvas: true });
  await expect.poll(() => table.world.Cards.filter(({ type }) => type === "pile")).toHaveLength(2);
  await gm.locator("#dominoes-tray [data-action=close]").click();
  const before = await worldAtRest(table);
  const written = table.writes.length;
  await player.evaluate(() => {
    globalThis.noticed = [];
    for (const hook of ["dominoes.aim", "dominoes.play", "dominoes.attempt"]) Hooks.on(hook, () => noticed.push(hook));
  });

  const { check, report, statuses } = await runCheck(gm);

  expect(statuses, JSON.stringify(report.results)).toEqual(ALL_PASSED);
  await expect(check).toContainText("No fault found.");
  expect(report.foundry).toMatch(new RegExp(`^${generation}\\.`));
  expect(Object.keys(report.versions)).toEqual(["plain", "dominoes"]);
  expect(table.world).toEqual(before);
  const writes = table.writes.slice(written).map(({ operation }) => operation);
  const posted = writes.filter(({ type, action }) => type === "ChatMessage" && action === "create");
  expect(new Set(posted.map(({ items }) => items[0].whisper.join()))).toEqual(new Set([USERS.gm]));
  expect(new Set(writes.flatMap(({ options }) => options.worldTime?.delta ?? []))).toEqual(new Set([0]));
  expect(await player.evaluate(() => noticed), "the scratch games fire no hooks").toEqual([]);
});

const TAGS = { plain: "@long", fussy: "@long", pf2e: "@both" };

for (const system of SYSTEM_IDS) {
  test.describe(`under ${system}, with the neighbor on`, () => {
    test.use({ system, neighbor: true });

    test(`finds no fault, and leaves nothing ${TAGS[system] ?? ""}`, async ({ table }) => {
      const gm = await table.join("gm", { noCanvas: true });
      const before = await worldAtRest(table);

      const { check, report, statuses } = await runCheck(gm);

      const pin = system === "pf2e" ? "skipped" : "passed";
      expect(statuses, JSON.stringify(report.results)).toEqual({ ...ALL_PASSED, socket: "skipped", pin });
      if (system === "pf2e") await expect(check.locator("[data-check=pin]")).toContainText("get no icon");
      await expect(check).toContainText("No fault found.");
      await expect(gm.locator("#notifications .notification")).toHaveCount(0);
      expect(table.world).toEqual(before);
    });
  });
}

test("each broken assumption turns its own row red @long", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true, theme: "light" });
  const player = await table.join("player1", { noCanvas: true });
  await player.evaluate(() => Object.defineProperty(game.time, "serverTime", { get: () => Date.now() - 60_000 }));
  await gm.evaluate(() => {
    CONFIG.Combat.documentClass.prototype._sortCombatants = (one, other) => one.name.localeCompare(other.name);
    CONFIG.Actor.documentClass.prototype.toggleStatusEffect = async () => undefined;
    delete PIXI.Graphics.prototype.lineStyle;
    CONFIG.Region.documentClass.prototype.testPoint = () => false;
    CONFIG.Dice.terms.t = foundry.dice.terms.Die;
    Hooks.on("preUpdateToken", (_token, changed) => !changed.delta?.ownership);
    const scenes = CONFIG.Scene.documentClass.prototype;
    const { updateEmbeddedDocuments } = scenes;
    scenes.updateEmbeddedDocuments = function (type, updates, { movement: _movement, ...options } = {}) {
      return updateEmbeddedDocuments.call(this, type, updates, options);
    };
    Hooks.on("preCreateChatMessage", (message) => {
      const inSkirmish = game.journal.some(({ flags }) => flags.dominoes?.trial?.game === "skirmish");
      message.updateSource({ content: message.content.replaceAll(/ style="[^"]*"/g, "") });
      return !inSkirmish;
    });
    Hooks.on("preUpdateJournalEntry", (_entry, { flags }) => void flags?.dominoes?.probe?.list?.reverse());
    Hooks.on("preUpdateJournalEntryPage", (_page, { flags }) => !flags?.dominoes?.probe);
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, value) {
      if (!/^dominoes\.(key|drafts)\./.test(name)) setItem.call(this, name, value);
    };
    Hooks.on("preCreateJournalEntry", (entry) => {
      const pages = JSON.stringify(entry.toObject().pages);
      if (pages.includes("data:image")) entry.updateSource({ pages: JSON.parse(pages.replace("data:image", "")) });
    });
    const { call, callAll } = Hooks;
    const unheeded = ["preMoveToken", "preDeleteFolder"];
    Hooks.call = (hook, ...args) => call.call(Hooks, hook, ...args) || unheeded.includes(hook);
    Hooks.callAll = (hook, ...args) => hook === "deleteRegion" || callAll.call(Hooks, hook, ...args);
  });
  const before = await worldAtRest(table);

  const { check, report, statuses } = await runCheck(gm);

  const whole = { synergy: "passed", orders: "passed", tidy: "passed" };
  expect(statuses).toEqual({ ...Object.fromEntries(Object.keys(checks).map((name) => [name, "failed"])), ...whole });
  expect(
    Object.values(report.results).flatMap(({ error }) => error ?? []),
    "each says what it saw",
  ).toEqual([]);
  expect(report.results.socket.saw).toBe('{"senderKnown":true,"clocksAgree":false,"getsAll":true}');
  const saw = (name) => JSON.parse(report.results[name].saw);
  expect(saw("groupMove").x).toEqual([400, 400, 400]);
  expect(saw("throughWall")[0].x).toBeLessThan(1000);
  expect(saw("regions").disputed).toHaveLength(25);
  expect(saw("regionChanges")).toMatchObject({ released: [], deleted: saw("regionChanges").adopted });
  expect(saw("journalGuard")).toEqual({ keptInFolder: false });
  expect(saw("reportPage")).toEqual({ details: true, picture: false });
  expect(saw("storage")).toMatchObject({ draft: {}, told: true });
  expect(saw("ownership").oneSide).toEqual([]);
  expect(saw("statuses")).toEqual({ tokens: [], rows: ["E"] });
  expect(saw("secrets")).toMatchObject({ stored: false, opens: true });
  expect(saw("pin")).toEqual([]);
  expect(saw("rematch").dead).toEqual([]);
  expect(saw("skirmish").unposted).toBeGreaterThan(0);
  await expect(check.locator("[data-check=members]")).toContainText('Found ["PIXI.Graphics.prototype.lineStyle"]');
  await expect(check).toContainText("attach it to your bug report");
  expect(table.world).toEqual(before);
  await expectAccessible(gm, "#dominoes-self-check");
});

test("tidies up after an error, and after a tab that was closed in mid-check", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const before = await worldAtRest(table);
  await gm.evaluate(() => {
    CONFIG.Combat.documentClass.prototype.update = () => new Promise(() => undefined);
  });
  await (await openCheck(gm)).getByRole("button", { name: "Run the check" }).click();
  await expect.poll(() => table.world.Combat[0]?.combatants).toHaveLength(6);
  await table.reload(gm);
  await gm.evaluate(() => {
    CONFIG.Combatant.documentClass.prototype._preCreate = () => Promise.reject(new Error("No fights here"));
  });

  const { check, statuses } = await runCheck(gm);

  await expect(check.locator("[data-check=turnOrder]")).toContainText("No fights here");
  expect(statuses).toMatchObject({ turnOrder: "failed", orders: "failed", tidy: "passed" });
  expect(table.world).toEqual(before);
});

test("skips the socket when alone, reports an odd round and what is left apart, and is for the active GM", async ({
  table,
}) => {
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate(() => {
    Hooks.on("preDeleteChatMessage", (message) => !message.content.includes('data-c="d"'));
    // As in a game system that takes nobody's turn for the first row's.
    CONFIG.Combat.documentClass.prototype._onStartRound = async function (context) {
      if (this.turn === null) await this._onStartTurn(this.turns[0], context);
    };
  });

  const { check, statuses } = await runCheck(gm);

  expect(statuses).toEqual({ ...ALL_PASSED, openRound: "failed", socket: "skipped", tidy: "failed" });
  await expect(check.locator("[data-summary]")).toContainText("Failed: A round before its first move and Tidying up.");
  await expect(check.locator("[data-check=socket]")).toContainText("Join as a player");
  await expect(check.locator("[data-check=tidy]")).toContainText(`ChatMessage.${table.world.ChatMessage[0]._id}`);

  const second = await openCheck(await table.join("gm2", { noCanvas: true }));
  await expect(second).toContainText("at present that is Gamemaster");
  await expect(second.getByRole("button", { name: "Run the check" })).toBeDisabled();
});
