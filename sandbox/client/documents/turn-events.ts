import { Hooks } from "../core/hooks.ts";
import type { Combat } from "./combat.ts";
import { currentUser } from "./world.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export interface TurnContext {
  round: number;
  turn: number | null;
  skipped: boolean;
}

/** Everyone passed over gets a skipped turn, also across a change of round. Going back runs nothing. */
async function advance(combat: Combat, from: TurnState, to: TurnState, replaced: boolean): Promise<void> {
  const turns = [...combat.turns];
  const back = to.round < from.round || (to.round === from.round && (to.turn ?? -1) < (from.turn ?? -1));
  if (back && !replaced) return;
  const leaving = combat.combatants.get(from.combatantId);
  if (leaving && from.round > 0) {
    await combat._onEndTurn(leaving, { round: from.round, turn: from.turn, skipped: false });
  }
  for (let round = from.round; round <= to.round && !replaced; round++) {
    if (round > from.round) await combat._onStartRound({ round, skipped: round < to.round });
    if (round === 0) continue;
    const end = round === to.round ? (to.turn ?? 0) : turns.length;
    for (let turn = round === from.round ? (from.turn ?? -1) + 1 : 0; turn < end; turn++) {
      const passed = turns[turn];
      if (!passed) continue;
      await combat._onStartTurn(passed, { round, turn, skipped: true });
      await combat._onEndTurn(passed, { round, turn, skipped: true });
    }
    if (round < to.round) await combat._onEndRound({ round, skipped: round > from.round });
  }
  const arriving = combat.combatants.get(to.combatantId);
  if (arriving) await combat._onStartTurn(arriving, { round: to.round, turn: to.turn, skipped: false });
}

/** `replaced` is a change of the current combatant by a write to the combatants. */
export async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState, replaced: boolean): Promise<void> {
  await (currentUser().isActiveGM ? advance(combat, from, to, replaced) : undefined);
  Hooks.callAll("combatTurnChange", combat, from, to);
}
