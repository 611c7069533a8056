import { flagOf } from "../../../foundry/flags.ts";
import { runningEvening } from "./evening.ts";

/** Each tab of the GM who ended the encounter asks. The chain is named, so only one of them is heard. */
export function clearAfterCombat(combat: Combat.Implementation, _options: unknown, userId: string): void {
  const evening = runningEvening();
  const bone = evening?.view.chain[0]?.id;
  if (!bone || !evening.view.options.clearAfterCombat || !combat.round || userId !== game.user.id) return;
  // A wargame's encounter, or the self-check's, was no fight of the party's.
  if (flagOf(combat, "table") || flagOf(combat, "scratch")) return;
  void evening.request({ do: "clear", bone, reason: "combat" });
}
