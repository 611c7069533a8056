import { playExample } from "../../foundry/scenario/example.ts";
import { t } from "../../foundry/text.ts";
import { figureImage } from "../../rules/forces/art.ts";
import { isRefusal } from "../../rules/game.ts";
import type { ScenarioFile } from "../../rules/scenario/schema.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import { skirmishAdapter } from "./adapter.ts";
import { skirmishStarter } from "./documents/start.ts";

const COLORS = { gray: "#a4b0c0", white: "#f4f1e8" };
const GRAY = { side: "gray", image: figureImage("plain", "round"), tint: COLORS.gray, move: 4 };
const WHITE = { side: "white", image: figureImage("plain", "square"), tint: COLORS.white, move: 4 };

function text(key: string): string {
  return t(`DOMINOES.skirmish.example.${key}`);
}

function workedExample(): ScenarioFile {
  return {
    format: 1,
    game: "skirmish",
    name: text("scene"),
    map: {
      width: 1600,
      height: 1000,
      grid: { size: 100, units: text("units") },
      picture: "modules/dominoes/assets/skirmish/field.svg",
    },
    sides: Object.entries(COLORS).map(([id, color]) => ({ id, name: text(id), color })),
    figures: [
      { ...GRAY, name: "A", x: 750, y: 250 },
      { ...GRAY, name: "B", x: 700, y: 800 },
      { ...GRAY, name: "C", x: 800, y: 520 },
      { ...WHITE, name: "D", x: 1350, y: 150 },
      { ...WHITE, name: "E", x: 1450, y: 380 },
      { ...WHITE, name: "F", x: 1400, y: 620 },
      { ...WHITE, name: "G", x: 1300, y: 870, pinned: true },
    ],
  };
}

/** In the worked example gray has won the first move, so the draw is repeated until it has. */
const grayFirst: typeof skirmish.start = (setup, context) => {
  const started = skirmish.start(setup, context);
  if (isRefusal(started) || skirmish.view(started.state, context.by).side === "gray") return started;
  return grayFirst(setup, context);
};

export function loadExample(): Promise<void> {
  return playExample(workedExample(), skirmishStarter({ ...skirmishAdapter, game: { ...skirmish, start: grayFirst } }));
}
