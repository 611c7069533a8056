import { isRefusal, refuse, type GameTypes, type Outline, type Refusal } from "../rules/game.ts";
import { Claim } from "./claim.ts";
import { CommandSender } from "./command-sender.ts";
import type { Reconciler, ReconcilerParts } from "./reconcile/reconciler.ts";
import type { Behalf, HouseCommand, Message, Reply, Request } from "./messages.ts";
import type { Store, Tab } from "./ports.ts";
import { damaged, Reader, readStored, type Reading } from "./reader.ts";
import { Referee, type Deciding } from "./referee.ts";
import type { Entry } from "./stored.ts";

/** How long after a change a GM's tab checks that the holder lived to finish what follows from it. */
const CHECK_AFTER = 3_000;

type Reconciling = Pick<Reconciler<GameTypes, unknown>, "busy" | "poke">;

/** What only the referee's tab needs. */
export interface Refereeing<T extends GameTypes> extends Deciding<T> {
  reconciler(parts: Omit<ReconcilerParts<T, unknown>, "followers">): Reconciling;
}

export interface ReplicaParts<T extends GameTypes> {
  id: string;
  game: Outline<T>;
  tab: Tab;
  store: Store;
  load(): Promise<Refereeing<T>>;
  /** A command from this tab was applied after its sender had been told otherwise. */
  landedLate(entry: Entry<T>): void;
  /** The claim under which this very tab began the game. */
  claim?: string;
}

/** One tab's end of one game: it reads the game, sends commands and, for a GM, may referee. */
export class Replica<T extends GameTypes> {
  /** Null while the game cannot be read. Nothing is written then, and `fault` says why. */
  reading: Reading<T> | null = null;
  fault: Refusal | null = null;

  readonly #reader: Reader<T>;
  readonly #claim: Claim<T>;
  readonly #sender: CommandSender;
  readonly #referee: Referee<T>;
  #reconciler?: Reconciling;
  #loading?: Promise<Deciding<T>>;
  #stopChecking?: () => void;

  constructor(private readonly parts: ReplicaParts<T>) {
    const { id, game, tab, store } = parts;
    const reading = (): Reading<T> | null => this.reading;
    this.#reader = new Reader(game);
    const claim = new Claim(tab, store, this.#reader, reading, parts.claim);
    this.#claim = claim;
    this.#sender = new CommandSender(tab, id, (request) => this.#deliver(request));
    this.#referee = new Referee({
      tab,
      store,
      claim,
      reading,
      load: () => this.#loaded(),
      reply: (id, refusal) => this.#reply(id, refusal),
    });
  }

  /** Whether this tab is the one that writes the game. */
  get referees(): boolean {
    return !!this.#claim.held;
  }

  /** Whether this tab is still bringing the world into line with the game. */
  get busy(): boolean {
    return this.#reconciler?.busy ?? !!this.#loading;
  }

  /** Reads the store again after an update, and returns the entries that this tab had not seen. */
  refresh(): Entry<T>[] {
    const before = this.reading;
    this.#read();
    const fresh = this.reading?.entries.filter((entry) => entry.seq > (before?.head.seq ?? 0)) ?? [];
    for (const entry of fresh) {
      if (this.#sender.denied(entry.request)) this.parts.landedLate(entry);
      this.#settle(entry.request, null);
    }
    this.follow(before ? CHECK_AFTER : 0);
    return before ? fresh : [];
  }

  /** Something that follows the game may have changed: a token, a stack, the tracker. */
  follow(checkAfter = CHECK_AFTER): void {
    this.#stopChecking?.();
    if (this.#isGm) this.#stopChecking = this.parts.tab.after(checkAfter, () => this.check());
    if (this.#reconciler) this.#reconciler.poke();
    else if (this.referees && !this.reading?.stored.away) {
      this.#loaded().catch((error: unknown) => this.parts.tab.report(error));
    }
  }

  /** Has a GM's tab make sure that some tab is refereeing. */
  check(): void {
    if (!this.#isGm || this.referees || !this.reading || this.reading.stored.away) return;
    void this.send({ do: "ping" }).then((refusal) => {
      if (refusal) this.check();
    });
  }

  /** Resolves to null once this tab shows the command applied. */
  send(command: T["command"] | HouseCommand, behalf?: Behalf): Promise<Refusal | null> {
    if (!this.reading) return Promise.resolve(this.fault);
    return this.#sender.send(command, this.reading.head.seq, behalf);
  }

  /** `sender` is the server's word, never the message's. */
  receive(message: Message, sender: string): void {
    if (message.type === "request") {
      if (this.#isGm) this.#referee.hear(message, sender);
    } else if (message.type === "reply" && this.parts.tab.person(sender).gm) {
      this.#settle(message.id, message.refusal ?? null);
    }
  }

  /** The game's journal entry is gone. */
  leave(): void {
    this.reading = null;
    this.fault = refuse("DOMINOES.referee.closed");
    this.#stopChecking?.();
    this.#sender.abandon(this.fault);
  }

  #loaded(): Promise<Deciding<T>> {
    this.#loading ??= this.#load();
    return this.#loading;
  }

  /** A load that fails is tried again at the next need. */
  async #load(): Promise<Deciding<T>> {
    const refereeing = await this.parts.load().catch((error: unknown) => {
      this.#loading = undefined;
      throw error;
    });
    const send = (command: T["command"]): Promise<Refusal | null> => this.send(command, { upkeep: true });
    this.#reconciler = refereeing.reconciler({ ...this.parts, claim: this.#claim, reading: () => this.reading, send });
    this.#reconciler.poke();
    return refereeing;
  }

  #read(): void {
    const stored = readStored(this.parts.store.read(), this.parts.game);
    this.reading = null;
    this.fault = isRefusal(stored) ? stored : null;
    if (isRefusal(stored)) return;
    try {
      this.reading = this.#reader.read(stored);
    } catch (error) {
      this.fault = damaged(error);
    }
  }

  get #isGm(): boolean {
    return this.parts.tab.person(this.parts.tab.user).gm;
  }

  #deliver(request: Request): void {
    const { tab } = this.parts;
    if (!this.referees) tab.emit(request);
    // The socket gives a sender no copy.
    this.receive(request, tab.user);
  }

  #reply(id: string, refusal: Refusal | null): void {
    const reply: Reply = { type: "reply", table: this.parts.id, id, ...(refusal && { refusal }) };
    this.parts.tab.emit(reply);
    this.#settle(id, refusal);
  }

  #settle(id: string, refusal: Refusal | null): void {
    this.#referee.settled(id, refusal);
    this.#sender.answered(id, refusal);
  }
}
