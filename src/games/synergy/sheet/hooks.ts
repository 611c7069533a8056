import { report } from "../../../foundry/text.ts";
import { runningEvening } from "../documents/evening.ts";
import type { D20Roll, RollMessage } from "./d20-roll.ts";
import type { SheetNote } from "./note.ts";

/**
 * A hook cannot wait for the referee, but dnd5e awaits each roll's `evaluate`, so this one roll's is made to wait for
 * its tile. Afterwards dnd5e looks at the same list again, and takes an empty one for a cancelled roll.
 */
function hold(roll: D20Roll, rolls: D20Roll[], message: RollMessage): void {
  const evaluate = roll.evaluate.bind(roll);
  roll.evaluate = async (options): Promise<unknown> => {
    Reflect.deleteProperty(roll, "evaluate");
    if (options?.minimize || options?.maximize) return evaluate(options);
    const { settleD20 } = await import("./tile-roll.ts");
    if (await settleD20(roll, message)) return evaluate(options);
    rolls.length = 0;
    return roll;
  };
}

/** For `dnd5e.postRollConfiguration`, which comes after dnd5e's own dialog. Initiative is built here, and thrown later. */
export function holdSheetRolls(
  rolls: D20Roll[],
  config: { evaluate?: boolean },
  _dialog: unknown,
  message: RollMessage = {},
): void {
  if (!runningEvening()) return;
  for (const roll of rolls.filter((each) => each.validD20Roll)) {
    if (config.evaluate === false) roll.options.dominoes = { die: "initiative" } satisfies SheetNote;
    else hold(roll, rolls, message);
  }
}

/** For `dnd5e.renderChatMessage`, which comes after dnd5e has drawn the card in its own way. */
export function annotateSheetCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  for (const { options } of message.rolls) {
    if (!("dominoes" in options)) continue;
    import("./note.ts").then(({ showNote }) => showNote(options.dominoes, message, element)).catch(report);
  }
}
