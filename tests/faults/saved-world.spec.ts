import { readFileSync } from "node:fs";
import { replay } from "../../src/rules/records/replay.ts";
import { asStorage } from "../secrets/keys.ts";
import { foundIn, laidOpen, placesOf } from "../secrets/reading.ts";
import { entriesOf } from "../stored.ts";
import { expect, test } from "../table.ts";
import { call, caughtUp, downloaded, GAMES, NO_MAP, openSavedGames, playOn, playToReveal } from "./games.ts";

// The fixtures are what users have stored. Never make one again: a new format gets a file of its own beside them.
const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));

/** The documents that still hold something of format 1. */
const oldHomes = ({ world }) =>
  [...world.Combat, ...world.JournalEntry].filter(
    ({ flags }) => flags?.dominoes?.table?.format === 1 || flags?.dominoes?.batches,
  );

for (const format of [1, 2, 3]) {
  test.describe(() => {
    const { world, shown, keys = {} } = fixture(`world-format-${format}`);
    const returning = (seat: string) => ({ ...NO_MAP, settings: asStorage(keys[seat] ?? []) });
    const { text } = shown.orders.table.units.find(({ order }) => order).order;
    test.use({ world });

    const tag = format === 1 ? "@both" : "@both-long";
    test(`a world saved in format ${format} opens whole, and its three games go on ${tag}`, async ({ table }) => {
      const players = [
        await table.join("player1", returning("player1")),
        await table.join("player2", returning("player2")),
      ];
      for (const name of GAMES) expect(await call(players[0], `${name}.table`), `${name} with no GM`).not.toBeNull();
      const gm = await table.join("gm", returning("gm"));
      for (const name of GAMES) {
        await expect.poll(() => call(gm, `${name}.table`), name).toMatchObject(shown[name].table);
        const { steps, ...setup } = shown[name].record;
        const record = await call(gm, `${name}.record`);
        // The referee may already have added where the figures stand.
        expect({ ...record, steps: record.steps.slice(0, steps.length) }, name).toMatchObject({ ...setup, steps });
      }
      await expect.poll(() => oldHomes(table)).toEqual([]);

      await expect.poll(() => placesOf(laidOpen(table.world), [text]), "the written order is sealed").toEqual([]);
      await table.reload(players[0]);
      await expect.poll(async () => foundIn(await call(players[0], "orders.table"), [text])).toEqual([text]);

      for (const name of GAMES) {
        expect(await call(gm, `${name}.undo`), name).toBe(true);
        expect(await call(gm, `${name}.table`), name).not.toMatchObject(shown[name].table);
      }
      await playToReveal(table, players);
      await playOn(table, players);
      await caughtUp(table, [gm]);
      for (const name of GAMES) {
        expect(replay(JSON.stringify(await call(gm, `${name}.record`))), name).toHaveProperty("output");
      }
    });
  });
}

test.describe(() => {
  const { world, records } = fixture("past-games-format-1");
  test.use({ world });

  test("past games of format 1 keep their records", async ({ table }) => {
    const gm = await table.join("gm", NO_MAP);
    await expect.poll(() => oldHomes(table)).toEqual([]);
    const window = await openSavedGames(gm);
    await expect(window.getByRole("rowheader")).toHaveCount(3);
    for (const name of GAMES) {
      expect(entriesOf(table, name), name).toHaveLength(1);
      const row = window.getByRole("row", { name: new RegExp(`^${name}`, "i") });
      const record = JSON.parse(await downloaded(gm, () => row.getByRole("button", { name: "Record" }).click()));
      const { steps } = records[name];
      expect({ ...record, steps: record.steps.slice(0, steps.length) }, name).toMatchObject(records[name]);
    }
  });
});
