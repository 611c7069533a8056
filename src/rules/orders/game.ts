import { orRefusal, require } from "../decision.ts";
import { Draft } from "../draft.ts";
import type { Game } from "../game.ts";
import { apply } from "./apply.ts";
import { withBriefings } from "./briefings.ts";
import { decide } from "./decide.ts";
import { ordersOutline, type OrdersTypes } from "./outline.ts";
import { deploy, replay, type RecordedSetup } from "./replay.ts";
import { faultIn, rosterOf, type OrdersSetup } from "./setup.ts";
import { byId } from "./state.ts";
import { survey } from "./survey.ts";
import { undo } from "./undo.ts";

function recordSetup({ options, sides, bases }: OrdersSetup): RecordedSetup {
  return { options, sides, ...rosterOf(bases) };
}

export const orders: Game<OrdersTypes> = {
  ...ordersOutline,
  start(setup, { world }) {
    const fault = faultIn(setup);
    if (fault) return fault;
    const draft = new Draft(withBriefings(deploy(recordSetup(setup)), setup.briefings), apply);
    survey(draft, world);
    return draft.outcome;
  },
  decide,
  undo,
  afresh: (state, side) =>
    orRefusal(() => {
      require(byId(state.sides, side), "DOMINOES.orders.refusal.stale");
      const draft = new Draft(state, apply);
      const units = state.units.filter((unit) => unit.side === side).map(({ id }) => id);
      draft.take({ do: "afresh", side, units });
      return draft.outcome;
    }),
  close(state) {
    const draft = new Draft(state, apply);
    if (!state.over) draft.take({ do: "end" });
    return draft.outcome;
  },
  recordSetup,
  replay,
};
