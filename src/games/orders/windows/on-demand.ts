import type { Unit } from "../../../rules/orders/state.ts";
import type { Battle } from "../documents/battle.ts";

export async function openSetup(combat: Combat.Implementation | null): Promise<void> {
  const { showSetup } = await import("./setup-window.ts");
  showSetup(combat);
}

export async function openOrderForm(battle: Battle, unit: Unit): Promise<void> {
  const { showOrderForm } = await import("./order-form.ts");
  showOrderForm(battle, unit.id);
}
