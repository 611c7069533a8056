import { downloaded, openSavedGames, seedDice } from "../faults/games.ts";
import { aimAll, fullTable, moveOn, startFull } from "../skirmish/full-table.ts";
import { sit, type Picture } from "./picture.ts";

export const REPORT_PICTURES: Record<string, Picture> = {
  report: {
    world: fullTable(),
    async stage(table) {
      const gm = await sit(table, "gm", { noCanvas: true });
      await startFull(gm);
      await aimAll(gm);
      await seedDice(gm, 1234);
      await moveOn(gm);
      const button = (await openSavedGames(gm)).getByRole("button", { name: "Web page" });
      const html = await downloaded(gm, () => button.click());
      await gm.setViewportSize({ width: 1200, height: 1500 });
      await gm.setContent(html);
      return { page: gm };
    },
  },
};
