import { isRefusal, refuse, type Context, type Decision, type Refusal, type UndoKind } from "../game.ts";
import { nextBound, setPips } from "./bounds.ts";
import type { OrdersCommand } from "./commands.ts";
import { enlist } from "./enlist.ts";
import type { Draft, OrdersEvent } from "./events.ts";
import { march } from "./march.ts";
import { faultIn, type OrdersSetup } from "./setup.ts";
import { byId, draftOf, type OrdersState } from "./state.ts";
import { survey } from "./survey.ts";
import { commandUnit } from "./unit-commands.ts";
import type { OrdersWorld } from "./world.ts";

const GM_ONLY: OrdersCommand["do"][] = ["condition", "reverse", "rule", "muster", "survey", "end"];

export function finish({ state, events }: Draft, winner?: string): void {
  Object.assign(state, { over: true, winner });
  events.push({ type: "over", winner });
}

/** The GM changes sides, units, scale or chart in mid-game. */
function muster(draft: Draft, setup: OrdersSetup, world: OrdersWorld): UndoKind | Refusal {
  const { state, events, steps } = draft;
  const fault = faultIn(setup);
  if (fault) return fault;
  if (state.side && !byId(setup.sides, state.side)) return refuse("DOMINOES.orders.refusal.sideInBound");
  const busy = setup.bases.find(({ id }) => world.busy?.has(id));
  if (busy) return refuse("DOMINOES.orders.refusal.busy", { name: busy.name });
  const { chart } = setup.options;
  if (JSON.stringify(chart) !== JSON.stringify(state.options.chart)) steps.push({ do: "chart", chart });
  Object.assign(state, { sides: setup.sides, options: setup.options });
  enlist(draft, setup.bases, true);
  events.push({ type: "mustered" });
  return "open";
}

function carryOut(draft: Draft, command: OrdersCommand, context: Context<OrdersWorld>): UndoKind | Refusal {
  switch (command.do) {
    case "bound":
      return nextBound(draft, command, context);
    case "pips":
      return setPips(draft, command, context);
    case "march":
      return march(draft, command, context);
    case "muster":
      return muster(draft, command.setup, context.world);
    case "survey":
      return "upkeep";
    case "end":
      if (command.winner && !byId(draft.state.sides, command.winner)) return refuse("DOMINOES.orders.refusal.stale");
      finish(draft, command.winner);
      return "seen";
    default:
      return commandUnit(draft, command, context);
  }
}

export function decide(
  state: OrdersState,
  command: OrdersCommand,
  context: Context<OrdersWorld>,
): Decision<OrdersState, OrdersEvent> | Refusal {
  if (state.over) return refuse("DOMINOES.orders.refusal.over");
  const forGm = GM_ONLY.includes(command.do) || (command.do === "order" && command.decree);
  if (forGm && !context.by.gm) return refuse("DOMINOES.orders.refusal.gmOnly");

  const draft: Draft = { state: draftOf(state), events: [], steps: [] };
  // A command is judged by the map as it is now, even if the survey of the last move is still on its way.
  survey(draft, context.world);
  const undo = carryOut(draft, command, context);
  if (isRefusal(undo)) return undo;
  // These change who is engaged, or whom a unit has yet to face.
  if (["bound", "rule", "muster", "face"].includes(command.do)) survey(draft, context.world);

  const changed = JSON.stringify(draft.state) !== JSON.stringify(state);
  return changed ? { ...draftOf(draft), undo } : refuse("DOMINOES.orders.refusal.noChange");
}
