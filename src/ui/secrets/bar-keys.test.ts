import { words } from "../../../tests/lang/host.ts";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readable } from "../../foundry/registry.ts";
import { renderTemplate } from "../../foundry/text.ts";
import { BarKeys } from "./bar-keys.ts";

const red = {
  side: "red",
  name: "Red",
  needed: true,
  briefing: false,
  damaged: false,
  holders: ["ann", "bob", "deleted"],
};
const briefing = { ...red, needed: false, briefing: true };

function barOf(standing, { isGM = true, inPlay = true } = {}) {
  Object.assign(game, { user: { isGM } });
  const running = { id: "battle", inPlay, secrets: { locked: [], seeking: false, alone: [], ...standing } };
  readable.set(running.id, running);
  const keys = new BarKeys(() => running, vi.fn());
  const text = async () => words(await renderTemplate("secrets/notice", { keys: keys.context() }));
  return { keys, secrets: running.secrets, text, offer: () => keys.context().offer };
}

beforeEach(() => {
  const items = new Map();
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", { getItem: (name) => items.get(name) ?? null, setItem: items.set.bind(items) });
  const users = new Map(Object.entries({ ann: { name: "Ann" }, bob: { name: "Bob" } }));
  Object.assign(game, { users, world: { id: "club" } });
});
afterEach(() => void vi.useRealTimers());

test("nothing shows while a key is on its way, and a notice stays while it is asked for again", async () => {
  const { secrets, text } = barOf({ locked: [red, briefing], seeking: true });
  expect(await text()).toBe("");
  secrets.seeking = false;
  expect(await text()).toMatch(/^The secrets of Red are locked.* Ann or Bob can supply.* afresh Load a recovery file/);
  expect(await text()).not.toContain("briefing");
  secrets.seeking = true;
  expect(await text()).toMatch(/Red are locked.*Asking…/);
});

test("a player gets none of the GM's buttons, and no offer", async () => {
  const { text, offer } = barOf({ locked: [red], alone: [red] }, { isGM: false });
  expect(await text()).not.toMatch(/Start that side|Load a recovery/);
  vi.runAllTimers();
  expect(offer()).toBeNull();
});

test("no key is asked for when what is stored was changed", async () => {
  const text = await barOf({ locked: [{ ...red, damaged: true }] }).text();
  expect(text).toMatch(/have been changed.*Start that side afresh$/);
});

test("the notice of a briefing can be put away, but not that of orders", async () => {
  const { keys, secrets, text } = barOf({ locked: [briefing] });
  expect(await text()).toMatch(/the game can go on.*Go on without it$/);
  expect(await text()).not.toContain("afresh");
  keys.actions.dismissLocked();
  expect(await text()).toBe("");
  expect(await barOf({ locked: [briefing] }).text(), "after a reload").toBe("");
  secrets.locked = [red];
  expect(await text()).not.toContain("Go on without it");
});

test("nothing is said of a side that holds no tiles, or of a briefing once the game is over", async () => {
  expect(await barOf({ locked: [briefing] }, { inPlay: false }).text()).toBe("");
  expect(await barOf({ locked: [{ ...red, needed: false }] }).text()).toBe("");
});

test("a file is offered after the players have had their time, and not again once it is declined", () => {
  const { keys, offer } = barOf({ alone: [red] });
  expect(offer()).toBeNull();
  vi.runAllTimers();
  expect(offer()).toBe("row");
  keys.actions.declineKeys();
  expect(offer()).toBe("button");

  const reloaded = barOf({ alone: [red] });
  reloaded.offer();
  vi.runAllTimers();
  expect(reloaded.offer()).toBe("button");
});

test("a briefing alone gets a quiet button, and a key that a player has fetched gets nothing", () => {
  const { secrets, offer } = barOf({ alone: [red, briefing] });
  offer();
  secrets.alone = [briefing];
  vi.runAllTimers();
  expect(offer()).toBe("button");
  secrets.alone = [];
  expect(offer()).toBeNull();
});
