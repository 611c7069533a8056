import * as v from "valibot";
import { t } from "../../foundry/text.ts";
import type { Checks } from "../../foundry/trial/expect.ts";
import { C, E, FIGURES, stageEncounter } from "../../foundry/trial/scratch.ts";
import { expectFollowed, first, LEFT, RIGHT, Trial } from "../../foundry/trial/trial.ts";
import { orderSchema } from "../../rules/orders/order.ts";
import { ordersAdapter } from "./adapter.ts";

async function shortBattle(): Promise<void> {
  const bases = FIGURES.map(({ id, name, side }) => ({ id, name, side, profile: {} }));
  const trial = await Trial.begin(ordersAdapter, await stageEncounter(), { options: {}, sides: [LEFT, RIGHT], bases });
  const unit = (id: string): { unit: string; serial: number } => {
    const { serial } = first(trial.running.view.units.filter((each) => each.id === id));
    return { unit: id, serial };
  };
  const order = v.parse(orderSchema, { text: t("DOMINOES.selfCheck.order"), actions: ["halt"] });
  await trial.send({ do: "bound", bound: 0 });
  await trial.send({ do: "act", ...unit(C), bound: 1, action: "move", cost: 1 });
  await expectFollowed(trial, 0);
  await trial.send({ do: "bound", bound: 1 });
  await trial.send({ do: "order", ...unit(E), order, cost: 1 });
  await trial.send({ do: "bound", bound: 2 });
  await trial.send({ do: "end", winner: LEFT.id });
  await expectFollowed(trial, 0);
}

export const checks: Checks = { orders: shortBattle };
