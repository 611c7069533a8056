import type { Loan } from "../loan.ts";
import type { Writes } from "./writes.ts";
import type { Row, TrackerPort } from "./tracker.ts";

/** An encounter's own initiatives and round, noted before a game writes over them and put back at its end. */
export class TrackerLoan {
  constructor(
    private loan: Loan,
    private readonly port: TrackerPort,
    private readonly save: (loan: Loan) => Promise<void>,
  ) {}

  /** Makes `writes`, each only once every row is noted: a latecomer may arrive between two of them. */
  *borrowFor(writes: Iterator<Promise<unknown>>, order: () => string[]): Writes {
    const first = !this.loan.pointer;
    yield* this.#note();
    if (first) yield this.#number(order());
    for (;;) {
      yield* this.#note();
      const write = writes.next();
      if (write.done) return;
      yield write.value;
    }
  }

  /**
   * An encounter that the game itself began stays in the game's `lastRound` while the result is `onShow`, since Foundry
   * offers End Combat only for one that has begun.
   */
  *giveBack(lastRound: number, onShow: boolean): Writes {
    const { loan, port } = this;
    const { pointer } = loan;
    if (!pointer) return;
    const stays = onShow && pointer.round === 0;
    if (stays && !loan.rows.length) return;
    const before = port.read();
    const present = new Set(before.rows.map(({ id }) => id));
    const rows = loan.rows.filter(({ id }) => present.has(id));
    if (rows.length) yield port.reorder(rows, before.turn);
    // With its initiatives back, the GM may have gone on with it as an ordinary encounter.
    const playedOn = !loan.rows.length && before.round > lastRound;
    if (stays) yield port.place(before.round, null);
    else if (!playedOn) yield port.place(pointer.round, indexOf(port.read().rows, pointer.current));
    yield this.save(stays ? { rows: [], pointer } : { rows: [] });
  }

  *#note(): Writes {
    for (;;) {
      const { round, turn, rows } = this.port.read();
      const noted = new Set(this.loan.rows.map(({ id }) => id));
      const fresh = rows.filter(({ id }) => !noted.has(id));
      if (!fresh.length) return;
      const pointer = this.loan.pointer ?? { round, current: rows[turn ?? -1]?.id };
      this.loan = { rows: [...this.loan.rows, ...fresh], pointer };
      yield this.save(this.loan);
    }
  }

  /** Rows with no initiative lie in the order of their ids, so they are first numbered side by side. */
  #number(order: string[]): Promise<void> {
    const { rows, turn } = this.port.read();
    const present = new Set(rows.map(({ id }) => id));
    const ids = order.filter((id) => present.has(id));
    const numbered = ids.map((id, place) => ({ id, initiative: ids.length - place }));
    return this.port.reorder(numbered, indexOf(numbered, rows[turn ?? -1]?.id));
  }
}

function indexOf(rows: Row[], id: string | undefined): number | null {
  const index = rows.findIndex((row) => row.id === id);
  return index < 0 ? null : index;
}
