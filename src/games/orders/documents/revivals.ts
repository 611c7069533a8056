import { gameOn, gamesOf, plays } from "../../../foundry/registry.ts";
import { ordersOutline } from "../../../rules/orders/outline.ts";
import type { Battle } from "./battle.ts";

/** Asks for a fallen base back, and says whether it was one. Its marks then follow the battle. */
function revive(battle: Battle, base: string | null | undefined): boolean {
  const unit = base && battle.inPlay && battle.umpireView.units.find(({ fallen }) => fallen?.includes(base));
  if (unit) void battle.send({ do: "base", unit: unit.id, base, fallen: false });
  return !!unit;
}

function reviveByTracker(combatant: Combatant.Implementation, changed: { defeated?: boolean | null }): boolean {
  const running = gameOn(combatant.parent);
  if (changed.defeated !== false || !plays(running, ordersOutline)) return true;
  return !revive(running, combatant.id);
}

function reviveByStatus({ parent, statuses }: ActiveEffect.Implementation): boolean {
  if (!statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return true;
  return !gamesOf(ordersOutline).some((battle) => {
    const [base, namesake] = battle.combat?.combatants.filter(({ token }) => token?.actor === parent) ?? [];
    return !namesake && revive(battle, base?.id);
  });
}

/** A GM who clears a fallen base's defeated mark, in the tracker or on its token, overrules the loss. */
export function watchRevivals(): void {
  Hooks.on("preUpdateCombatant", reviveByTracker);
  Hooks.on("preDeleteActiveEffect", reviveByStatus);
}
