import { skirmishOutline } from "../../rules/skirmish/outline.ts";
import type { View } from "../../rules/skirmish/view.ts";
import { Autoplay } from "../../ui/opponent/autoplay.ts";
import { lockedSides, type RunningSkirmish } from "./documents/figures.ts";

/** A reveal stays on the table this many steps' time when nobody is there to ask for the next turn. */
const REVEAL_PAUSE = 4;
/** After anything else, such as holding fire, there is nothing on the map to follow, and the pause is brief. */
const WATCHED = new Set(["move", "aim", "turn", "initiative"]);
const BRIEF_PAUSE = 0.25;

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

/** The GM who runs this may be seated on a side, and then would not see it all. It waits for a missing key. */
function dueSide(running: RunningSkirmish): string | undefined {
  const isRun = running.inPlay && running.view.sides.some(({ auto }) => auto);
  return isRun && !lockedSides(running).length ? waitingOpponent(running.umpireView) : undefined;
}

function lull({ view, entries }: RunningSkirmish): number {
  if (view.revealed) return REVEAL_PAUSE;
  return entries.at(-1)?.events.some(({ type }) => WATCHED.has(type)) ? 1 : BRIEF_PAUSE;
}

/** The opponent's code loads on first use. */
async function play(running: RunningSkirmish): Promise<boolean> {
  const { playStep } = await import("./documents/opponent-step.ts");
  const side = dueSide(running);
  return !!side && playStep(running, side);
}

export const opponents = new Autoplay({
  rules: skirmishOutline,
  isWaitedFor: (running) => !!dueSide(running),
  lull,
  play,
});
