import { refuse } from "../rules/game.ts";
import type { Table } from "./table.ts";
import { tableOn } from "./tables.ts";
import { warn } from "./text.ts";
import { steering } from "./tracker.ts";

function tableSteering(combat: Combat.Implementation | null): Table | undefined {
  const table = combat && !steering(combat) ? tableOn(combat) : undefined;
  return table?.open && table.mode.game.tracker(table.state) ? table : undefined;
}

function refuseInitiative(): false {
  warn(refuse("DOMINOES.tracker.noInitiative"));
  return false;
}

/** The tracker follows the game, so its own buttons do the matching thing in the game or say why not. */
export function guardTracker(): void {
  Hooks.on("preUpdateCombat", (combat, changed, options) => {
    const table = tableSteering(combat);
    if (!table) return true;
    if ("combatants" in changed) return refuseInitiative();
    const round = (changed.round ?? combat.round) - combat.round;
    const turn = (changed.turn ?? combat.turn ?? -1) - (combat.turn ?? -1);
    // Foundry itself moves the pointer, without turn events, when the rows change.
    if ((!round && !turn) || ("turnEvents" in options && options.turnEvents === false)) return true;
    if ((round || turn) < 0) void table.undo();
    else table.mode.next?.(table);
    return false;
  });
  Hooks.on("preUpdateCombatant", (combatant, changed) =>
    "initiative" in changed && tableSteering(combatant.parent) ? refuseInitiative() : true,
  );
}
