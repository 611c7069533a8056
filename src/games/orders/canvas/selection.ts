import type { Battle } from "../documents/battle.ts";
import { gamesOf } from "../../../foundry/registry.ts";
import { orders } from "../../../rules/orders/game.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";

let chosen: { battle?: Battle; unit?: string } = {};
const listeners = new Set<() => void>();

/** The battle and the unit that this screen is looking at. The panel and the map share them. */
export function selected(): { battle?: Battle; unit?: Unit } {
  const battle = chosen.battle?.open ? chosen.battle : gamesOf(orders).at(-1);
  return { battle, unit: byId(battle?.view.units ?? [], chosen.unit) };
}

export function select(battle: Battle, unit?: string): void {
  if (battle === chosen.battle && unit === chosen.unit) return;
  chosen = { battle, unit };
  for (const listener of listeners) listener();
}

/** Returns a function that stops it. */
export function onSelect(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
