import "../../../tests/lang/host.ts";
import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { readable } from "../../foundry/registry.ts";
import { t } from "../../foundry/text.ts";
import { refuse } from "../../rules/game.ts";
import { action, gameApi } from "./calls.ts";
import { publishApi } from "./publish.ts";

const rules = { name: "chess" };
const open = vi.fn();
const warn = vi.fn();
const api = gameApi(rules, { open }, ({ view }) => view);
const move = action(rules, { square: v.string() }, ({ turn }, { square }) =>
  square === "a1" ? refuse("taken") : { do: "move", turn, square },
);

function start(id, more = {}) {
  const running = { id, rules, open: true, combat: { id }, view: { id, turn: 3 }, secrets: {}, warn: vi.fn(), ...more };
  readable.set(id, running);
  return running;
}

beforeEach(() => {
  vi.clearAllMocks();
  readable.clear();
  Object.assign(globalThis, { ui: { combat: { viewed: null }, notifications: { warn } } });
  Object.assign(game, { combats: new Map(), user: { isGM: true } });
});

test("a call is about the named encounter, or else the viewed one, or else the latest game", () => {
  for (const id of ["first", "second", "third"]) start(id);
  expect(api.table().id).toBe("third");
  ui.combat.viewed = { id: "second" };
  expect(api.table().id).toBe("second");
  expect(api.table({ combat: { id: "first" } }).id).toBe("first");
  expect(api.table({ combat: { id: "other" } })).toBeNull();
});

test("a caller gets a copy of the view", () => {
  const running = start("first");
  api.table().turn = 99;
  expect(running.view.turn).toBe(3);
});

test("an action adds the preconditions from the view, and a refused one is not sent", async () => {
  const running = start("first", { send: vi.fn(async () => true) });
  expect([await move({ square: "e4" }), await move({ square: "a1" })]).toEqual([true, false]);
  expect(running.send.mock.calls).toEqual([[{ do: "move", turn: 3, square: "e4" }]]);
  expect(running.warn.mock.calls).toEqual([[refuse("taken")]]);
});

test("an action is made from the view that the keys on their way open", async () => {
  const running = start("first", { secrets: { seeking: true }, send: vi.fn(async () => true) });
  running.awaitKeys = async () => {
    await Promise.resolve();
    running.view = { turn: 4 };
  };
  await move({ square: "e4" });
  expect(running.send.mock.calls).toEqual([[{ do: "move", turn: 4, square: "e4" }]]);
});

test.each([{}, { square: 4 }, { square: "e4", sqare: "e5" }])("the bad argument %j throws", async (request) => {
  start("first");
  await expect(move(request)).rejects.toThrow(/square|sqare/);
});

test("with no game running, each call says so", async () => {
  expect([await move({ square: "e4" }), await api.undo(), api.record()]).toEqual([false, false, null]);
  expect(warn.mock.calls.map(([text]) => text)).toEqual(Array(3).fill(t("DOMINOES.api.noGame")));
});

test("with no game running, the named encounter is opened for set-up", () => {
  const combat = { id: "first" };
  game.combats.set("first", combat);
  api.open({ combat });
  expect(open.mock.calls).toEqual([[combat]]);
});

test("any game that is handed over is published by its name, and a GM can load its example", async () => {
  const module = {};
  const load = vi.fn();
  Object.assign(game, { modules: new Map([["dominoes", module]]) });
  publishApi([{ outline: rules, api }], { loadExample: load });
  expect(module.api.chess).toBe(api);

  await module.api.loadExample("chess");
  await expect(module.api.loadExample("go")).rejects.toThrow(TypeError);
  game.user.isGM = false;
  await module.api.loadExample("chess");
  expect(load.mock.calls).toEqual([["chess"]]);
});
