import type { GameTypes } from "../../rules/game.ts";
import type { Reading } from "../reader.ts";
import type { Head } from "../stored.ts";
import { EntrySteps } from "./entries.ts";
import { Leftovers } from "./leftovers.ts";
import { markWrites } from "./marking.ts";
import { MarkSteps } from "./marks.ts";
import type { ReconcilerParts } from "./parts.ts";
import { Repeats } from "./repeats.ts";
import { SealSteps } from "./seals.ts";
import { stackWrites } from "./stacks.ts";
import { Steering } from "./steering.ts";
import { SurveySteps } from "./survey.ts";
import { trimWrites } from "./trim.ts";
import { RETRIES, RETRY_AFTER, type Writes } from "./writes.ts";

/**
 * Does what follows from a game's state, beside the referee and never in its way. It compares what is with what
 * should be, so whichever tab holds the claim can finish what another began.
 */
export class Reconciler<T extends GameTypes, Content> {
  readonly #repeats: Repeats;
  readonly #survey: SurveySteps<T, Content>;
  readonly #entries: EntrySteps<T, Content>;
  readonly #steering: Steering<T, Content>;
  readonly #marks: MarkSteps;
  readonly #seals: SealSteps<T>;
  readonly #leftovers: Leftovers<T, Content>;
  /** The game as the last pass found it. A pass over a newer one lets the screen show it first. */
  #drawn?: Head<T>;
  #running = false;
  #poked = false;
  #failures = 0;

  constructor(private readonly parts: ReconcilerParts<T, Content>) {
    const poke = (): void => this.poke();
    this.#repeats = new Repeats(parts.followers.neverSticks);
    this.#survey = new SurveySteps(parts, poke);
    this.#entries = new EntrySteps(parts);
    this.#steering = new Steering(parts, this.#repeats);
    this.#marks = new MarkSteps(parts.followers.marks, this.#repeats);
    this.#seals = new SealSteps(parts);
    this.#leftovers = new Leftovers(parts, this.#seals, poke);
  }

  /** Whether it has work in hand, or a failed write to try again. */
  get busy(): boolean {
    return this.#running || (this.#failures > 0 && this.#failures < RETRIES);
  }

  poke(): void {
    const head = this.parts.claim.held?.head;
    this.#steering.note(head);
    this.#poked = !!head;
    if (head && !this.#running) void this.#run();
    if (this.parts.reading()?.stored.away) void this.#leftovers.sweep();
    if (this.parts.secrets.vault?.hasLateKey) void this.#leftovers.revealLate();
  }

  async #run(): Promise<void> {
    const { claim, tab, followers } = this.parts;
    this.#running = true;
    // Whoever poked, such as an update hook, finishes first.
    await Promise.resolve();
    while (this.#poked) {
      if (followers.drawn && claim.held?.head !== this.#drawn) await followers.drawn();
      this.#poked = false;
      const head = claim.held?.head;
      this.#drawn = head;
      const errors = await this.#pass();
      this.#failures = errors.length ? this.#failures + 1 : 0;
      if (!errors.length || !claim.held) continue;
      // A document deleted under a write is no news; a write that keeps failing is.
      if (this.#failures === RETRIES) tab.report(errors[0]);
      if (this.#failures < RETRIES) tab.after(RETRY_AFTER, () => this.poke());
      else if (claim.held.head === head) break;
    }
    this.#running = false;
    if (!claim.held) await this.#leftovers.revealLate();
  }

  /** Does each job once, and gives the errors of those that failed. */
  async #pass(): Promise<unknown[]> {
    const { claim, followers, game } = this.parts;
    const errors: unknown[] = [];
    const jobs: ((reading: Reading<T>) => Writes)[] = [
      (reading) => this.#survey.writes(reading),
      (reading) => this.#entries.writes(reading),
      () => followers.ownership(),
      (reading) => this.#steering.writes(reading),
      // A game system may hold an actor dead until it has hit points again, so sheets go ahead of marks.
      ({ head }) => (head.closed ? [] : (followers.sheets?.() ?? [])),
      (reading) => markWrites(this.parts, this.#marks, reading),
      ({ head }) => stackWrites(head.closed ? null : game.stacks(head.state), followers.stacks),
      (reading) => this.#seals.writes(reading),
      // A closed game is not marked as away while anything is still owed.
      (reading) => (errors.length && reading.head.closed ? [] : this.#tidy(reading)),
    ];
    for (const job of jobs) {
      const reading = claim.held;
      if (!reading || reading.stored.away) break;
      this.#repeats.at(reading.head.seq);
      try {
        await this.#carryOut(job(reading));
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }

  async #carryOut(writes: Writes): Promise<void> {
    for (const write of writes) {
      await write;
      // The new holder finishes the rest.
      if (!this.parts.claim.held) return;
    }
  }

  *#tidy(reading: Reading<T>): Writes {
    const { claim, store } = this.parts;
    const { closed, seq } = reading.head;
    yield* trimWrites(this.parts, reading, this.#entries.followed);
    if (closed && !this.#poked && claim.held && this.#entries.followed >= seq) yield store.write({ away: true });
  }
}
