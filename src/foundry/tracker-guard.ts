import { refuse } from "../rules/game.ts";
import { isOwnWrite } from "./own-write.ts";
import type { RunningGame } from "./running-game.ts";
import { gameOn } from "./registry.ts";
import { warn } from "./text.ts";
import { steering } from "./steering.ts";

function gameSteering(combat: Combat.Implementation | null): RunningGame | undefined {
  const running = gameOn(combat);
  return running?.inPlay && running.trackerRound !== null ? running : undefined;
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
  const running = gameSteering(combat);
  const pressed = directionOf(options);
  if (!running || isOwnWrite(options) || (steering(combat) && !pressed)) return true;
  if ("combatants" in changed) return refuseInitiative();
  const round = (changed.round ?? combat.round) - combat.round;
  const turn = (changed.turn ?? combat.turn ?? -1) - (combat.turn ?? -1);
  const direction = pressed || round || turn;
  // Foundry itself moves the pointer, without turn events, when the rows change.
  if (!direction || ("turnEvents" in options && options.turnEvents === false)) return true;
  if (direction < 0) void running.undo();
  else running.next();
  return false;
}

function guardCombatant(combatant: Combatant.Implementation, changed: Combatant.UpdateData, options: object): boolean {
  const combat = combatant.parent;
  // A combatant's sheet sends all its fields, changed or not.
  if (changed.initiative === undefined || changed.initiative === combatant.initiative) return true;
  if (!combat || !gameSteering(combat) || isOwnWrite(options) || steering(combat)) return true;
  return refuseInitiative();
}

/** The tracker follows the game, so its own buttons do the matching thing in the game or say why not. */
export function guardTracker(): void {
  Hooks.on("preUpdateCombat", guardCombat);
  Hooks.on("preUpdateCombatant", guardCombatant);
}
