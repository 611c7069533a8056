import { readFileSync } from "node:fs";
import { expectAccessible } from "../axe.ts";
import { expect, openTab, test, USERS } from "../table.ts";

const PLAN = JSON.parse(readFileSync("assets/self-check.json", "utf8"));
const ALL_PASSED = Object.fromEntries(PLAN.checks.map(({ name }) => [name, "passed"]));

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
    Hooks.on("combatRound", (_combat, _update, options) => void (options.worldTime.delta = 6));
  });
  const player = await table.join("player1", { noCanvas: true });
  await expect.poll(() => table.world.Cards.filter(({ type }) => type === "pile")).toHaveLength(2);
  await gm.locator("#dominoes-tray [data-action=close]").click();
  const before = structuredClone(table.world);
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

test("each broken assumption turns its own row red", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true, theme: "light" });
  const player = await table.join("player1", { noCanvas: true });
  // These checks are to fail, so they need not be given long to come right.
  const checks = PLAN.checks.map((each) => (/turnOrder|skirmish/.test(each.name) ? { ...each, wait: 1 } : each));
  await gm.route("**/self-check.json", (route) => route.fulfill({ json: { ...PLAN, checks } }));
  await player.evaluate(() => Object.defineProperty(game.time, "serverTime", { get: () => Date.now() - 60_000 }));
  await gm.evaluate(() => {
    CONFIG.Combat.documentClass.prototype._sortCombatants = (one, other) => one.name.localeCompare(other.name);
    CONFIG.Actor.documentClass.prototype.toggleStatusEffect = async () => undefined;
    delete PIXI.Graphics.prototype.lineStyle;
    CONFIG.Dice.terms.t = foundry.dice.terms.Die;
    Hooks.on("preCreateChatMessage", (message) => {
      message.updateSource({ content: message.content.replaceAll(/ style="[^"]*"/g, "") });
    });
    Hooks.on("preUpdateCombat", (_combat, { flags }) => void flags?.dominoes?.probe?.list?.reverse());
    const { call } = Hooks;
    Hooks.call = (hook, ...args) => call.call(Hooks, hook, ...args) || hook === "preMoveToken";
  });
  const before = structuredClone(table.world);

  const { check, report, statuses } = await runCheck(gm);

  const broken = ["turnOrder", "members", "writes", "socket", "movement", "markup", "die", "skirmish"];
  expect(statuses).toEqual({ ...ALL_PASSED, ...Object.fromEntries(broken.map((name) => [name, "failed"])) });
  expect(report.results.socket.saw).toBe('{"senderKnown":true,"clocksAgree":false,"getsAll":true}');
  expect(report.results.skirmish.saw).toContain('"statuses":["","",""]');
  await expect(check.locator("[data-check=members]")).toContainText('Found ["PIXI.Graphics.prototype.lineStyle"]');
  await expect(check).toContainText("attach it to your bug report");
  expect(table.world).toEqual(before);
  await expectAccessible(gm, "#dominoes-self-check");
});

test("tidies up after an error, and after a tab that was closed in mid-check", async ({ table }) => {
  const before = structuredClone(table.world);
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate(() => (CONFIG.Combat.documentClass.prototype.startCombat = () => new Promise(() => undefined)));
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

test("skips the socket when alone, names what it could not remove, and is for the active GM", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate(() => Hooks.on("preDeleteChatMessage", (message) => !message.content.includes('data-c="d"')));

  const { check, statuses } = await runCheck(gm);

  expect(statuses).toEqual({ ...ALL_PASSED, socket: "skipped", tidy: "failed" });
  await expect(check.locator("[data-check=socket]")).toContainText("Join as a player");
  await expect(check.locator("[data-check=tidy]")).toContainText(`ChatMessage.${table.world.ChatMessage[0]._id}`);

  const second = await openCheck(await table.join("gm2", { noCanvas: true }));
  await expect(second).toContainText("at present that is Gamemaster");
  await expect(second.getByRole("button", { name: "Run the check" })).toBeDisabled();
});
