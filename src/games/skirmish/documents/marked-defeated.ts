import { markedByPerson } from "../../../referee/reconcile/marks.ts";
import { shownOn } from "../../../foundry/encounter/marks.ts";

export function markedDefeated(combatant: Combatant.Implementation | undefined, undone: boolean): boolean {
  return !!combatant && markedByPerson(shownOn(combatant, combatant.actor), undone);
}
