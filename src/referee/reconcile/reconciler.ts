import type { Outline, GameTypes, Refusal, TrackerPlan } from "../../rules/game.ts";
import { batchOf, overflow } from "../archive.ts";
import type { Claim } from "../claim.ts";
import { derivedId } from "../ids.ts";
import { readLoan, type Loan } from "../loan.ts";
import type { HouseCommand } from "../messages.ts";
import type { Followers, Store, Tab } from "../ports.ts";
import type { Reading } from "../reader.ts";
import type { Access } from "../secrets/access.ts";
import type { Head } from "../stored.ts";
import { CardSteps } from "./cards.ts";
import { MarkSteps } from "./marks.ts";
import { Repeats } from "./repeats.ts";
import { SealSteps } from "./seals.ts";
import { snapshotAfter } from "./snapshot.ts";
import { stackWrites } from "./stacks.ts";
import { TrackerLoan } from "./tracker-loan.ts";
import { TrackerSteps } from "./tracker.ts";
import type { Writes } from "./writes.ts";

const RETRY_AFTER = 1_000;
const RETRIES = 3;

/** These say nothing against a survey, which is simply made again. */
const PASSING = [
  "DOMINOES.referee.timeout",
  "DOMINOES.referee.failed",
  "DOMINOES.referee.stale",
  "DOMINOES.referee.locked",
  "DOMINOES.referee.sealBroken",
];

export interface ReconcilerParts<T extends GameTypes, Content> {
  id: string;
  game: Outline<T>;
  tab: Tab;
  store: Store;
  claim: Claim<T>;
  reading(): Reading<T> | null;
  followers: Followers<T, Content>;
  secrets: Access<T>;
  send(command: T["command"] | HouseCommand): Promise<Refusal | null>;
}

/**
 * Does what follows from a game's state, beside the referee and never in its way. It compares what is with what
 * should be, so whichever tab holds the claim can finish what another began.
 */
export class Reconciler<T extends GameTypes, Content> {
  readonly #tracker: TrackerSteps | null;
  readonly #marks: MarkSteps;
  readonly #seals: SealSteps<T>;
  readonly #repeats: Repeats;
  /** The last refusal of a survey that the GM was told of. */
  #told = "";
  readonly #cards: CardSteps<T, Content>;
  /** The game as the last pass found it. A pass over a newer one lets the screen show it first. */
  #drawn?: Head<T>;
  #followed = 0;
  #running = false;
  #poked = false;
  #failures = 0;
  #lostSurveys = 0;
  #sweeping = false;
  #revealing = false;

  constructor(private readonly parts: ReconcilerParts<T, Content>) {
    this.#tracker = parts.followers.tracker && new TrackerSteps(parts.followers.tracker);
    this.#cards = new CardSteps(parts.id, parts.followers, parts.tab);
    this.#seals = new SealSteps(parts);
    this.#repeats = new Repeats(parts.followers.neverSticks);
    this.#marks = new MarkSteps(parts.followers.marks, this.#repeats);
  }

  /** Whether it has work in hand, or a failed write to try again. */
  get busy(): boolean {
    return this.#running || (this.#failures > 0 && this.#failures < RETRIES);
  }

