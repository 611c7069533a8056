import type { Game, GameTypes } from "../../rules/game.ts";
import { archived, overflow } from "../archive.ts";
import type { Claim } from "../claim.ts";
import { derivedId } from "../ids.ts";
import type { Followers, Host, Tab } from "../ports.ts";
import type { Reading } from "../reader.ts";
import type { Entry } from "../stored.ts";
import { undoneBy } from "../undo.ts";
import { stackWrites } from "./stacks.ts";
import { TrackerSteps } from "./tracker.ts";

const RETRY_AFTER = 1_000;
const RETRIES = 3;

/** Each write is begun only when the one before it has ended, and only while this tab holds the claim. */
type Writes = Iterable<Promise<unknown>>;

export interface LaneParts<T extends GameTypes, Content> {
  id: string;
  game: Game<T>;
  tab: Tab;
  host: Host;
  claim: Claim<T>;
  followers: Followers<T, Content>;
  send(command: T["command"]): Promise<unknown>;
}

/**
 * Does what follows from a game's state, beside the referee and never in its way. It compares what is with what
 * should be, so whichever tab holds the claim can finish what another began.
 */
export class Lane<T extends GameTypes, Content> {
  readonly #tracker: TrackerSteps | null;
  /** How often each card has failed. */
  readonly #tries = new Map<string, number>();
  #followed = 0;
  #running = false;
  #poked = false;
  #failures = 0;

  constructor(private readonly parts: LaneParts<T, Content>) {
    this.#tracker = parts.followers.tracker && new TrackerSteps(parts.followers.tracker);
  }

  poke(): void {
    const { claim, game } = this.parts;
    const head = claim.held?.head;
    this.#tracker?.note(head && !head.closed ? game.tracker(head.state) : null);
    this.#poked = !!head;
    if (head && !this.#running) void this.#run();
  }

  async #run(): Promise<void> {
    const { claim, followers, game, tab } = this.parts;
    const jobs: ((reading: Reading<T>) => Writes)[] = [
      (reading) => this.#survey(reading),
      (reading) => this.#entries(reading),
      () => this.#tracker?.writes() ?? [],
      () => [followers.sync()],
      ({ head }) => stackWrites(head.closed ? null : game.stacks(head.state), followers.stacks),
      (reading) => this.#tidy(reading),
    ];
    this.#running = true;
    // Whoever poked, such as an update hook, finishes first.
    await Promise.resolve();
    while (this.#poked) {
      this.#poked = false;
      const errors: unknown[] = [];
      const head = claim.held?.head;
      for (const job of jobs) {
        const reading = claim.held;
        if (!reading || reading.stored.away || (errors.length && reading.head.closed && job === jobs.at(-1))) break;
        try {
          for (const write of job(reading)) if (await write.then(() => !claim.held)) break;
        } catch (error) {
          errors.push(error);
        }
      }
      this.#failures = errors.length ? this.#failures + 1 : 0;
      if (!errors.length || !claim.held) continue;
      // A document deleted under a write is no news; a write that keeps failing is.
      if (this.#failures === RETRIES) tab.report(errors[0]);
      if (this.#failures < RETRIES) tab.after(RETRY_AFTER, () => this.poke());
      else if (claim.held.head === head) break;
    }
    this.#running = false;
  }

  *#survey({ head }: Reading<T>): Writes {
    const command = head.closed ? null : this.parts.followers.survey();
    // With `seq`, the same survey of a later state is not taken for a second try.
    if (command) yield this.parts.send({ ...command, seq: head.seq });
  }

  *#entries({ stored, entries }: Reading<T>): Writes {
    const { claim, host, followers } = this.parts;
    this.#followed = Math.max(this.#followed, stored.books[claim.id]?.followed ?? 0);
    for (const entry of entries.filter(({ seq }) => seq > this.#followed)) {
      const effects = followers.effects(entry);
      const hadCards = yield* this.#cards(entry, entries);
      // The mark is written before the effects: a macro may be missed, but never runs twice.
      if (hadCards || effects.length) yield host.write({ [`books.${claim.id}.followed`]: entry.seq });
      this.#followed = entry.seq;
      for (const effect of effects) yield effect().catch((error: unknown) => this.parts.tab.report(error));
    }
  }

  *#cards(entry: Entry<T>, entries: Entry<T>[]): Generator<Promise<unknown>, boolean> {
    const { id: table, followers, tab } = this.parts;
    const { chat } = followers;
    const undone = undoneBy(entry, entries);
    const voided = undone ? followers.cards(undone).filter((card) => !card.amends) : [];
    for (const { key } of voided) if (chat.has(derivedId(table, key))) yield chat.markVoid(derivedId(table, key));
    const cards = followers.cards(entry);
    for (const card of cards) {
      const id = derivedId(table, card.key);
      if (chat.has(id) !== !!card.amends) continue;
      yield card
        .content()
        .then((content) => (card.amends ? chat.amend(id, content) : chat.post(id, content)))
        .catch((error: unknown) => {
          // A card that keeps failing is given up, or it would hold back all that come after it.
          const tries = (this.#tries.get(id) ?? 0) + 1;
          this.#tries.set(id, tries);
          if (tries < RETRIES) throw error;
          tab.report(error);
        });
    }
    return voided.length + cards.length > 0;
  }

  /** Moves old entries to the archive, and drops what deposed tabs left behind. */
  *#tidy(reading: Reading<T>): Writes {
    const { claim, host, followers } = this.parts;
    const { stored, entries, head } = reading;
    const old = overflow(reading, this.#followed);
    const last = old.at(-1);
    if (last) yield followers.archive(last.key, archived(old));
    const kept = new Set(entries.slice(old.length).map((entry) => entry.key));
    const removed = [
      ...Object.keys(stored.log).flatMap((key) => (kept.has(key) ? [] : `log.${key}`)),
      ...Object.keys(stored.books).flatMap((key) => (key === stored.claim ? [] : `books.${key}`)),
    ];
    if (removed.length) yield host.write({}, removed);
    if (head.closed && !this.#poked && claim.held && this.#followed >= head.seq) yield host.write({ away: true });
  }
}
