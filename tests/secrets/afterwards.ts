import { replay } from "../../src/rules/records/replay.ts";
import { downloaded, NO_MAP, openSavedGames } from "../faults/games.ts";
import { entryOf } from "../stored.ts";
import { expect, type Table } from "../table.ts";
import { laidOpen, wordsIn } from "./reading.ts";
import type { Watched } from "./wire.ts";

/** Once everyone has left a finished game, a GM in a new browser fetches its record and its report. */
export async function readAfresh(table: Table, { gm, owner, enemy }: Watched, name: string) {
  const boxes = () => [...wordsIn(laidOpen(entryOf(table, name)))].filter(({ path }) => path.endsWith(".box"));
  await expect.poll(() => boxes().length, "boxes that are still sealed").toBe(0);
  await Promise.all([gm, owner, enemy].map((page) => page.goto("about:blank")));

  const newcomer = await table.join("gm2", NO_MAP);
  const row = (await openSavedGames(newcomer)).getByRole("row", { name: new RegExp(`^${name}`, "i") });
  const record = await downloaded(newcomer, () => row.getByRole("button", { name: "Record" }).click());
  expect(replay(record)).toHaveProperty("output");
  await row.getByRole("button", { name: "Report" }).click();
  const report = () =>
    table.world.JournalEntry.at(-1)
      .pages.flatMap(({ text }) => text?.content ?? [])
      .join("");
  await expect.poll(report).toContain("dominoes");
  return { record: JSON.parse(record), report: report() };
}