  poke(): void {
    const head = this.parts.claim.held?.head;
    this.#tracker?.note(head ? this.#trackerPlan(head) : null);
    this.#poked = !!head;
    if (head && !this.#running) void this.#run();
    if (this.parts.reading()?.stored.away) void this.#sweep();
    if (this.parts.secrets.vault?.hasLateKey) void this.#revealLate();
  }

  /** A deposed tab may make a stack after the game has been put away. Any tab that sees one removes it. */
  async #sweep(): Promise<void> {
    const { stacks } = this.parts.followers;
    if (this.#sweeping) return;
    this.#sweeping = true;
    for (let tries = 0; tries < RETRIES && stacks.list().length; tries++) {
      // Another tab may be at the same work, so a write that fails is no news.
      for (const write of stackWrites(null, stacks)) await write.catch(() => undefined);
    }
    this.#sweeping = false;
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
    if (!claim.held) await this.#revealLate();
  }

  /** A game that is away may have sealed text yet: its key came late, or this tab was deposed in the middle of a write. */
  async #revealLate(): Promise<void> {
    const reading = this.parts.reading();
    if (!reading?.stored.away || this.#revealing) return;
    this.#revealing = true;
    this.#seals.forget();
    try {
      for (const write of this.#seals.writes(reading)) await write;
    } catch (error) {
      this.parts.tab.report(error);
    }
    this.#revealing = false;
    // A further key may have come meanwhile.
    if (this.parts.reading()?.stored !== reading.stored && this.parts.secrets.vault?.hasLateKey) this.poke();
  }

  /** Does each job once, and gives the errors of those that failed. */
  async #pass(): Promise<unknown[]> {
    const { claim, followers, game } = this.parts;
    const errors: unknown[] = [];
    const jobs: ((reading: Reading<T>) => Writes)[] = [
      (reading) => this.#survey(reading),
      (reading) => this.#entries(reading),
      () => followers.ownership(),
      (reading) => this.#steer(reading),
      // A game system may hold an actor dead until it has hit points again, so sheets go ahead of marks.
      ({ head }) => (head.closed ? [] : (followers.sheets?.() ?? [])),
      (reading) => this.#mark(reading),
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

  *#survey({ head }: Reading<T>): Writes {
    const command = head.closed ? null : this.parts.followers.survey();
    if (!command) return;
    // With `seq`, the same survey of a later state is not taken for a second try.
    yield this.parts.send({ ...command, seq: head.seq }).then((refusal) => {
      const passing = !!refusal && PASSING.includes(refusal.refused);
      this.#lostSurveys = passing ? this.#lostSurveys + 1 : 0;
      if (passing && this.#lostSurveys < RETRIES) this.parts.tab.after(RETRY_AFTER, () => this.poke());
      if (refusal && !passing) this.#tellRefused(refusal, command);
    });
  }

  /** A survey that the map or the game has overtaken is no news. */
  #tellRefused(refusal: Refusal, command: T["command"]): void {
    const { claim, followers } = this.parts;
    const told = JSON.stringify([refusal, command]);
    if (!claim.held || claim.held.head.closed || told === this.#told) return;
    if (JSON.stringify(followers.survey()) !== JSON.stringify(command)) return;
    this.#told = told;
    followers.unfollowed(refusal);
  }

  #trackerPlan({ closed, state }: Head<T>): TrackerPlan | null {
    const { game } = this.parts;
    return closed || game.isOver(state) ? null : game.tracker(state);
  }

  *#steer(reading: Reading<T>): Writes {
    const { claim, followers, game, store, secrets } = this.parts;
    const { stored, head } = reading;
    const port = followers.tracker;
    if (!port || port.gone() || !this.#tracker) return;
    const lent = readLoan(stored.books[claim.id]?.loan);
    const save = (next: Loan): Promise<void> => store.write({ [`books.${claim.id}.loan`]: JSON.stringify(next) });
    const loan = lent && new TrackerLoan(lent, port, save);
    if (!this.#trackerPlan(head)) {
      const onShow = !head.closed && game.isOver(head.state);
      return yield* loan?.giveBack(game.tracker(head.state)?.round ?? 0, onShow) ?? [];
    }
    // A game that waits for a key cannot take in new rows, and putting each of them right would look like a tug of war.
    if (secrets.obstacle(reading) || !this.#repeats.allows("tracker")) return;
    const steps = this.#tracker.writes();
    const order = (): string[] => game.pieces(head.state).map(({ id }) => id);
    let stepped = false;
    for (const write of loan?.borrowFor(steps, order) ?? steps) {
      yield write;
      stepped = true;
    }
    if (stepped) this.#repeats.made("tracker");
  }

  /** A game that is over marks its dead and lifts its pins once. What the GM does to the tokens afterwards stands. */
  *#mark({ stored, head }: Reading<T>): Writes {
    const { claim, game, store } = this.parts;
    if (head.closed) return yield* this.#marks.unpin();
    const plan = game.marks(head.state);
    const settled = stored.books[claim.id]?.settled;
    const settle = (digest: string): Promise<void> => store.write({ [`books.${claim.id}.settled`]: digest });
    if (!game.isOver(head.state)) {
      if (settled) yield settle("");
      return yield* this.#marks.writes(plan);
    }
    const digest = derivedId(...plan.filter(({ dead }) => dead).map(({ id }) => id));
    if (!plan.length || settled === digest) return;
    yield* this.#marks.writes(plan.map((mark) => ({ ...mark, pinned: false })));
    yield settle(digest);
  }

  *#entries({ stored, entries }: Reading<T>): Writes {
    const { claim, store, followers } = this.parts;
    this.#followed = Math.max(this.#followed, stored.books[claim.id]?.followed ?? 0);
    for (const entry of entries.filter(({ seq }) => seq > this.#followed)) {
      const effects = followers.effects(entry);
      const hadCards = yield* this.#cards.writes(entry, entries);
      // The mark is written before the effects: a macro may be missed, but never runs twice.
      if (hadCards || effects.length) yield store.write({ [`books.${claim.id}.followed`]: entry.seq });
      this.#followed = entry.seq;
      for (const effect of effects) yield effect().catch((error: unknown) => this.parts.tab.report(error));
    }
  }

  /** Moves old entries to the archive, and drops what deposed tabs left behind. */
  *#tidy(reading: Reading<T>): Writes {
    const { claim, store, followers, game, secrets } = this.parts;
    const { stored, entries, written, head } = reading;
    const old = overflow(reading, this.#followed);
    const last = old.at(-1);
    if (last) yield followers.archive(last.key, batchOf(stored.version, written.slice(0, old.length)));
    const kept = entries.slice(old.length);
    const keptKeys = new Set(kept.map((entry) => entry.key));
    const removed = [
      ...Object.keys(stored.log).flatMap((key) => (keptKeys.has(key) ? [] : `log.${key}`)),
      ...Object.keys(stored.snapshots).flatMap((key) => (key === kept[0]?.prev ? [] : `snapshots.${key}`)),
      ...Object.keys(stored.trails).flatMap((key) => (key === kept[0]?.prev ? [] : `trails.${key}`)),
      ...Object.keys(stored.books).flatMap((key) => (key === stored.claim ? [] : `books.${key}`)),
    ];
    const snapshot = snapshotAfter(game, reading, old.length, secrets.vault?.box);
    if (removed.length) yield store.write(snapshot, removed);
    if (head.closed && !this.#poked && claim.held && this.#followed >= head.seq) yield store.write({ away: true });
  }
}
