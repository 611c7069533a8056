import type { Table } from "../running-game.ts";
import { allTables } from "../registry.ts";

type Token = TokenDocument.Implementation;

/** A token's part in a game. `id` is its combatant's. */
export interface PieceInPlay {
  table: Table;
  id: string;
}

function among(tables: Table[], token: Token): PieceInPlay[] {
  return tables.flatMap((table) => {
    const combatant = table.combat?.combatants.find(
      ({ tokenId, sceneId }) => tokenId === token.id && sceneId === token.parent?.id,
    );
    return combatant?.id && table.pieces.has(combatant.id) ? { table, id: combatant.id } : [];
  });
}

/** The one running game that a token, or a drag preview of it, belongs to. */
export function pieceOf(token: Token): PieceInPlay | undefined {
  const running = allTables().filter((table) => table.running);
  return among(running, token)[0];
}

/** The running game of a token, or else a finished one that is still on show. */
export function shownPieceOf(token: Token): PieceInPlay | undefined {
  const open = allTables().filter((table) => table.open);
  return pieceOf(token) ?? among(open, token)[0];
}
