import type { Page } from "@playwright/test";
import { seedDice } from "../faults/games.ts";
import { showWholeMap } from "../skirmish/full-table.ts";
import { sit, type Picture } from "./picture.ts";
import { showFrames } from "./show.ts";

const TURN = 1;

/** Starts a scenario from the gallery with the module on every side, going step by step. */
async function watch(gm: Page, name: string) {
  await gm.evaluate(() => game.settings.set("dominoes", "opponentPace", "step"));
  await gm.getByLabel("Show the scenarios").click();
  await gm.getByRole("button", { name: `Play with others: ${name}` }).click();
  await gm.getByRole("button", { name: "Start the game" }).waitFor();
  for (const box of await gm.getByRole("checkbox", { name: "The module" }).all()) {
    await box.check();
  }
  await seedDice(gm, 1234);
  await gm.getByRole("button", { name: "Start the game" }).click();
  await gm.locator("#dominoes-skirmish").waitFor();
}

/** Steps on until the tiles of a turn are all laid. */
function playUpTo(gm: Page, turn: number) {
  return gm.waitForFunction(
    (last) => {
      const { turn, phase } = game.modules.get("dominoes").api.skirmish.table();
      if (turn === last && phase === "reveal") return true;
      document.querySelector<HTMLElement>("#dominoes-skirmish [data-action=step]")?.click();
      return false;
    },
    turn,
    { polling: 250, timeout: 240_000 },
  );
}

export const BOOK_PICTURES: Record<string, Picture> = {
  "harrow-mill": {
    world: {},
    animated: true,
    async stage(table) {
      const gm = await sit(table, "gm", { noCanvas: true });
      await watch(gm, "Harrow Mill");
      await playUpTo(gm, TURN);
      const page = await sit(table, "player1", { quality: "plain" });
      await showWholeMap(page);
      const frames = showFrames(page, gm.getByRole("button", { name: "Step", exact: true }));
      return { page, clip: { x: 90, y: 56, width: 932, height: 626 }, frames };
    },
  },
};
