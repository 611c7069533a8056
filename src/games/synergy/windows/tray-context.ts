import type { RunningEvening } from "../documents/evening.ts";
import { recall } from "../documents/modifiers.ts";
import { boardContext, type BoardContext } from "./board.ts";
import type { Choices } from "./choices.ts";
import { endsContext, handContext, type EndsContext, type HandContext } from "./compact.ts";
import { controlsContext, type ControlsContext } from "./controls.ts";
import { bonusContext, partyContext, statusContext } from "./panels.ts";
import type { BonusContext, PartyContext, StatusContext } from "./panels.ts";
import type { TraySize } from "./tray-size.ts";

/** Each part of the tray has a template of its name, which reads its own key. Null is a part that this size lacks. */
export interface TrayContext {
  status: StatusContext & { size: TraySize };
  board: BoardContext | null;
  ends: EndsContext | null;
  party: PartyContext | null;
  hand: HandContext | null;
  bonus: BonusContext;
  controls: ControlsContext;
}

export const TRAY_PARTS = [
  "status",
  "board",
  "ends",
  "party",
  "hand",
  "bonus",
  "controls",
] satisfies (keyof TrayContext)[];

export function trayContext(evening: RunningEvening, choices: Choices, size: TraySize = "alone"): TrayContext {
  const { gm, options } = evening.view;
  const compact = size === "compact";
  if (!gm) choices.rollFor(game.user.id);
  // The prompt of a call names modifiers too.
  choices.memory.named = recall(choices.user).named;
  // Shatter and Cascade need the board.
  if (choices.tool !== "roll" && (compact || !options[choices.tool])) choices.useTool("roll");
  return {
    status: { ...statusContext(evening), size },
    board: compact ? null : boardContext(evening, choices),
    ends: compact ? endsContext(evening, choices) : null,
    party: compact ? null : partyContext(evening, choices),
    hand: compact ? handContext(evening, choices) : null,
    bonus: bonusContext(evening, choices),
    controls: controlsContext(evening, choices),
  };
}
