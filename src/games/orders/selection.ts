import { bringToFront, frontGame } from "../../foundry/front-game.ts";
import { plays } from "../../foundry/registry.ts";
import { ordersOutline } from "../../rules/orders/outline.ts";
import { byId, type Unit } from "../../rules/orders/state.ts";
import type { Battle } from "./documents/battle.ts";
import { tabStateOf } from "./tab-state.ts";

export interface Selection {
  battle?: Battle;
  unit?: Unit;
}

const listeners = new Set<() => void>();

/** The battle and the unit that this screen is looking at. The bar and the map share them. */
export function selected(): Selection {
  const battle = frontGame();
  if (!plays(battle, ordersOutline)) return {};
  return { battle, unit: byId(battle.view.units, tabStateOf(battle).selectedUnit) };
}

export function select(battle: Battle, unit?: string): void {
  const state = tabStateOf(battle);
  bringToFront(battle);
  if (unit === state.selectedUnit) return;
  state.selectedUnit = unit;
  for (const listener of listeners) listener();
}

/** Returns a function that stops it. */
export function onSelect(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
