import { isRefusal } from "../../../rules/game.ts";
import { orders, type OrdersTypes } from "../../../rules/orders/game.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import { actionTerms } from "../../../rules/orders/terms.ts";
import { pieceOf, shownPieceOf, type PieceInPlay } from "../../../foundry/encounter/pieces.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { plays } from "../../../foundry/registry.ts";

export type Battle = RunningGame<OrdersTypes>;

export function combatantsIn(battle: Battle, unit: Pick<Unit, "bases">): Combatant.Implementation[] {
  return unit.bases.flatMap((id) => battle.combat?.combatants.get(id) ?? []);
}

/** `base` is the id of a token's combatant. */
export interface BaseInPlay {
  battle: Battle;
  unit: Unit;
  base: string;
}

function baseInPlay(piece: PieceInPlay | undefined): BaseInPlay | null {
  if (!piece || !plays(piece.running, orders)) return null;
  const unit = piece.running.view.units.find(({ bases }) => bases.includes(piece.id));
  return unit ? { battle: piece.running, unit, base: piece.id } : null;
}

/** The running battle and the unit that a token, or a drag preview of it, is a base of. */
export function unitOfToken(token: TokenDocument.Implementation): BaseInPlay | null {
  return baseInPlay(pieceOf(token));
}

/** The same, or else in a finished battle that is still on show. */
export function shownUnitOfToken(token: TokenDocument.Implementation): BaseInPlay | null {
  return baseInPlay(shownPieceOf(token));
}

export function turnOf({ id, serial }: Unit): { unit: string; serial: number } {
  return { unit: id, serial };
}

/** For the GM's rulings. The view of a GM who has a seat does not count the enemy's attempts. */
export function rulingOn({ state }: Battle, unit: string): { unit: string; serial: number } {
  return { unit, serial: byId(state.units, unit)?.serial ?? 0 };
}

/** A general's claim that a condition is met. */
export interface Claim {
  unit: string;
  condition: string;
}

/** A general who makes a claim shows the condition to the GM, even to one who plays the enemy. */
export function claimsToJudge({ state, inPlay }: Battle): Claim[] {
  if (!game.user.isGM || !inPlay) return [];
  return state.units.flatMap(({ id, claimed, lost, order }) =>
    claimed && !lost && order?.followUp ? { unit: id, condition: order.followUp.condition } : [],
  );
}

export async function act(battle: Battle, unit: Unit, action: string): Promise<unknown> {
  const { view } = battle;
  const terms = actionTerms(view, unit, action);
  if (isRefusal(terms)) return battle.warn(terms);
  return battle.send({ do: "act", ...turnOf(unit), bound: view.bound, action, cost: terms.cost });
}

/** Only the GM may name the side that has the next bound. */
export function endBound(battle: Battle, side?: string): Promise<boolean> {
  return battle.send({ do: "bound", bound: battle.view.bound, side });
}
