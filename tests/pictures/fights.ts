import { loadLines, showLines } from "../orders/lines.ts";
import { hoverToken } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

export const FIGHT_PICTURES: Record<string, Picture> = {
  fight: {
    world: {},
    async stage(table) {
      const gm = await sit(table, "gm", { noCanvas: true });
      const page = await sit(table, "player1");
      await loadLines(gm);
      await showLines(page);
      await hoverToken(page, "Principes");
      return { page, clip: { x: 100, y: 136, width: 922, height: 632 } };
    },
  },
};
