import { bar, button, expectBound, likely, skipToNextBound } from "../orders/battle.ts";
import { loadFullBattle, showWholeField } from "../orders/full-field.ts";
import { boxSelect, hoverToken } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

export const MANEUVER_PICTURES: Record<string, Picture> = {
  maneuvers: {
    world: undefined,
    async stage(table) {
      const gm = await sit(table, "gm", { noCanvas: true });
      await loadFullBattle(gm);
      await skipToNextBound(gm);
      const page = await sit(table, "player1");
      await showWholeField(page);
      await expectBound(page, 1, "Romans");
      await boxSelect(page, ["Hastati", "Legion 2"]);
      await likely(page, "wheel").click();
      await button(bar(page), "Cancel").waitFor();
      await hoverToken(page, { x: 700, y: 450 });
      return { page, clip: { x: 170, y: 296, width: 850, height: 472 } };
    },
  },
};
