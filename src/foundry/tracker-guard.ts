import { refuse } from "../rules/game.ts";
import { isOwnWrite } from "./own-write.ts";
import type { Table } from "./running-game.ts";
import { tableOn } from "./registry.ts";
import { warn } from "./text.ts";
import { steering } from "./tracker.ts";

function tableSteering(combat: Combat.Implementation | null): Table | undefined {
  const table = tableOn(combat);
  return table?.running && table.mode.game.tracker(table.state) ? table : undefined;
}

function refuseInitiative(): false {
  warn(refuse("DOMINOES.tracker.noInitiative"));
  return false;
}

/** The tracker's next and back buttons say which way they go. A game system's own writes do not. */
function directionOf(options: object): number {
  return "direction" in options ? Number(options.direction) : 0;
}

function guardCombat(combat: Combat.Implementation, changed: Combat.UpdateData, options: object): boolean {
  const table = tableSteering(combat);
  const pressed = directionOf(options);
  if (!table || isOwnWrite(options) || (steering(combat) && !pressed)) return true;
  if ("combatants" in changed) return refuseInitiative();
  const round = (changed.round ?? combat.round) - combat.round;
  const turn = (changed.turn ?? combat.turn ?? -1) - (combat.turn ?? -1);
  const direction = pressed || round || turn;
  // Foundry itself moves the pointer, without turn events, when the rows change.
  if (!direction || ("turnEvents" in options && options.turnEvents === false)) return true;
  if (direction < 0) void table.undo();
  else table.mode.next?.(table);
  return false;
}

function guardCombatant(combatant: Combatant.Implementation, changed: Combatant.UpdateData, options: object): boolean {
  const combat = combatant.parent;
  // A combatant's sheet sends all its fields, changed or not.
  if (changed.initiative === undefined || changed.initiative === combatant.initiative) return true;
  if (!combat || !tableSteering(combat) || isOwnWrite(options) || steering(combat)) return true;
  return refuseInitiative();
}

/** The tracker follows the game, so its own buttons do the matching thing in the game or say why not. */
export function guardTracker(): void {
  Hooks.on("preUpdateCombat", guardCombat);
  Hooks.on("preUpdateCombatant", guardCombatant);
}
