import { type Markup, markup } from "../../common/html.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { DEAD } from "../core/statuses.ts";
import { Combatant } from "../documents/combatant.ts";
import type { Veto } from "../documents/document.ts";
import { CombatTracker } from "../sidebar/combat-tracker.ts";
import type { System } from "./index.ts";
import { RecordingCombat } from "./plain.ts";

class FussyCombat extends RecordingCombat {
  override _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || b.name.localeCompare(a.name);
  }
}

export class FussyCombatant extends Combatant {
  override _preCreate(): Veto {
    if (this.actor) return undefined;
    notifications.warn("This system has no place for a combatant without an actor.");
    return false;
  }
}

class FussyTracker extends CombatTracker {
  protected override draw(): Record<string, Markup> {
    const names = this.viewed?.turns
      .filter(({ visible }) => visible)
      .map(({ name }) => markup`<p class="combatant">${name}</p>`);
    return { order: markup`<div class="scrollable">${names}</div>`, footer: super.draw().footer as Markup };
  }
}

/** Does what real systems do that gets in a module's way. */
export const fussy: System = {
  title: "Fussy",
  actorTypes: ["hero"],
  load() {
    Hooks.once("init", () => {
      CONFIG.Combat.documentClass = FussyCombat;
      CONFIG.Combatant.documentClass = FussyCombatant;
      CONFIG.ui.combat = FussyTracker;
    });
    Hooks.once("i18nInit", () => {
      CONFIG.statusEffects = [{ ...DEAD, name: "Slain" }];
    });
  },
};
