import { isRefusal } from "../../../rules/game.ts";
import { ordersOutline, type OrdersTypes } from "../../../rules/orders/outline.ts";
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
  if (!piece || !plays(piece.running, ordersOutline)) return null;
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

/** The GM turns a unit's latest result about. A GM who has a seat sees no count of the enemy's attempts but the umpire's. */
export async function reverse(battle: Battle, id: string): Promise<unknown> {
  const unit = byId(battle.umpireView.units, id);
  return unit && battle.send({ do: "reverse", ...turnOf(unit) });
}

/** The GM says whether the condition of a unit's order is met. */
export async function judgeCondition(battle: Battle, id: string | undefined, met: boolean): Promise<unknown> {
  const unit = byId(battle.umpireView.units, id);
  return unit && battle.send({ do: "condition", ...turnOf(unit), met });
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
