import { isRefusal, refuse, type Game, type GameTypes, type Person, type Refusal } from "../rules/game.ts";
import type { Claim } from "./claim.ts";
import { decideRequest, type Verdict } from "./decide-request.ts";
import type { Request } from "./messages.ts";
import type { Store, Tab } from "./ports.ts";
import type { Reading } from "./reader.ts";
import type { Access } from "./secrets/access.ts";
import type { Entry } from "./stored.ts";

const REFUSALS_KEPT = 200;

/** These commands need no side's secrets. */
const WITHOUT_KEYS = ["close", "afresh", "lock"];

export interface Deciding<T extends GameTypes> {
  game: Game<T>;
  world(): T["world"];
  /** Something that `world` needs is on its way. No request is decided until it settles. */
  pending?(): Promise<void> | undefined;
}

export interface RefereeParts<T extends GameTypes> {
  load(): Promise<Deciding<T>>;
  tab: Tab;
  store: Store;
  claim: Claim<T>;
  reading(): Reading<T> | null;
  secrets: Access<T>;
  reply(request: Request, refusal: Refusal | null): void;
}

/** Only a GM's tab may speak for the opponent, and it then has a player's rights. */
function senderOf({ sides }: Request, user: Person): Person {
  return sides && user.gm ? { id: user.id, gm: false, sides } : user;
}

function isApplied({ entries }: Pick<Reading, "entries">, id: string): boolean {
  return entries.some((entry) => entry.request === id);
}

/** Runs in every GM's tab. The one that holds the claim decides requests, one at a time; the others stand by. */
export class Referee<T extends GameTypes> {
  readonly #waiting = new Map<string, { request: Request; sender: string }>();
  /** A repeat of a refused request must not succeed after its sender has been told no. */
  readonly #refused = new Map<string, Refusal>();
  #deciding?: Deciding<T>;
  #busy = false;
  #stopWatching: (() => void) | null = null;

  constructor(private readonly parts: RefereeParts<T>) {}

  hear(request: Request, sender: string): void {
    this.#waiting.set(request.id, { request, sender });
    this.work();
  }

  /** Some tab has applied or answered a request. */
  settled(id: string, refusal: Refusal | null): void {
    this.#waiting.delete(id);
    if (!refusal) return;
    this.#refused.set(id, refusal);
    const [oldest] = this.#refused.keys();
    if (oldest && this.#refused.size > REFUSALS_KEPT) this.#refused.delete(oldest);
  }

  work(): void {
    if (this.#busy) return;
    const { claim, tab } = this.parts;
    for (const [id, { request }] of this.#waiting) if (request.expires < tab.now()) this.#waiting.delete(id);
    const [next] = this.#waiting.values();
    const reading = claim.held;
    if (next && reading) this.#occupy(() => this.#decide(reading, next.request, next.sender));
    else if (next) this.#standBy();
  }

  #occupy(job: () => Promise<void>): void {
    this.#busy = true;
    void job()
      .catch((error: unknown) => this.parts.tab.report(error))
      .finally(() => {
        this.#busy = false;
        this.work();
      });
  }

  /** Takes over if a request is still waiting and the holder has shown no sign of life. */
  #standBy(): void {
    const { claim, tab } = this.parts;
    const before = this.parts.reading();
    if (this.#stopWatching || !before) return;
    const [watched = ""] = this.#waiting.keys();
    this.#stopWatching = tab.after(claim.patience(before), () => {
      this.#stopWatching = null;
      const now = this.parts.reading();
      const silent = now?.stored.claim === before.stored.claim && now.head.seq === before.head.seq;
      if (silent && this.#waiting.has(watched) && !this.#busy && !claim.held) this.#occupy(() => claim.take());
      else this.work();
    });
  }

  async #decide(reading: Reading<T>, request: Request, sender: string): Promise<void> {
    const { tab, claim, reply } = this.parts;
    const { id } = request;
    if (request.command.do === "ping") return reply(request, null);
    if (isApplied(reading, id)) return reply(request, null);
    const refusal = this.#refused.get(id);
    if (refusal) return reply(request, refusal);
    if (request.seen + 1 < (reading.entries[0]?.seq ?? 0)) return reply(request, refuse("DOMINOES.referee.stale"));
    const by = senderOf(request, tab.person(sender));
    if (tab.paused() && !by.gm) return reply(request, refuse("DOMINOES.referee.paused"));
    try {
      // After any of these waits the request is still waiting, and is decided on whatever the game has become meanwhile.
      if (!this.#deciding) {
        this.#deciding = await this.parts.load();
        return;
      }
      const pending = this.#deciding.pending?.();
      if (pending) return await pending;
      const opened = this.#opened(reading, request, sender);
      if (isRefusal(opened) && this.parts.secrets.seeking) return await this.parts.secrets.news();
      if (isRefusal(opened)) return this.#refuseUnread(request, opened);
      const context = { by, random: tab.random, world: this.#deciding.world() };
      const verdict = decideRequest(this.#deciding.game, reading, opened, context, claim.id);
      if (isRefusal(verdict)) return reply(request, verdict);
      await this.#save(this.#deciding.game, reading, verdict, opened.command);
      // A deposed tab's write does not count, and the request goes on waiting for the new holder.
      if (claim.held && !isApplied(claim.held, id)) throw new Error("the update was cancelled");
    } catch (error) {
      tab.report(error);
      const failure = refuse("DOMINOES.referee.failed", { cause: String(error) });
      if (this.#waiting.has(id) && claim.held) reply(request, failure);
    }
  }

  /** The request in the clear, if this tab can read it and all that deciding it needs. */
  #opened(reading: Reading<T>, request: Request, sender: string): Request | Refusal {
    const { secrets, tab } = this.parts;
    if (WITHOUT_KEYS.includes(request.command.do)) return request;
    const obstacle = secrets.obstacle(reading);
    // That refusal points to the turn bar, and a player's says nothing of the keys that the GM lacks.
    const isPlayer = !tab.person(sender).gm;
    if (isPlayer && obstacle?.refused === "DOMINOES.referee.locked") return refuse("DOMINOES.referee.noKey");
    return obstacle ?? secrets.vault?.requests.open(request, sender) ?? request;
  }

  /** A holder may have come without being heard, so the next try follows a fresh round of asking. */
  #refuseUnread(request: Request, refusal: Refusal): void {
    this.parts.reply(request, refusal);
    if (!request.upkeep && !this.#waiting.size) this.parts.secrets.seek();
  }

  async #save(game: Game<T>, { parted }: Reading<T>, verdict: Verdict<T>, command: unknown): Promise<void> {
    const { store, claim, secrets } = this.parts;
    const { bookmark, state } = verdict;
    let entry: Entry<T> = verdict.entry;
    if (Object.keys({ ...entry.parts, ...parted.locks, ...game.secrecy?.parts(state) }).length) {
      const vault = secrets.vault ?? (await secrets.loaded());
      entry = vault.seal({ entry, before: parted, state, command });
    }
    await store.write({
      [`books.${claim.id}.head`]: JSON.stringify(bookmark),
      [`log.${entry.key}`]: JSON.stringify(entry),
    });
  }
}
