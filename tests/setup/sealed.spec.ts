import { readFileSync } from "node:fs";
import { unpack } from "../../src/referee/packing.ts";
import { bar, button } from "../skirmish/field.ts";
import { expect, test } from "../table.ts";

const BRIEFING = "The ford is mined.";

test("a set-up's briefing is sealed while its game runs, and a rematch then needs no key", async ({ table }) => {
  const bearers = () => ["Scene", "Combat", "JournalEntry"].flatMap((type) => table.world[type]);
  const inTheClear = () =>
    bearers()
      .flatMap(({ flags }) => flags?.dominoes ?? [])
      .flatMap(({ draft, opening }) => draft ?? (opening ? unpack(opening) : []))
      .map((text) => text.includes(BRIEFING));
  const file = JSON.parse(readFileSync("assets/scenarios/lesson.json", "utf8"));
  file.sides[0].briefing = BRIEFING;
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate((given) => game.modules.get("dominoes").api.loadScenario(given), file);
  expect(inTheClear()).toEqual([false, false, false]);

  await bar(gm).locator("[data-drawer=sides]").click();
  await bar(gm).locator("[data-action=concede][data-side=watch]").click();
  await gm.locator("dialog [data-action=yes]").click();
  await expect.poll(inTheClear).toEqual([true, true, true]);

  await gm.evaluate(() => {
    for (const item of Object.keys(localStorage)) if (item.startsWith("dominoes.")) localStorage.removeItem(item);
  });
  await table.reload(gm);
  await button(gm, "Play again").click();
  await expect.poll(inTheClear).toEqual([false, false, true, false]);
  await bar(gm).getByRole("button", { name: "Mission", exact: true }).click();
  await expect(bar(gm)).toContainText(BRIEFING);
});
