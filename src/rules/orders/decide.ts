import { require } from "../decision.ts";
import { decideWith } from "../draft.ts";
import type { Context, Decision, Refusal, UndoKind } from "../game.ts";
import { apply } from "./apply.ts";
import { nextBound, setPips } from "./bounds.ts";
import type { OrdersCommand } from "./commands.ts";
import { noticeConditions } from "./conditions.ts";
import { musterStep } from "./enlist.ts";
import type { StoredEvent } from "./events.ts";
import { commandFight } from "./fight/commands.ts";
import { maneuver } from "./maneuvers/command.ts";
import { factsAfter } from "./maneuvers/place.ts";
import type { MapFacts } from "./map-facts.ts";
import { march } from "./march.ts";
import { faultInMuster, rosterOf, type OrdersSetup } from "./setup.ts";
import { byId, type OrdersState } from "./state.ts";
import type { OrdersDraft } from "./steps.ts";
import { survey } from "./survey.ts";
import { commandUnit } from "./unit-commands.ts";
import { isSame } from "./values.ts";

const OVERRULES: OrdersCommand["do"][] = ["reverse", "rule", "modifier", "result", "disorder", "base"];
const GM_ONLY: OrdersCommand["do"][] = [...OVERRULES, "condition", "muster", "survey", "end"];
/** These change who is engaged, or whom a unit has yet to face. */
const SURVEYED_AFTER: OrdersCommand["do"][] = [
  "bound",
  "rule",
  "muster",
  "face",
  "maneuver",
  "reverse",
  "result",
  "base",
];

/** The GM changes sides, units, scale or chart in mid-game. */
function muster(draft: OrdersDraft, setup: OrdersSetup, facts: MapFacts): UndoKind {
  const { state } = draft;
  const fault = faultInMuster(state, setup, facts.busy);
  if (fault) throw fault;
  const { chart, ...options } = setup.options;
  if (!isSame(chart, state.options.chart)) draft.take({ do: "chart", chart });
  if (!isSame(setup.options, draft.state.options)) draft.take({ do: "options", options });
  if (!isSame(setup.sides, state.sides)) draft.take({ do: "sides", sides: setup.sides });
  draft.take(musterStep(state, rosterOf(setup.bases, [], state.units)));
  draft.emit({ type: "mustered" });
  return "open";
}

function end(draft: OrdersDraft, winner: string | undefined): UndoKind {
  require(!winner || byId(draft.state.sides, winner), "DOMINOES.orders.refusal.stale");
  draft.take({ do: "end", winner });
  return "seen";
}

function carryOut(draft: OrdersDraft, command: OrdersCommand, context: Context<MapFacts>): UndoKind {
  switch (command.do) {
    case "bound":
      return nextBound(draft, command, context);
    case "pips":
      return setPips(draft, command, context);
    case "march":
      return march(draft, command, context);
    case "maneuver":
      return maneuver(draft, command, context);
    case "muster":
      return muster(draft, command.setup, context.world);
    case "survey":
      return "upkeep";
    case "end":
      return end(draft, command.winner);
    case "aim":
    case "modifier":
    case "result":
    case "disorder":
    case "base":
      return commandFight(draft, command, context);
    default:
      return commandUnit(draft, command, context);
  }
}

export function decide(
  state: OrdersState,
  command: OrdersCommand,
  context: Context<MapFacts>,
): Decision<OrdersState, StoredEvent> | Refusal {
  return decideWith(state, apply, (draft) => {
    require(!state.over || (state.decided && command.do === "result"), "DOMINOES.orders.refusal.over");
    const forGm = GM_ONLY.includes(command.do) || (command.do === "order" && command.decree);
    require(context.by.gm || !forGm, "DOMINOES.orders.refusal.gmOnly");

    // A command is judged by the map as it is now, even if the survey of the last move is still on its way.
    if (!state.over) survey(draft, context.world);
    const undo = carryOut(draft, command, context);
    const facts = factsAfter(draft, context.world);
    if (SURVEYED_AFTER.includes(command.do) && !draft.state.over) survey(draft, facts);
    noticeConditions(draft, facts);
    require(draft.changed, "DOMINOES.orders.refusal.noChange");
    return undo;
  });
}
