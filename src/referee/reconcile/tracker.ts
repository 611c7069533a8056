import type { TrackerPlan } from "../../rules/game.ts";

export interface Row {
  id: string;
  initiative: number | null;
}

export interface TrackerPort {
  /** `rows` are in turn order, and `turn` is an index into them. */
  read(): { round: number; turn: number | null; rows: Row[] };
  /** Whether the encounter has been deleted. */
  gone(): boolean;
  /** Writes initiatives and points at `turn`, with no turn events. */
  reorder(rows: Row[], turn: number | null): Promise<void>;
  /** Moves the pointer with no turn events. */
  place(round: number, turn: number | null): Promise<void>;
  nextTurn(): Promise<void>;
  /** Starts the combat or its next round on the first row, writing `rows` in the same update. */
  nextRound(rows: Row[]): Promise<void>;
  /** Starts the next round with nobody's turn. */
  openRound(): Promise<void>;
  /** Tells the GM that the game system keeps an order of its own. */
  disobeyed(): void;
}

type TrackerWrites = Generator<Promise<void>>;

/**
 * Steps the tracker after the game. Moving the pointer forward by more than one would run the game system's turn
 * automation for everyone passed over, so the next to act is first sorted into the next row.
 */
export class TrackerSteps {
  /** The last plan of each round that the tracker has yet to finish. */
  readonly #plans = new Map<number, string[]>();
  #disobeyed = false;

  constructor(private readonly port: TrackerPort) {}

  note(plan: TrackerPlan | null): void {
    for (const round of this.#plans.keys()) if (round > (plan?.round ?? -1)) this.#plans.delete(round);
    if (plan) this.#plans.set(plan.round, plan.acted);
  }

  *writes(): TrackerWrites {
    const plans = [...this.#plans].sort(([one], [other]) => one - other);
    for (const [index, [round, acted]] of plans.entries()) {
      const latest = index === plans.length - 1;
      if (latest || round >= this.port.read().round) yield* this.#reach(round, acted);
      if (!latest && this.#plans.get(round) === acted) this.#plans.delete(round);
    }
  }

  get #order(): string[] {
    return this.port.read().rows.map((row) => row.id);
  }

  get #current(): string | undefined {
    const { rows, turn } = this.port.read();
    return turn === null ? undefined : rows[turn]?.id;
  }

  *#reach(round: number, all: string[]): TrackerWrites {
    const { port } = this;
    const present = new Set(this.#order);
    const acted = all.filter((id) => present.has(id));
    if (port.read().round === round - 1 && !this.#disobeyed) yield* this.#newRound(acted[0]);
    if (port.read().round === round && round > 0) {
      const current = this.#current;
      const done = current === undefined ? 0 : acted.indexOf(current) + 1 || acted.length;
      for (let count = done + 1; count <= acted.length && !this.#disobeyed; count++) {
        yield* this.#arrange(acted.slice(0, count));
        if (!this.#disobeyed && (port.read().turn ?? -1) === count - 2) yield port.nextTurn();
      }
    }
    // Undo, deleted rows and other people's writes are all put right without turn events.
    yield* this.#arrange(acted);
    const last = acted.at(-1);
    if (port.read().round !== round || (round > 0 && this.#current !== last)) {
      yield port.place(round, last === undefined ? null : this.#order.indexOf(last));
    }
  }

  /** The outgoing combatant is sorted last, so that the change of round passes over nobody. */
  *#newRound(first: string | undefined): TrackerWrites {
    const outgoing = this.port.read().round > 0 ? this.#current : undefined;
    const again = first !== undefined && first === outgoing;
    const top = first === undefined || again ? [] : [first];
    const bottom = outgoing === undefined ? [] : [outgoing];
    const middle = this.#order.filter((id) => id !== first && id !== outgoing);
    yield* this.#renumber(top, [...middle, ...bottom]);
    if (this.#disobeyed) return;
    if (first === undefined) yield this.port.openRound();
    else yield this.port.nextRound(again ? [{ id: first, initiative: 2 * this.#order.length }] : []);
  }

  /** Sorts `top` to the top. Those who have acted are numbered far above the rest, so one row usually does it. */
  *#arrange(top: string[]): TrackerWrites {
    const { rows, turn } = this.port.read();
    const wrong = top.findIndex((id, index) => rows[index]?.id !== id);
    const id = top[wrong];
    if (id === undefined || this.#disobeyed) return;
    const numbered = top.map((each, index) => ({ id: each, initiative: 2 * rows.length - index }));
    const aboveTheRest = (rows[wrong]?.initiative ?? 0) < 2 * rows.length - wrong;
    if (aboveTheRest && wrong === top.length - 1 && (turn ?? -1) < wrong) {
      // One who already stood in the next row was not rewritten then, and is now.
      const owed = numbered.filter((row, index) => index === wrong || rows[index]?.initiative !== row.initiative);
      yield this.port.reorder(owed, turn);
      if (this.#order[wrong] === id) return;
    }
    const chosen = new Set(top);
    yield* this.#renumber(
      top,
      this.#order.filter((each) => !chosen.has(each)),
    );
  }

  *#renumber(top: string[], rest: string[]): TrackerWrites {
    const order = [...top, ...rest];
    const rows = order.map((id, index) => ({ id, initiative: (index < top.length ? 2 : 1) * order.length - index }));
    const turn = order.indexOf(this.#current ?? "");
    yield this.port.reorder(rows, turn < 0 ? null : turn);
    const kept = new Set(order);
    const sorted = this.#order.filter((id) => kept.has(id));
    if (sorted.length < order.length || order.every((id, index) => sorted[index] === id)) return;
    this.#disobeyed = true;
    this.port.disobeyed();
  }
}
