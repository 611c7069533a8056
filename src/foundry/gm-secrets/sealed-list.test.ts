import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { cipherWith } from "../../referee/secrets/cipher.ts";
import { boxesInSettings, sealedIn } from "./boxes.ts";
import { SealedList } from "./sealed-list.ts";
import { worldStanding } from "./vault.ts";

/** `keys` is the keyring of the browser that is in use. */
const browser = vi.hoisted(() => ({ keys: new Map() }));

vi.mock("../tab.ts", () => ({ tab: { keys: { all: () => [] } }, listen: () => undefined }));
vi.mock("../keys.ts", () => ({
  keyring: {
    get: (id) => browser.keys.get(id),
    all: () => [...browser.keys.values()],
    put: (key) => browser.keys.set(key.id, key),
  },
  loadCipher: async () => cipherWith((count) => crypto.getRandomValues(new Uint8Array(count))),
  onKeysAdded: () => undefined,
}));

const list = new SealedList("synergyEvents", v.array(v.string()), (lists) => lists.flat());
const write = (...items) => list.save(items, list.read());
let settings;

beforeEach(() => {
  browser.keys = new Map();
  settings = { synergyEvents: "[]", synergyStakes: "[]", gms: "{}" };
  const users = ["gm", "other"].map((id) => ({ id, isGM: true }));
  vi.stubGlobal("game", {
    world: { id: "w" },
    users,
    user: users[0],
    settings: {
      get: (_scope, key) => settings[key],
      set: async (_scope, key, value) => Reflect.set(settings, key, value),
    },
  });
});

test("the stored list tells neither its texts nor how many there are, and a player's tab opens nothing", async () => {
  await write("bell");
  const { length } = settings.synergyEvents;
  await write("bell", "A dragon wakes under the hill.", "drums");
  expect(settings.synergyEvents).toHaveLength(length);
  expect(settings.synergyEvents).not.toContain("dragon");
  expect(list.read().items).toHaveLength(3);
  game.user = { id: "ann", isGM: false };
  expect(list.read().items).toEqual([]);
});

test("two GMs who each make a key and save lose nothing, and the next save makes one box of both", async () => {
  const [first, blank] = [browser.keys, list.read()];
  await list.save(["bell"], blank);
  browser.keys = new Map();
  await list.save(["drums"], blank);
  expect(list.read().items).toEqual(["drums"]);
  expect(worldStanding(boxesInSettings())).toMatchObject({ missing: true, alone: true, holders: ["other"] });
  browser.keys = new Map([...first, ...browser.keys]);
  await write(...list.read().items, "horn");
  expect([list.read().items, sealedIn("synergyEvents").boxes.length]).toEqual([["bell", "drums", "horn"], 1]);
});

test("a box from another setting is damaged, and stays until the GM discards it", async () => {
  await new SealedList("synergyStakes", v.array(v.string()), (lists) => lists.flat()).save(["drums"], list.read());
  settings.synergyEvents = settings.synergyStakes;
  await write("bell");
  expect([list.read().items, worldStanding(boxesInSettings()).damaged]).toEqual([["bell"], true]);
  await list.discardLocked();
  expect([list.read().items, worldStanding(boxesInSettings()).damaged]).toEqual([["bell"], false]);
});

test("the key of a user who is a GM no longer opens nothing that is saved afterwards", async () => {
  await write("bell");
  const theirs = new Map(browser.keys);
  settings.gms = JSON.stringify({ gm: null, other: 1_000 });
  await write("bell", "drums");
  browser.keys = theirs;
  expect(list.read().items).toEqual([]);
});
