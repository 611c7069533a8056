import { frontGame } from "../../foundry/front-game.ts";
import { gameOn, gamesOf, plays } from "../../foundry/registry.ts";
import { skirmishOutline } from "../../rules/skirmish/outline.ts";
import { viewedCombat } from "../../ui/launchers.ts";
import type { RunningSkirmish } from "./documents/figures.ts";

/** A running game comes before a finished one, and a later before an earlier. */
function foremost(games: RunningSkirmish[]): RunningSkirmish | undefined {
  return games.findLast((running) => running.inPlay) ?? games.at(-1);
}

export function skirmishOn(combat: Combat.Implementation | null): RunningSkirmish | undefined {
  const running = gameOn(combat);
  return plays(running, skirmishOutline) && running.open ? running : undefined;
}

export function skirmishOnScene(): RunningSkirmish | undefined {
  return foremost(gamesOf(skirmishOutline).filter(({ combat }) => combat?.scene === game.scenes.current));
}

/** The game of this screen's turn bar, if that is a skirmish. */
export function frontSkirmish(): RunningSkirmish | undefined {
  const running = frontGame();
  return plays(running, skirmishOutline) ? running : undefined;
}

/** The skirmish that this screen is about: the bar's, the tracker's, one on the viewed scene, or else any. */
export function currentSkirmish(): RunningSkirmish | undefined {
  return frontSkirmish() ?? skirmishOn(viewedCombat()) ?? skirmishOnScene() ?? foremost(gamesOf(skirmishOutline));
}
