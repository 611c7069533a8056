import type { Loan } from "../loan.ts";
import type { Writes } from "../ports.ts";
import type { TrackerPort } from "./tracker.ts";

type Save = (loan: Loan) => Promise<void>;

/** Notes the encounter's own initiatives and round before the game writes over them, and later those of latecomers. */
export function* borrow(loan: Loan, port: TrackerPort, order: () => string[], save: Save): Writes {
  const { round, turn, rows } = port.read();
  const noted = new Set(loan.rows.map(({ id }) => id));
  const fresh = rows.filter(({ id }) => !noted.has(id));
  if (!fresh.length) return;
  const current = rows[turn ?? -1]?.id;
  yield save({ rows: [...loan.rows, ...fresh], pointer: loan.pointer ?? { round, current } });
  if (loan.pointer) return;
  // Rows with no initiative lie in the order of their ids, so they are first numbered side by side.
  const present = new Set(port.read().rows.map(({ id }) => id));
  const ids = order().filter((id) => present.has(id));
  const index = ids.indexOf(current ?? "");
  const numbered = ids.map((id, place) => ({ id, initiative: ids.length - place }));
  yield port.reorder(numbered, index < 0 ? null : index);
}

/**
 * Gives the encounter its initiatives and its round back. One that the game itself began stays in the game's
 * `lastRound` while the result is on show, since Foundry offers End Combat only for an encounter that has begun.
 */
export function* giveBack(loan: Loan, port: TrackerPort, lastRound: number, onShow: boolean, save: Save): Writes {
  const { pointer } = loan;
  if (!pointer) return;
  const stays = onShow && pointer.round === 0;
  if (stays && !loan.rows.length) return;
  const before = port.read();
  const rows = loan.rows.filter(({ id }) => before.rows.some((row) => row.id === id));
  if (rows.length) yield port.reorder(rows, before.turn);
  // With its initiatives back, the GM may have gone on with it as an ordinary encounter.
  const playedOn = !loan.rows.length && before.round !== lastRound;
  if (stays) yield port.place(before.round, null);
  else if (!playedOn) {
    const turn = port.read().rows.findIndex(({ id }) => id === pointer.current);
    yield port.place(pointer.round, turn < 0 ? null : turn);
  }
  yield save(stays ? { rows: [], pointer } : { rows: [] });
}
