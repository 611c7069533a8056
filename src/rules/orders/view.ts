import type { Person } from "../game.ts";
import { mayActFor, mayKnow } from "../side.ts";
import { armiesOf } from "./fight/armies.ts";
import type { Army } from "./fight/schema.ts";
import { fightAsSeen } from "./fight/seen.ts";
import { rollCall, wholeUnit } from "./secrets.ts";
import { byId, nextSide, type Former, type OrdersState, type PublicUnit, type Unit } from "./state.ts";

/** A general's claim that the condition of a unit's order is met. */
export interface Claim {
  unit: string;
  serial: number;
  condition: string;
}

/** The state without the enemy's orders and without what is hidden. `legalCommands` lists what the viewer may do. */
export interface OrdersView extends Omit<
  OrdersState,
  "units" | "secret" | "briefed" | "briefings" | "dismissed" | "turnedAway" | "keptTiles"
> {
  units: Unit[];
  /** Whether the viewer may rule and overrule. */
  gm: boolean;
  /** The sides that the viewer plays, and whose secrets are shown. An umpire with no seat has them all. */
  own: string[];
  /** The sides whose orders the viewer may know, and this tab cannot open. They are not among `own`. */
  sealed: string[];
  /** Those of the viewer's sides. */
  briefings: { side: string; text: string }[];
  /** The claims of those sides that await the GM. */
  claims: Claim[];
  /** The side whose bound comes next. */
  next?: string;
  mayEndBound: boolean;
  /** Each army against its break point, without the bases that are hidden from the viewer. Empty without fights. */
  armies: Army[];
}

/** Whose view a chat card or a report has, since everyone can read it. */
export const ONLOOKER: Person = { id: "", gm: false };

function withoutHiddenBases({ hiddenBases = [], ...unit }: Unit): Unit {
  const { march } = unit;
  const isShown = (id: string): boolean => !hiddenBases.includes(id);
  return {
    ...unit,
    bases: unit.bases.filter(isShown),
    fallen: unit.fallen?.filter(isShown),
    defeated: unit.defeated?.filter(isShown),
    absent: unit.absent?.filter(isShown),
    march: march && { ...march, from: march.from.filter(({ id }) => !hiddenBases.includes(id)) },
  };
}

/** A unit still feels an unseen enemy, but not which one. */
function withoutUnseenCauses(unit: Unit, seen: Set<string>): Unit {
  const { grounds, contact } = unit;
  const named = (id: string | undefined): string | undefined => (id && seen.has(id) ? id : undefined);
  return {
    ...unit,
    grounds: { ...grounds, by: named(grounds.by) },
    contact: contact && { ...contact, by: named(contact.by) },
    faced: unit.faced?.filter(named),
    flankedBy: unit.flankedBy?.filter(named),
    target: named(unit.target),
  };
}

function claimsOf(units: Unit[]): Claim[] {
  return units.flatMap(({ id, serial, claimed, lost, order }) =>
    claimed && !lost && order?.followUp ? { unit: id, serial, condition: order.followUp.condition } : [],
  );
}

export function view(state: OrdersState, viewer: Person): OrdersView {
  const { secret, briefed, briefings = {}, dismissed, turnedAway, keptTiles, ...open } = state;
  const { locked = [], ...person } = viewer;
  const played = state.sides.filter((side) => mayKnow(side, state.sides, person)).map(({ id }) => id);
  const own = played.filter((side) => !locked.includes(side));
  const sealed = locked.filter((side) => state.over || played.includes(side));
  const isSeen = ({ hidden, side }: Former): boolean => !hidden || played.includes(side);
  const seen = new Set(rollCall(state).flatMap((each) => (isSeen(each) ? each.id : [])));
  const shown = (unit: PublicUnit): Unit => {
    const known = state.over || own.includes(unit.side) ? wholeUnit(state, unit) : { ...unit, serial: 0 };
    return played.includes(unit.side) ? known : withoutHiddenBases(known);
  };
  const units = state.units.filter(isSeen).map((unit) => withoutUnseenCauses(shown(unit), seen));
  const bases = new Set(units.flatMap((unit) => unit.bases));
  return {
    ...open,
    units,
    commands: state.commands.filter(({ id }) => seen.has(id)),
    places: Object.fromEntries(Object.entries(state.places).filter(([id]) => bases.has(id))),
    former: state.former?.filter(isSeen),
    acted: state.acted.filter((id) => bases.has(id)),
    fight: state.fight && fightAsSeen(state.fight, seen, bases),
    armies: armiesOf({ ...state, units }),
    gm: viewer.gm,
    own,
    sealed,
    briefings: Object.entries(briefings).flatMap(([side, text]) => (played.includes(side) ? { side, text } : [])),
    claims: state.over ? [] : claimsOf(units),
    next: nextSide(state)?.id,
    mayEndBound:
      !state.over && !sealed.some((side) => side === state.side) && mayActFor(byId(state.sides, state.side), viewer),
  };
}
