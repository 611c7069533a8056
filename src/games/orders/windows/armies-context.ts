import type { Side } from "../../../rules/side.ts";
import { byId, type Formation, type Unit } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { combatantsIn, type Battle } from "../documents/battle.ts";
import { shownView } from "../fight/shown-view.ts";
import { formationName, headline, progressOf, type Progress } from "../../../wording/orders/words.ts";

interface RosterUnit extends Unit {
  progress?: Progress;
  /** Uuids. */
  tokens: string[];
}

interface RosterFormation extends Formation {
  units: RosterUnit[];
}

interface RosterSide extends Side {
  own: boolean;
  commands: RosterFormation[];
}

/** For `orders/tracker` and `orders/bar/armies`. */
export interface ArmiesContext {
  view: OrdersView;
  sides: RosterSide[];
  headline: string;
  /** Of the side whose bound it is. */
  color?: string;
}

function rosterUnit(battle: Battle, unit: Unit): RosterUnit {
  const view = shownView(battle);
  return {
    ...unit,
    progress: progressOf(view, unit),
    tokens: combatantsIn(battle, unit).flatMap(({ token }) => token?.uuid ?? []),
  };
}

function rosterFormation(battle: Battle, command: Formation): RosterFormation {
  const view = shownView(battle);
  const units = view.units.filter((unit) => unit.command === command.id);
  return {
    ...command,
    name: formationName(view, command.id),
    units: units.map((unit) => rosterUnit(battle, unit)),
  };
}

function rosterSide(battle: Battle, side: Side): RosterSide {
  const view = shownView(battle);
  const commands = view.commands.filter((each) => each.side === side.id).map((each) => rosterFormation(battle, each));
  return { ...side, own: view.own.includes(side.id), commands: commands.filter(({ units }) => units.length) };
}

export function armiesContext(battle: Battle): ArmiesContext {
  const view = shownView(battle);
  return {
    view,
    sides: view.sides.map((side) => rosterSide(battle, side)),
    headline: headline(view),
    color: byId(view.sides, view.side)?.color,
  };
}
