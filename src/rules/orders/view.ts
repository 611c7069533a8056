import type { Person } from "../game.ts";
import { mayActFor, mayKnow } from "../side.ts";
import { nextSide } from "./bounds.ts";
import { rollCall } from "./secrets.ts";
import { byId, type Former, type OrdersState, type Unit } from "./state.ts";

/**
 * The state without the enemy's orders and without what is hidden. `termsOf` gives the legal moves of any unit of the
 * viewer's own.
 */
export interface OrdersView extends Omit<OrdersState, "dismissed" | "turnedAway"> {
  /** The sides that the viewer plays, and whose secrets are shown. An umpire with no seat has them all. */
  own: string[];
  /** The side whose bound comes next. */
  next?: string;
  mayEndBound: boolean;
}

/** Whose view a chat card or a report has, since everyone can read it. */
export const ONLOOKER: Person = { id: "", gm: false };

function withoutOrders({ order, claimed, last, ...open }: Unit): Unit {
  return { ...open, serial: 0, last: last && { ...last, otherOrder: undefined } };
}

function withoutHiddenBases({ hiddenBases = [], ...unit }: Unit): Unit {
  const { march } = unit;
  return {
    ...unit,
    bases: unit.bases.filter((id) => !hiddenBases.includes(id)),
    march: march && { ...march, from: march.from.filter(({ id }) => !hiddenBases.includes(id)) },
  };
}

/** A unit still feels an unseen enemy, but not which one. */
function withoutUnseenCauses(unit: Unit, seen: Set<string>): Unit {
  const { grounds, contact } = unit;
  const named = (id = ""): string | undefined => (seen.has(id) ? id : undefined);
  return {
    ...unit,
    grounds: { ...grounds, by: named(grounds.by) },
    contact: contact && { ...contact, by: named(contact.by) },
    faced: unit.faced?.filter(named),
  };
}

export function view({ dismissed, turnedAway, ...state }: OrdersState, viewer: Person): OrdersView {
  const own = state.sides.filter((side) => mayKnow(side, state.sides, viewer)).map(({ id }) => id);
  const isSeen = ({ hidden, side }: Former): boolean => !hidden || own.includes(side);
  const seen = new Set(rollCall(state).flatMap((each) => (isSeen(each) ? each.id : [])));
  const shown = (unit: Unit): Unit => {
    if (own.includes(unit.side)) return unit;
    return withoutHiddenBases(state.over ? unit : withoutOrders(unit));
  };
  const units = state.units.filter(isSeen).map((unit) => withoutUnseenCauses(shown(unit), seen));
  const bases = new Set(units.flatMap((unit) => unit.bases));
  return {
    ...state,
    units,
    commands: state.commands.filter(({ id }) => seen.has(id)),
    former: state.former?.filter(isSeen),
    acted: state.acted.filter((id) => bases.has(id)),
    own,
    next: nextSide(state)?.id,
    mayEndBound: !state.over && mayActFor(byId(state.sides, state.side), viewer),
  };
}
