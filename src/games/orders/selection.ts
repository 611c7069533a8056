import { selectedTokens } from "../../foundry/encounter/map.ts";
import { bringToFront, frontGame } from "../../foundry/front-game.ts";
import { plays } from "../../foundry/registry.ts";
import { ordersOutline } from "../../rules/orders/outline.ts";
import { byId, type Unit } from "../../rules/orders/state.ts";
import { combatantsIn, shownUnitOfToken, type Battle } from "./documents/battle.ts";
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

/** The selected unit, and those of its side that are selected with it, in the army's order. */
export function selectedGroup(): Unit[] {
  const { battle, unit } = selected();
  if (!battle || !unit) return [];
  const others = tabStateOf(battle).selectedGroup;
  const isWithIt = ({ id, side, lost }: Unit): boolean => side === unit.side && !lost && others.includes(id);
  return battle.view.units.filter((each) => each === unit || isWithIt(each));
}

export function select(battle: Battle, unit?: string, group: string[] = []): void {
  const state = tabStateOf(battle);
  const others = [...new Set(group)].filter((id) => id !== unit);
  bringToFront(battle);
  if (unit === state.selectedUnit && others.join() === state.selectedGroup.join()) return;
  state.selectedUnit = unit;
  state.selectedGroup = others;
  for (const listener of listeners) listener();
}

/** Follows Foundry's selection of tokens. The last unit to be let go of stays in the bar. */
export function selectUnitOf(token: Token.Implementation, controlled: boolean): void {
  const found = shownUnitOfToken(token.document);
  if (!found) return;
  const { battle, unit } = found;
  const held = new Set(selectedTokens().map(({ id }) => id));
  const isHeld = (each: Unit): boolean => combatantsIn(battle, each).some(({ tokenId }) => held.has(tokenId));
  const group = battle.view.units.filter(isHeld).map(({ id }) => id);
  if (controlled) return select(battle, unit.id, group);
  const before = selected();
  if (before.battle !== battle || !tabStateOf(battle).selectedGroup.length) return;
  const shown = before.unit?.id;
  select(battle, group.find((id) => id === shown) ?? group[0] ?? shown, group);
}

/** Returns a function that stops it. */
export function onSelect(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
