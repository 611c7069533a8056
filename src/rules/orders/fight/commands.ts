import { require } from "../../decision.ts";
import type { Context, UndoKind } from "../../game.ts";
import type { CommandTo } from "../commands.ts";
import type { MapFacts } from "../map-facts.ts";
import type { OrdersDraft } from "../steps.ts";
import { unitFor } from "../unit-commands.ts";
import { aimsOf } from "./aims.ts";

const STALE = "DOMINOES.orders.refusal.stale";

function aim(draft: OrdersDraft, { unit: id, bound, target }: CommandTo<"aim">, context: Context<MapFacts>): void {
  const { state } = draft;
  const unit = unitFor(state, id, context.by);
  require(bound === state.bound, STALE);
  const choices = aimsOf(state, context.world).find((each) => each.unit === unit.id)?.choices;
  require(choices?.includes(target), "DOMINOES.orders.refusal.outOfReach");
  draft.take({ do: "aim", unit: id, target });
}

export function commandFight(
  draft: OrdersDraft,
  command: CommandTo<"aim" | "modifier" | "result" | "disorder" | "base">,
  context: Context<MapFacts>,
): UndoKind {
  if (command.do === "aim") aim(draft, command, context);
  return "open";
}
