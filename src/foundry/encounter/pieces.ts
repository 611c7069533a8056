import type { RunningGame } from "../running-game.ts";
import { allGames } from "../registry.ts";

type Token = TokenDocument.Implementation;

/** A token's part in a game. `id` is its combatant's. */
export interface PieceInPlay {
  running: RunningGame;
  id: string;
}

function among(games: RunningGame[], token: Token): PieceInPlay[] {
  return games.flatMap((running) => {
    const combatant = running.combat?.combatants.find(
      ({ tokenId, sceneId }) => tokenId === token.id && sceneId === token.parent?.id,
    );
    return combatant?.id && running.pieces.has(combatant.id) ? { running, id: combatant.id } : [];
  });
}

/** The one running game that a token, or a drag preview of it, belongs to. */
export function pieceOf(token: Token): PieceInPlay | undefined {
  const inPlay = allGames().filter((running) => running.inPlay);
  return among(inPlay, token)[0];
}

/** The running game of a token, or else a finished one that is still on show. */
export function shownPieceOf(token: Token): PieceInPlay | undefined {
  const open = allGames().filter((running) => running.open);
  return pieceOf(token) ?? among(open, token)[0];
}
