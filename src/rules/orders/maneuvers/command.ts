import { require } from "../../decision.ts";
import { isRefusal, type Context, type UndoKind } from "../../game.ts";
import type { CommandTo } from "../commands.ts";
import type { MapFacts } from "../map-facts.ts";
import { byId } from "../state.ts";
import type { OrdersDraft } from "../steps.ts";
import { commandUnit, unitFor } from "../unit-commands.ts";
import { view } from "../view.ts";
import { maneuverTerms } from "./cost.ts";
import { moveBases } from "./place.ts";
import { planManeuver } from "./plan.ts";
import type { Plan } from "./types.ts";

function carryOut(draft: OrdersDraft, facts: MapFacts, { moves }: Plan): void {
  const bases = moves.flatMap((move) => move.bases);
  moveBases(draft, facts, bases);
  if (!draft.state.options.fights) return;
  for (const { unit, target } of moves) {
    if (target) draft.take({ do: "aim", unit, target });
  }
}

/**
 * Each unit pays and tests for itself. Ruling: those that fail stand where they are, and the rest go on as far as there
 * is room.
 */
export function maneuver(draft: OrdersDraft, command: CommandTo<"maneuver">, context: Context<MapFacts>): UndoKind {
  const { bound, action, goal, angle, target } = command;
  const ids = command.units.map(({ unit }) => unit);
  const units = ids.map((id) => unitFor(draft.state, id, context.by));
  const isFresh = command.units.every(({ unit, serial }) => byId(units, unit)?.serial === serial);
  require(isFresh && bound === draft.state.bound && new Set(ids).size === ids.length, "DOMINOES.orders.refusal.stale");
  const terms = maneuverTerms(draft.state, units, action);
  if (isRefusal(terms)) throw terms;
  require(terms.cost <= command.cost, "DOMINOES.orders.refusal.costsNow");
  const wish = { units: ids, action, goal, angle, target };
  // A plan is checked against what its general can see, or a refusal would find an ambush for nothing.
  const seen = view(draft.state, context.by);
  const expected = planManeuver(seen, context.world, wish);
  if (isRefusal(expected)) throw expected;

  const undoKinds = command.units.map((turn) =>
    commandUnit(draft, { do: "act", ...turn, bound, action, cost: 1 }, context),
  );
  const staying = ids.filter((id) => !byId(draft.state.units, id)?.last?.success);
  const plan = planManeuver(draft.state, context.world, wish, { staying, seen });
  if (!isRefusal(plan)) carryOut(draft, context.world, plan);
  return undoKinds.includes("seen") ? "seen" : "open";
}
