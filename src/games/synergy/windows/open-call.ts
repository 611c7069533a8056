import { report } from "../../../foundry/text.ts";
import { awaits } from "../../../rules/synergy/call.ts";
import { runningEvening } from "../documents/evening.ts";
import { openCallForm } from "./open-call-form.ts";

/** The call that this screen was last prompted for, while it still waits for this user. */
let prompted: string | undefined;

function openPrompt(): void {
  import("./call-prompt.ts").then(({ showPrompt }) => showPrompt()).catch(report);
}

/** The tray's button: the call that is open, or else a new one. */
export function openCall(): void {
  if (runningEvening()?.view.call?.status === "open") openPrompt();
  else if (game.user.isGM) openCallForm();
}

/** Prompts once for each roll that is owed: at the call, after a reload, and when an undo asks for it again. */
export function promptIfCalled(): void {
  const evening = runningEvening();
  const call = evening?.view.call;
  const concerned = game.user.isGM ? call?.status === "open" : awaits(call, game.user.id);
  const owed = concerned ? [evening?.id, call?.id].join() : undefined;
  if (owed && owed !== prompted) openPrompt();
  prompted = owed;
}
