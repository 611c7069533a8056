import type { Table } from "../../foundry/running-game.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import { undoneBy } from "../../referee/undo.ts";

/** An undo concerns whoever made the step, and those who play in the game and could see it. */
function concernsMe(undone: Entry, table: Table): boolean {
  const me = game.user.id;
  if (undone.by === me) return true;
  const seated = [...table.pieces.values()].some((users) => users.includes(me));
  return (seated || !table.combat) && !!table.mode.describe?.(undone, table);
}

export function tellOfUndos(table: Table | null, fresh: Entry[]): void {
  if (!table) return;
  for (const entry of fresh) {
    const undone = undoneBy(entry, table.entries);
    if (!undone || entry.by === game.user.id || !concernsMe(undone, table)) continue;
    notify(t("DOMINOES.undo.told", { name: game.users.get(entry.by)?.name ?? "", what: table.describe(undone) }));
  }
}
