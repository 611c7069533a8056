import type { IndexedState } from "./indexed-state.ts";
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

function naturalEnding(game: IndexedState): Ending | null {
  const { sides, stage, turn, options } = game.state;
  if (stage === "between" && game.figures.some((figure) => figure.doomed)) return null;
  const teams = new Set(game.livingSides().map(teamOf));
  if (teams.size > 1) {
    const outOfTurns = stage === "between" && options.turnLimit > 0 && turn >= options.turnLimit;
    return outOfTurns ? { winners: [], why: "limit" } : null;
  }
  const winners = sides.filter((side) => teams.has(teamOf(side)) && !side.conceded).map(({ id }) => id);
  const gaveUp = sides.some((side) => side.conceded && !teams.has(teamOf(side)));
  return { winners, why: gaveUp ? "concede" : "fire" };
}

/** The GM's word stands, whatever happens after it. */
export function settleEnding(game: IndexedState): void {
  if (game.state.ending?.why !== "gm") setEnding(game, naturalEnding(game));
}
