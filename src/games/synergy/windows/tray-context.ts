import type { RunningEvening } from "../documents/evening.ts";
import { boardContext, type BoardContext } from "./board.ts";
import type { Choices } from "./choices.ts";
import { controlsContext, type ControlsContext } from "./controls.ts";
import { bonusContext, partyContext, statusContext } from "./panels.ts";
import type { BonusContext, PartyContext, StatusContext } from "./panels.ts";

/** Each part of the tray has a template of its name, which reads its own key. */
export interface TrayContext {
  status: StatusContext;
  board: BoardContext;
  party: PartyContext;
  bonus: BonusContext;
  controls: ControlsContext;
}

export const TRAY_PARTS = ["status", "board", "party", "bonus", "controls"] satisfies (keyof TrayContext)[];

export function trayContext(evening: RunningEvening, choices: Choices): TrayContext {
  const { gm, options } = evening.view;
  if (!gm) choices.rollFor(game.user.id);
  if (choices.tool !== "roll" && !options[choices.tool]) choices.useTool("roll");
  return {
    status: statusContext(evening),
    board: boardContext(evening, choices),
    party: partyContext(evening, choices),
    bonus: bonusContext(evening, choices),
    controls: controlsContext(evening, choices),
  };
}
