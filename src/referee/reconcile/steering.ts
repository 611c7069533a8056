import type { GameTypes, TrackerPlan } from "../../rules/game.ts";
import { readLoan, type Loan } from "../loan.ts";
import type { Reading } from "../reader.ts";
import type { Head } from "../stored.ts";
import type { ReconcilerParts } from "./parts.ts";
import type { Repeats } from "./repeats.ts";
import { TrackerLoan } from "./tracker-loan.ts";
import { TrackerSteps } from "./tracker.ts";
import type { Writes } from "./writes.ts";

/** Borrows and steps the tracker while a game is in play, and gives it back afterwards. */
export class Steering<T extends GameTypes, Content> {
  readonly #tracker: TrackerSteps | null;

  constructor(
    private readonly parts: ReconcilerParts<T, Content>,
    private readonly repeats: Repeats,
  ) {
    this.#tracker = parts.followers.tracker && new TrackerSteps(parts.followers.tracker);
  }

  note(head: Head<T> | undefined): void {
    this.#tracker?.note(head ? this.#plan(head) : null);
  }

  #plan({ closed, state }: Head<T>): TrackerPlan | null {
    const { game } = this.parts;
    return closed || game.isOver(state) ? null : game.tracker(state);
  }

  *writes(reading: Reading<T>): Writes {
    const { claim, followers, game, store, secrets } = this.parts;
    const { stored, head } = reading;
    const port = followers.tracker;
    if (!port || port.gone() || !this.#tracker) return;
    const lent = readLoan(stored.books[claim.id]?.loan);
    const save = (next: Loan): Promise<void> => store.write({ [`books.${claim.id}.loan`]: JSON.stringify(next) });
    const loan = lent && new TrackerLoan(lent, port, save);
    if (!this.#plan(head)) {
      const onShow = !head.closed && game.isOver(head.state);
      return yield* loan?.giveBack(game.tracker(head.state)?.round ?? 0, onShow) ?? [];
    }
    // A game that waits for a key cannot take in new rows, and putting each of them right would look like a tug of war.
    if (secrets.obstacle(reading) || !this.repeats.allows("tracker")) return;
    const steps = this.#tracker.writes();
    const order = (): string[] => game.pieces(head.state).map(({ id }) => id);
    let stepped = false;
    for (const write of loan?.borrowFor(steps, order) ?? steps) {
      yield write;
      stepped = true;
    }
    if (stepped) this.repeats.made("tracker");
  }
}
