import { readFileSync } from "node:fs";
import { replay } from "../../src/rules/records/replay.ts";
import { expect, test } from "../table.ts";
import { call, caughtUp, GAMES, NO_MAP, playOn, playToReveal } from "./games.ts";

// The fixture is what users have stored. Never make it again: a new format gets a file of its own beside it.
const { world, shown } = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));

test.use({ world });

test("a world saved in format 1 opens whole, and its three games go on @both", async ({ table }) => {
  const [gm, ...players] = await Promise.all(
    (["gm", "player1", "player2"] as const).map((seat) => table.join(seat, NO_MAP)),
  );
  for (const name of GAMES) {
    expect(await call(gm, `${name}.table`), name).toMatchObject(shown[name].table);
    expect(await call(gm, `${name}.record`), name).toMatchObject(shown[name].record);
  }
  for (const name of GAMES) {
    expect(await call(gm, `${name}.undo`), name).toBe(true);
    expect(await call(gm, `${name}.table`), name).not.toMatchObject(shown[name].table);
  }
  await playToReveal(table, players);
  await playOn(table, players);
  await caughtUp(table, [gm]);
  for (const name of GAMES)
    expect(replay(JSON.stringify(await call(gm, `${name}.record`))), name).toHaveProperty("output");
});
