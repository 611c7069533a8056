import { isRefusal } from "../../../../rules/game.ts";
import { byId, type Unit } from "../../../../rules/orders/state.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";
import { showOf } from "../../../../ui/fight/reveal/show.ts";
import type { OpponentControls } from "../../../../ui/opponent/pace.ts";
import type { BarContext } from "../../../../ui/turn-bar/turn-bar.ts";
import type { Battle } from "../../documents/battle.ts";
import { generalControls } from "../../autoplay.ts";
import { comingPairs } from "../../fight/coming.ts";
import { shownView } from "../../fight/shown-view.ts";
import { hasBound } from "../../go.ts";
import { sideName } from "../../../../wording/orders/words.ts";
import { openingBriefing } from "./briefings.ts";
import { callsOn, type Call } from "./calls.ts";
import { contentsOf, drawersOf, type DrawerContents } from "./drawers.ts";
import type { Party } from "../../maneuvers/party.ts";
import { groupLine } from "../../maneuvers/words.ts";
import { maneuversContext, type ManeuversContext } from "./maneuvers-context.ts";
import { promptOf, showPrompt } from "./prompt.ts";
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
  /** How many attacks the end of the bound would bring. */
  attacks: number;
  /** A fight is being shown, or the module has the bound. */
  watching: boolean;
  showing?: boolean;
  opponent: OpponentControls | null;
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

/** While a fight is being shown, the bar tells only what the show has told. */
function showContext(battle: Battle): OrdersBarContext {
  const view = shownView(battle);
  const idle = { yourBound: false, next: "", calls: [], moreCalls: 0, drawers: [], attacks: 0, opponent: null };
  return {
    ...showPrompt(view),
    ...idle,
    game: battle.id,
    view,
    gm: game.user.isGM,
    watching: true,
    showing: true,
    undo: undoOf(battle),
  };
}

export function ordersBarContext(
  battle: Battle,
  { battles, unit, party, armed, drawer }: BarChoices,
): OrdersBarContext {
  if (showOf(battle)) return showContext(battle);
  const { view } = battle;
  const calls = callsOn(battle, unit);
  return {
    ...promptOf(battle, unit),
    ...(party && party.units.length > 1 && { why: groupLine(party) }),
    ...maneuversContext(battle, party, armed),
    ...contentsOf(drawer, battle, battles, unit),
    game: battle.id,
    view,
    gm: game.user.isGM,
    yourBound: hasBound(battle),
    next: sideName(view, view.next),
    briefing: openingBriefing(battle),
    calls,
    moreCalls: Math.max(0, calls.length - 1),
    drawers: drawersOf(view, unit),
    undo: undoOf(battle),
    attacks: comingPairs(battle).length,
    watching: !view.over && !!byId(view.sides, view.side)?.auto,
    opponent: generalControls(battle),
    unit: unit && unitContext(battle, unit, party),
  };
}
