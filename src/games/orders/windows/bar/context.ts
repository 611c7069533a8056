import { isRefusal } from "../../../../rules/game.ts";
import type { Unit } from "../../../../rules/orders/state.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";
import type { BarContext } from "../../../../ui/turn-bar/turn-bar.ts";
import type { Battle } from "../../documents/battle.ts";
import { hasBound } from "../../go.ts";
import { sideName } from "../../../../wording/orders/words.ts";
import { callsOn, type Call } from "./calls.ts";
import { contentsOf, drawersOf, type DrawerContents } from "./drawers.ts";
import type { Party } from "../../maneuvers/party.ts";
import { groupLine } from "../../maneuvers/words.ts";
import { maneuversContext, type ManeuversContext } from "./maneuvers-context.ts";
import { promptOf } from "./prompt.ts";
import { unitContext, type UnitContext } from "./unit-context.ts";

/** For the templates in `orders/bar/`. */
export interface OrdersBarContext extends BarContext, DrawerContents, ManeuversContext {
  /** The battle's id. */
  game: string;
  view: OrdersView;
  gm: boolean;
  yourBound: boolean;
  /** The name of the side whose bound comes next. */
  next: string;
  calls: Call[];
  /** How many calls are shown only in the Armies drawer. */
  moreCalls: number;
  unit?: UnitContext;
}

export interface BarChoices {
  battles: Battle[];
  unit?: Unit;
  party?: Party;
  /** The action that waits for its goal or its target. */
  armed?: string;
  drawer: string | null;
}

function undoOf({ undoLabel, undoTarget, canUndo }: Battle): BarContext["undo"] {
  const entry = canUndo && !isRefusal(undoTarget) ? undoTarget.seq : null;
  return { label: undoLabel, entry, enabled: entry !== null };
}

export function ordersBarContext(
  battle: Battle,
  { battles, unit, party, armed, drawer }: BarChoices,
): OrdersBarContext {
  const { view } = battle;
  const calls = callsOn(battle, unit);
  return {
    ...promptOf(battle, unit),
    ...(party && party.units.length > 1 && { why: groupLine(party) }),
    ...maneuversContext(battle, party, armed),
    ...contentsOf(drawer, battle, battles),
    game: battle.id,
    view,
    gm: game.user.isGM,
    yourBound: hasBound(battle),
    next: sideName(view, view.next),
    calls,
    moreCalls: Math.max(0, calls.length - 1),
    drawers: drawersOf(view, unit),
    undo: undoOf(battle),
    unit: unit && unitContext(battle, unit, party),
  };
}
