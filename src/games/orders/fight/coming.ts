import { pairsOf, type Pair } from "../../../rules/orders/fight/pairs.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { showOf } from "../../../ui/fight/reveal/show.ts";
import type { Battle } from "../documents/battle.ts";
import { readWorld } from "../documents/world.ts";

/** Each move of a base makes a new view. */
const known = new WeakMap<OrdersView, Pair[]>();

/** The fight that would end the bound now, as far as this screen may know it. */
export function comingPairs(battle: Battle): Pair[] {
  const { view, combat } = battle;
  if (!view.options.fights || !view.side || view.over || showOf(battle)) return [];
  const pairs = known.get(view) ?? pairsOf(view, readWorld(combat));
  known.set(view, pairs);
  return pairs;
}
