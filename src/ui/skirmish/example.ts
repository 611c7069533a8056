import { scenery, stageExample } from "../../foundry/example.ts";
import { setupOf } from "../../foundry/skirmish/start.ts";
import { startTable } from "../../foundry/tables.ts";
import { t, warn } from "../../foundry/text.ts";
import { isRefusal } from "../../rules/game.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import { skirmishMode } from "./mode.ts";

const INCH = 100;
const SIDES = [
  { id: "gray", color: "#a4b0c0", places: { A: [7, 2], B: [6.5, 7.5], C: [7.5, 4.7] } },
  { id: "white", color: "#f4f1e8", places: { D: [13, 1], E: [14, 3.3], F: [13.5, 5.7], G: [12.5, 8.2] } },
];

/** In the worked example gray has won the first move, so the draw is repeated until it has. */
const grayFirst: typeof skirmish.start = (setup, context) => {
  const started = skirmish.start(setup, context);
  return isRefusal(started) || skirmish.view(started.state, context.by).side === "gray"
    ? started
    : grayFirst(setup, context);
};

export async function loadExample(): Promise<void> {
  const { combat, draft } = await stageExample({
    game: "skirmish",
    scene: {
      name: t("DOMINOES.skirmish.example.scene"),
      width: 16 * INCH,
      height: 10 * INCH,
      grid: { type: CONST.GRID_TYPES.GRIDLESS, size: INCH, distance: 1, units: t("DOMINOES.skirmish.example.units") },
      drawings: [
        scenery("r", [0, 0, 1600, 1000], "#566f42"),
        scenery("r", [1000, 0, 130, 1000], "#8d7d5a"),
        scenery("e", [420, 330, 240, 200], "#3c5631"),
        scenery("e", [340, 430, 200, 190], "#33492b"),
        scenery("e", [1400, 760, 180, 170], "#3c5631"),
        scenery("e", [60, 60, 420, 200], "#4d7385"),
      ],
    },
    sides: SIDES.map(({ id, color, places }) => ({
      id,
      color,
      name: t(`DOMINOES.skirmish.example.${id}`),
      tokens: Object.entries(places).map(([name, [x = 0, y = 0]]) => ({
        name,
        x: x * INCH,
        y: y * INCH,
        lockRotation: true,
        texture: { src: "modules/dominoes/assets/tokens/figure.svg", tint: color },
        flags: { dominoes: { side: t(`DOMINOES.skirmish.example.${id}`), profile: { move: 4 } } },
      })),
    })),
  });
  const setup = setupOf(draft, combat);
  const figures = setup.figures.map((figure) => (figure.name === "G" ? { ...figure, pinned: true } : figure));
  const table = await startTable({ ...skirmishMode, game: { ...skirmish, start: grayFirst } }, combat, {
    ...setup,
    figures,
  });
  if (isRefusal(table)) warn(table);
}
