import { isPastBreaking, lossesOf } from "./breaking.ts";
import type { IndexedState } from "./indexed-state.ts";
import { comingTurn } from "./reserves.ts";
import { scoresOf } from "./scores.ts";
import { teamOf, type Ending } from "./state.ts";

export function isSameEnding(one: Ending | null, other: Ending | null): boolean {
  if (!one || !other) return one === other;
  return one.why === other.why && JSON.stringify(one.winners) === JSON.stringify(other.winners);
}

export function setEnding(game: IndexedState, ending: Ending | null): void {
  const { state } = game;
  if (isSameEnding(ending, state.ending)) return;
  state.ending = ending;
  game.events.push(ending ? { type: "over", turn: state.turn, ...ending } : { type: "resumed" });
}

/** The teams with a figure on the table or in reserve. */
function teamsLeft(game: IndexedState): Set<string> {
  return new Set(game.state.sides.filter(({ id }) => game.unacted.has(id) || game.reserves.has(id)).map(teamOf));
}

/** Whether the rules end the game here. Skipping past the turn limit reaches it. */
export function isDecided(game: IndexedState): boolean {
  const { stage, options } = game.state;
  if (stage === "between" && game.figures.some((figure) => figure.doomed)) return false;
  if (teamsLeft(game).size <= 1) return true;
  return stage === "between" && options.turnLimit > 0 && comingTurn(game) > options.turnLimit;
}

function plainEnding(game: IndexedState): Ending {
  const { sides } = game.state;
  const teams = teamsLeft(game);
  if (teams.size > 1) return { winners: [], why: "limit" };
  const winners = sides.filter((side) => teams.has(teamOf(side)) && !side.conceded).map(({ id }) => id);
  const gaveUp = sides.some((side) => side.conceded && !teams.has(teamOf(side)));
  return { winners, why: gaveUp ? "concede" : "fire" };
}

/** A side that is broken or has conceded has lost. Of the others the highest score wins. */
function missionEnding(game: IndexedState): Ending {
  const { state } = game;
  const losses = lossesOf(game);
  const scores = scoresOf(state);
  const unbeaten = state.sides.filter(({ id, conceded }) => !conceded && !isPastBreaking(losses.get(id)));
  const best = Math.max(...unbeaten.map(({ id }) => scores[id] ?? 0));
  const leaders = unbeaten.filter(({ id }) => scores[id] === best);
  const winners = new Set(leaders.map(teamOf)).size === 1 ? leaders.map(({ id }) => id) : [];
  const { why } = plainEnding(game);
  if (why === "limit") return { winners, why: winners.length ? "points" : why };
  if (why === "concede") return { winners, why };
  if (new Set(unbeaten.map(teamOf)).size > 1) return { winners, why: "exit" };
  return { winners, why: (state.options.breakAt ?? 1) < 1 ? "break" : why };
}

function naturalEnding(game: IndexedState): Ending | null {
  if (!isDecided(game)) return null;
  return game.state.mission ? missionEnding(game) : plainEnding(game);
}

/** The GM's word stands, whatever happens after it. */
export function settleEnding(game: IndexedState): void {
  if (game.state.ending?.why !== "gm") setEnding(game, naturalEnding(game));
}
