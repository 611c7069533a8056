import { looseHooks } from "./compat.ts";
import { allGames, redrawGames } from "./registry.ts";
import type { RunningGame } from "./running-game.ts";

/** The wargame that this user has opened by hand. */
let asked: RunningGame | undefined;

function outlook(): string {
  return `${game.scenes.current?.id} ${ui.combat?.viewed?.id}`;
}

/** An encounter need not be linked to a scene. */
function isOnViewedScene({ combat }: RunningGame): boolean {
  const scene = game.scenes.current?.id;
  if (!combat || !scene) return false;
  return combat.scene ? combat.scene.id === scene : combat.combatants.some(({ sceneId }) => sceneId === scene);
}

function isInTracker({ combat }: RunningGame): boolean {
  return !!combat && combat === ui.combat?.viewed;
}

/** Those of the tracker come first, and then the latest. */
function openWargames(): RunningGame[] {
  const games = allGames().filter(({ open, combat }) => open && combat);
  return games.reverse().sort((one, other) => Number(isInTracker(other)) - Number(isInTracker(one)));
}

/** A GM looks after every game, and so is left with one when there is none in view. */
function gameOfGm(games: RunningGame[]): RunningGame | undefined {
  const inView = games.filter((running) => isInTracker(running) || isOnViewedScene(running));
  const candidates = inView.length ? inView : games;
  return candidates.find(({ inPlay }) => inPlay) ?? candidates[0];
}

/** A player's own game comes before one that they only look at, and so does their seat at an evening of Synergy. */
function gameOfPlayer(games: RunningGame[]): RunningGame | undefined {
  const own = games.filter(({ seated }) => seated);
  const playing = own.filter(({ inPlay }) => inPlay);
  if (playing.length) return playing.find(isOnViewedScene) ?? playing[0];
  const playsElsewhere = allGames().some(({ seated, inPlay }) => seated && inPlay);
  const inView = (playsElsewhere ? own : games).filter(isOnViewedScene);
  return inView.find(({ inPlay }) => inPlay) ?? inView[0] ?? own[0];
}

/** The one wargame whose bar this screen shows. */
export function frontGame(): RunningGame | undefined {
  if (asked?.open) return asked;
  const games = openWargames();
  return game.user.isGM ? gameOfGm(games) : gameOfPlayer(games);
}

/** For a game that the user opens by hand. It stays in front until they look elsewhere, or a game of theirs begins. */
export function bringToFront(running: RunningGame): void {
  if (frontGame() === running) return;
  asked = running;
  redrawGames();
}

/** Whether an evening's tray may open unasked: not beside the bar of a game in play. */
export function hasRoomForTray(): boolean {
  return !frontGame()?.inPlay;
}

/** A game has begun. If it is this user's, it comes before whatever they have opened by hand. */
export function makeWayFor(running: RunningGame): void {
  if (running.seated || game.user.isGM) asked = undefined;
}

/** Redraws every game when the user looks at another scene or encounter. */
export function watchOutlook(): void {
  let last = outlook();
  const check = (): void => {
    if (outlook() === last) return;
    last = outlook();
    asked = undefined;
    redrawGames();
  };
  for (const hook of ["canvasReady", "renderCombatTracker", "updateScene"]) looseHooks.on(hook, check);
}
