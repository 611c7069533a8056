import { stageExample } from "../../foundry/example.ts";
import { setupOf } from "../../foundry/skirmish/start.ts";
import { startTable } from "../../foundry/tables.ts";
import { warn } from "../../foundry/text.ts";
import { isRefusal } from "../../rules/game.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import { skirmishMode } from "./mode.ts";

/** In the worked example gray has won the first move, so the draw is repeated until it has. */
const grayFirst: typeof skirmish.start = (setup, context) => {
  const started = skirmish.start(setup, context);
  return isRefusal(started) || skirmish.view(started.state, context.by).side === "gray"
    ? started
    : grayFirst(setup, context);
};

export async function loadExample(): Promise<void> {
  const { combat, draft } = await stageExample("skirmish");
  const setup = setupOf(draft, combat);
  const figures = setup.figures.map((figure) => (figure.name === "G" ? { ...figure, pinned: true } : figure));
  const table = await startTable({ ...skirmishMode, game: { ...skirmish, start: grayFirst } }, combat, {
    ...setup,
    figures,
  });
  if (isRefusal(table)) warn(table);
}
