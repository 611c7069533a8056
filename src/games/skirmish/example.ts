import { ground, stageExample, type Example } from "../../foundry/example.ts";
import { setupOf } from "./documents/start.ts";
import { startGame } from "../../foundry/lifecycle.ts";
import { t, warn } from "../../foundry/text.ts";
import { figureImage, type Frame } from "../../rules/forces/art.ts";
import { isRefusal } from "../../rules/game.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import { skirmishAdapter } from "./adapter.ts";

const FIELD = { width: 1600, height: 1000 };

type Places = Record<string, [x: number, y: number]>;

function side(id: string, name: string, color: string, frame: Frame, places: Places): Example["sides"][number] {
  const tokens = Object.entries(places).map(([figure, [x, y]]) => ({
    name: figure,
    displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
    x,
    y,
    lockRotation: true,
    texture: { src: figureImage("plain", frame), tint: color },
    flags: { dominoes: { side: name, profile: { move: 4 } } },
  }));
  return { id, name, color, tokens };
}

function workedExample(): Example {
  const gray: Places = { A: [700, 200], B: [650, 750], C: [750, 470] };
  const white: Places = { D: [1300, 100], E: [1400, 330], F: [1350, 570], G: [1250, 820] };
  return {
    game: "skirmish",
    scene: {
      name: t("DOMINOES.skirmish.example.scene"),
      ...FIELD,
      grid: { type: CONST.GRID_TYPES.GRIDLESS, size: 100, distance: 1, units: t("DOMINOES.skirmish.example.units") },
      drawings: [ground({ ...FIELD, picture: "modules/dominoes/assets/skirmish/field.svg" })],
    },
    sides: [
      side("gray", t("DOMINOES.skirmish.example.gray"), "#a4b0c0", "round", gray),
      side("white", t("DOMINOES.skirmish.example.white"), "#f4f1e8", "square", white),
    ],
  };
}

/** In the worked example gray has won the first move, so the draw is repeated until it has. */
const grayFirst: typeof skirmish.start = (setup, context) => {
  const started = skirmish.start(setup, context);
  if (isRefusal(started) || skirmish.view(started.state, context.by).side === "gray") return started;
  return grayFirst(setup, context);
};

export async function loadExample(): Promise<void> {
  const { combat, draft } = await stageExample(workedExample());
  const setup = setupOf(draft, combat);
  const figures = setup.figures.map((figure) => (figure.name === "G" ? { ...figure, pinned: true } : figure));
  const adapter = { ...skirmishAdapter, game: { ...skirmish, start: grayFirst } };
  const running = await startGame(adapter, combat, { ...setup, figures });
  if (isRefusal(running)) warn(running);
}
