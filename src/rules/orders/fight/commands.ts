import { require } from "../../decision.ts";
import type { Context, UndoKind } from "../../game.ts";
import { startBound } from "../bounds.ts";
import type { CommandTo } from "../commands.ts";
import type { MapFacts } from "../map-facts.ts";
import type { OrdersDraft } from "../steps.ts";
import { unitFor } from "../unit-commands.ts";
import { aimsOf } from "./aims.ts";
import { requireFights } from "./apply-fight.ts";
import { overruleBase, overruleResult } from "./overrules.ts";

const STALE = "DOMINOES.orders.refusal.stale";

function aim(draft: OrdersDraft, { unit: id, bound, target }: CommandTo<"aim">, context: Context<MapFacts>): UndoKind {
  const { state } = draft;
  const unit = unitFor(state, id, context.by);
  require(bound === state.bound, STALE);
  const choices = aimsOf(state, context.world).find((each) => each.unit === unit.id)?.choices;
  require(choices?.includes(target), "DOMINOES.orders.refusal.outOfReach");
  draft.take({ do: "aim", unit: id, target });
  return "open";
}

function modify(draft: OrdersDraft, command: CommandTo<"modifier">, { by }: Context<MapFacts>): UndoKind {
  const { id, modifier = 0 } = unitFor(draft.state, command.unit, by);
  require(command.bound === draft.state.bound && command.modifier !== modifier, STALE);
  draft.take({ do: "modifier", unit: id, modifier: command.modifier });
  return "open";
}

function disorder(draft: OrdersDraft, command: CommandTo<"disorder">, { by }: Context<MapFacts>): UndoKind {
  const { id, disordered = false } = unitFor(draft.state, command.unit, by);
  require(command.disordered !== disordered, STALE);
  draft.take({ do: "disorder", unit: id, disordered: command.disordered });
  return "open";
}

/** If the fight had ended the battle and no longer does, the bound that it kept from beginning begins now. */
function changeResult(draft: OrdersDraft, command: CommandTo<"result">, context: Context<MapFacts>): UndoKind {
  const world = overruleResult(draft, command, context.world);
  if (draft.state.over) return "seen";
  if (draft.state.bound !== command.bound) return "open";
  startBound(draft, undefined, { ...context, world });
  return "seen";
}

export function commandFight(
  draft: OrdersDraft,
  command: CommandTo<"aim" | "modifier" | "result" | "disorder" | "base">,
  context: Context<MapFacts>,
): UndoKind {
  requireFights(draft.state);
  switch (command.do) {
    case "aim":
      return aim(draft, command, context);
    case "modifier":
      return modify(draft, command, context);
    case "disorder":
      return disorder(draft, command, context);
    case "result":
      return changeResult(draft, command, context);
    case "base":
      overruleBase(draft, command, context.world);
      return "open";
  }
}
