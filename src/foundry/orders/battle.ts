import { isRefusal, refuse } from "../../rules/game.ts";
import { orders, type OrdersTypes } from "../../rules/orders/game.ts";
import { byId, type Place, type Unit } from "../../rules/orders/state.ts";
import { actionTerms } from "../../rules/orders/terms.ts";
import { pieceOf, shownPieceOf, type PieceInPlay } from "../encounter/pieces.ts";
import type { Table } from "../table.ts";
import { plays } from "../tables.ts";
import { listOf } from "./words.ts";

export type Battle = Table<OrdersTypes>;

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
  if (!piece || !plays(piece.table, orders)) return null;
  const unit = piece.table.view.units.find(({ bases }) => bases.includes(piece.id));
  return unit ? { battle: piece.table, unit, base: piece.id } : null;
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

export async function act(battle: Battle, unit: Unit, action: string): Promise<unknown> {
  const { view } = battle;
  const terms = actionTerms(view, unit, action);
  if (isRefusal(terms)) return battle.warn(terms);
  return battle.send({ do: "act", ...turnOf(unit), bound: view.bound, action, cost: terms.cost });
}

/** A unit that was dragged, and where its bases stood before. */
export interface Dragged {
  unit: Unit;
  from: Place[];
}

/** Takes the free Move of units that were dragged together, as one step. */
export async function freeMoves(battle: Battle, dragged: Dragged[]): Promise<boolean> {
  const units = dragged.map(({ unit, from }) => ({ ...turnOf(unit), from }));
  if (!(await battle.send({ do: "march", bound: battle.view.bound, units }))) return false;
  const leftOut = dragged.filter(({ unit }) => byId(battle.view.units, unit.id)?.serial === unit.serial);
  const names = listOf(leftOut.map(({ unit }) => unit.name));
  if (leftOut.length) battle.warn(refuse("DOMINOES.orders.refusal.noFreeMove", { names }));
  return true;
}
