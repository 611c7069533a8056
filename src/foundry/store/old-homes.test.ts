import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { recordOf } from "../../referee/archive.ts";
import { Reader, readStored } from "../../referee/reader.ts";
import { orders } from "../../rules/orders/game.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import { synergy } from "../../rules/synergy/game.ts";
import { entryOf, journalStore } from "./journal-store.ts";
import { isOldHome, leaveOldHomes, OldStore } from "./old-homes.ts";

vi.mock("../text.ts", () => ({ t: (key) => key, notMade: (type) => new Error(type) }));
vi.mock("../compat.ts", () => ({ dotted: (data) => data }));
vi.mock("../folders.ts", () => ({ folderFor: async () => null }));
vi.mock("../flags.ts", () => ({
  flagOf: (document, key) => key.split(".").reduce((at, step) => at?.[step], document.flags?.dominoes),
  writeFlags: (document, _changes, [key]) => document.write(() => Reflect.deleteProperty(document.flags.dominoes, key)),
}));
afterEach(() => vi.unstubAllGlobals());

const RULES = { skirmish, synergy, orders };
const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));

/** Opens a saved world. Once `writes` writes have been made, the tab is dead and every other one fails. */
function openWorld({ Combat, JournalEntry }) {
  const line = { writes: Infinity };
  const write = async (change: () => unknown) => {
    if (line.writes-- <= 0) throw new Error("crash");
    change();
  };
  const collection = (list) => Object.assign(list, { get: (id) => list.find((each) => each._id === id) });
  const [combats, journal] = [collection([]), collection([])];
  const add = (list, documentName, source) => {
    const document = {
      ...source,
      id: source._id,
      documentName,
      pages: collection([...(source.pages ?? [])]),
      write,
      toObject: () => source,
      delete: () => write(() => list.splice(list.indexOf(document), 1)),
    };
    list.push(document);
  };
  for (const source of Combat) add(combats, "Combat", source);
  for (const source of JournalEntry) add(journal, "JournalEntry", source);
  const create = (source) => write(() => add(journal, "JournalEntry", structuredClone(source)));
  vi.stubGlobal("game", { combats, journal, i18n: { lang: "en" } });
  vi.stubGlobal("JournalEntry", { implementation: { create } });
  return { line, homes: () => [...combats, ...journal].filter(isOldHome), combats, journal };
}

const gameIn = (home) => home.flags.dominoes.table;

async function upgrade(homes) {
  for (const { id, game } of homes.map(gameIn)) {
    if (!entryOf(id)) await new OldStore(id, RULES[game]).move();
    await leaveOldHomes(id);
  }
}

function recordIn({ id, game }) {
  const store = entryOf(id) ? journalStore(id) : new OldStore(id, RULES[game]);
  return recordOf(RULES[game], new Reader(RULES[game]).read(readStored(store.read()) as never), store.batches());
}

test.each(["world-format-1", "past-games-format-1"])(
  "a crash at any write of upgrading %s loses nothing",
  async (name) => {
    for (let writes = 0, crashed = true; crashed; writes++) {
      const { world, shown, records } = fixture(name);
      const { line, homes, journal } = openWorld(world);
      const games = homes().map(gameIn);
      const expectWhole = () => {
        for (const each of games) expect(recordIn(each)).toMatchObject(records?.[each.game] ?? shown[each.game].record);
      };
      line.writes = writes;
      await upgrade(homes()).catch((error) => expect(error.message).toBe("crash"));
      crashed = line.writes < 0;
      expectWhole();
      line.writes = Infinity;
      await upgrade(homes());
      expectWhole();
      expect([games.length, homes().length, journal.length]).toEqual([3, 0, 3]);
      if (!crashed) expect(writes).toBeGreaterThanOrEqual(6);
    }
  },
);

test("of an encounter and its copy, the one that was played longer is the game, and both become ordinary", async () => {
  const { world } = fixture("world-format-1");
  const [original] = world.Combat;
  const { table } = original.flags.dominoes;
  const head = JSON.parse(table.books[table.claim].head);
  const books = { [table.claim]: { followed: 0, head: JSON.stringify({ ...head, seq: head.seq - 1 }) } };
  world.Combat.unshift({ ...original, _id: "copy", flags: { dominoes: { table: { ...table, books } } } });
  const { homes } = openWorld(world);
  await upgrade(homes());
  expect(journalStore(table.id).read()).toMatchObject({ combat: original._id });
  expect(homes()).toEqual([]);
});
