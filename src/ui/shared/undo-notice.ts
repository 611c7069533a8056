import type { RunningGame } from "../../foundry/running-game.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import { undoneBy } from "../../referee/undo.ts";

/** An undo concerns whoever made the step, and those who play in the game and could see it. */
function concernsMe(undone: Entry, running: RunningGame): boolean {
  const me = game.user.id;
  if (undone.by === me) return true;
  const seated = [...running.pieces.values()].some((users) => users.includes(me));
  return (seated || !running.combat) && running.mayKnowOf(undone);
}

export function tellOfUndos(running: RunningGame | null, fresh: Entry[]): void {
  if (!running) return;
  for (const entry of fresh) {
    const undone = undoneBy(entry, running.entries);
    if (!undone || entry.by === game.user.id || !concernsMe(undone, running)) continue;
    const name = game.users.get(entry.by)?.name ?? t("DOMINOES.chat.someone");
    notify(t("DOMINOES.undo.told", { name, what: running.describe(undone) }));
  }
}
