import { skirmishOutline } from "../../../rules/skirmish/outline.ts";
import type { View } from "../../../rules/skirmish/view.ts";
import { settingLabels } from "../../../foundry/settings.ts";
import { tab } from "../../../foundry/tab.ts";
import { redrawGames, gamesOf } from "../../../foundry/registry.ts";
import { report } from "../../../foundry/text.ts";
import { isShowing } from "../shown-view.ts";
import type { RunningSkirmish } from "./figures.ts";

/** Milliseconds before each of the opponent's steps. */
const PACES = { step: null, watch: 900, quick: 0 } as const;
export type Pace = keyof typeof PACES;
export const PACE_NAMES = Object.keys(PACES) as Pace[];
/** A reveal stays on the table this many steps' time when nobody is there to ask for the next turn. */
const REVEAL_PAUSE = 4;
/** After anything else, such as holding fire, there is nothing on the map to follow, and the pause is brief. */
const WATCHED = new Set(["move", "aim", "turn", "initiative"]);
const BRIEF_PAUSE = 0.25;

declare global {
  interface SettingConfig {
    "dominoes.opponentPace": Pace;
  }
}

/** The games whose next step has been set going, and those in which a step is being played. */
const stepping = new WeakSet<RunningSkirmish>();
const playing = new WeakSet<RunningSkirmish>();

/** The opponent keeps to this setting, and stands still while Foundry is paused. */
export function registerPace(): void {
  game.settings.register("dominoes", "opponentPace", {
    ...settingLabels("opponentPace"),
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(PACE_NAMES.map((pace) => [pace, `DOMINOES.skirmish.pace.${pace}`])),
    default: "watch",
    onChange: () => redrawGames(),
  });
}

function waitedFor({ placing, choices, side }: View): (string | null)[] {
  if (placing) return placing.sides;
  return choices.length ? choices.map((choice) => choice.side) : [side];
}

/** The side that the module runs and play is waiting for. When it runs every side, it also moves the turns on. */
export function waitingOpponent(view: View): string | undefined {
  const auto = view.sides.filter((side) => side.auto);
  const waited = waitedFor(view);
  const inPlay = view.figures.filter(({ living, status }) => living || status === "reserve");
  const alone = view.next && inPlay.every(({ side }) => auto.some(({ id }) => id === side));
  return auto.find(({ id }) => alone || waited.includes(id))?.id;
}

function dueSide(running: RunningSkirmish): string | undefined {
  // The GM who runs this may be seated on a side, and then would not see it all.
  return running.inPlay ? waitingOpponent(running.umpireView) : undefined;
}

/** Plays one step for the opponent, whose code loads on first use, and says whether it did. */
export async function stepOpponent(running: RunningSkirmish): Promise<boolean> {
  const { playStep } = await import("./opponent-step.ts");
  const side = dueSide(running);
  if (!side || playing.has(running)) return false;
  playing.add(running);
  return playStep(running, side).finally(() => playing.delete(running));
}

/** After an undo the opponent waits to be told, or it would do the same again at once. */
export function opponentPaused(running: RunningSkirmish): boolean {
  return game.settings.get("dominoes", "opponentPace") === "step" || !!running.entries.at(-1)?.undoes;
}

function isDue(running: RunningSkirmish): boolean {
  if (!running.referees || !running.view.sides.some(({ auto }) => auto)) return false;
  return !tab.paused() && !isShowing(running) && !opponentPaused(running) && !!dueSide(running);
}

/** The game may have moved on during the pause. */
async function stepIfDue(running: RunningSkirmish): Promise<void> {
  let goOn: boolean;
  try {
    goOn = !isDue(running) || (await stepOpponent(running));
  } finally {
    stepping.delete(running);
  }
  if (goOn) runOpponents();
}

function delayIn({ view, entries }: RunningSkirmish): number {
  const pace = PACES[game.settings.get("dominoes", "opponentPace")] ?? 0;
  if (view.revealed) return pace * REVEAL_PAUSE;
  const toWatch = entries.at(-1)?.events.some(({ type }) => WATCHED.has(type));
  return toWatch ? pace : pace * BRIEF_PAUSE;
}

/** In the referee's tab, sets the opponent's next step going in each game that waits for one. */
export function runOpponents(): void {
  for (const running of gamesOf(skirmishOutline)) {
    if (stepping.has(running) || !isDue(running)) continue;
    stepping.add(running);
    tab.after(delayIn(running), () => void stepIfDue(running).catch(report));
  }
}
