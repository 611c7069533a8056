import { openSavedGames, seedDice } from "../faults/games.ts";
import { idOf, SPACE } from "../skirmish/field.ts";
import { aimAll, fullTable, moveOn, startFull } from "../skirmish/full-table.ts";
import { expect } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

/** Two ruins, out of every line of fire. In grid spaces. */
const WALLS = [
  [2, 2, 5, 2],
  [2, 2, 2, 5],
  [5, 2, 5, 3],
  [25, 16, 28, 16],
  [28, 16, 28, 19],
  [25, 19, 28, 19],
];

function withRuins(world: Picture["world"]): Picture["world"] {
  const walls = WALLS.map((ends, index) => ({ _id: idOf("w", `ruin${index}`), c: ends.map((end) => end * SPACE) }));
  return { ...world, Scene: [{ ...world.Scene[0], walls }] };
}

export const REPLAY_PICTURES: Record<string, Picture> = {
  replay: {
    world: withRuins(fullTable()),
    async stage(table) {
      const page = await sit(table, "gm");
      await startFull(page);
      await aimAll(page);
      await seedDice(page, 1234);
      await moveOn(page);
      await (await openSavedGames(page)).getByRole("button", { name: "Watch", exact: true }).click();
      const window = page.locator("#dominoes-replay");
      const slider = window.getByRole("slider");
      const tiles = window.locator(".dominoes-replay-tiles");
      await expect(slider).toBeVisible();
      for (let step = Number(await slider.getAttribute("max")); step > 0; step--) {
        await slider.fill(String(step));
        await expect(slider).toHaveAttribute("aria-valuetext", new RegExp(`^Step ${step + 1} `));
        if (await tiles.filter({ hasText: "Bren" }).count()) break;
      }
      await slider.blur();
      return { page, clip: await window.boundingBox() };
    },
  },
};
