import { battlefield, begin, idOf } from "../skirmish/field.ts";
import { clickToken, expect, hoverToken } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

const area = (name: string, kind: string, shape: object) => ({
  name,
  shapes: [shape],
  flags: { dominoes: { area: { kind } } },
});

const world = battlefield(
  {
    Red: { seat: "player1", figures: { Scout: { at: [4, 3], move: 4 }, Gunner: { at: [2, 7] } } },
    Blue: { seat: "player2", figures: { Sentry: { at: [11, 3] }, Sniper: { at: [12, 7] } } },
  },
  {
    scene: {
      walls: [{ _id: idOf("w", "low"), c: [1100, 100, 1100, 500], sight: 0 }],
      regions: [
        area("Marsh", "rough", { type: "polygon", points: [540, 130, 830, 70, 940, 330, 830, 640, 560, 560] }),
        area("Copse", "cover", { type: "ellipse", x: 1270, y: 770, radiusX: 260, radiusY: 190 }),
      ],
    },
  },
);

export const TERRAIN_PICTURES: Record<string, Picture> = {
  terrain: {
    world,
    async stage(table) {
      await begin(await sit(table, "gm", { noCanvas: true }));
      const page = await sit(table, "player1");
      await clickToken(page, "Scout");
      await hoverToken(page, "Sentry");
      await expect(page.locator("#dominoes-odds")).toContainText("low wall");
      return { page, clip: { x: 120, y: 128, width: 886, height: 552 } };
    },
  },
};
