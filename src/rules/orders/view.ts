import type { Person } from "../game.ts";
import { mayActFor } from "../side.ts";
import { nextSide } from "./bounds.ts";
import type { OrdersState, Unit } from "./state.ts";

/** The state without the enemy's orders. `termsOf` gives the legal moves of any unit of the viewer's own. */
export interface OrdersView extends OrdersState {
  /** The sides that the viewer may act for. */
  own: string[];
  /** The side whose bound comes next. */
  next?: string;
  mayEndBound: boolean;
}

function withoutSecrets({ order, claimed, last, ...open }: Unit): Unit {
  return { ...open, serial: 0, last: last && { ...last, otherOrder: undefined } };
}

export function view(state: OrdersState, viewer: Person): OrdersView {
  const own = state.sides.filter((side) => mayActFor(side, viewer)).map(({ id }) => id);
  return {
    ...state,
    units: state.units.map((unit) => (state.over || own.includes(unit.side) ? unit : withoutSecrets(unit))),
    own,
    next: nextSide(state)?.id,
    mayEndBound: !state.over && (state.side ? own.includes(state.side) : viewer.gm),
  };
}
