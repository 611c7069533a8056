import { isRefusal, refuse, type GameTypes, type Outline, type Refusal } from "../rules/game.ts";
import { Claim } from "./claim.ts";
import { CommandSender } from "./command-sender.ts";
import type { Behalf, HouseCommand, Message, Request } from "./messages.ts";
import type { Store, Tab } from "./ports.ts";
import { damaged, Reader, readStored, type Reading } from "./reader.ts";
import type { ReconcilerParts } from "./reconcile/parts.ts";
import type { Reconciler } from "./reconcile/reconciler.ts";
import { Referee, type Deciding } from "./referee.ts";
import { Access, type OpenVault } from "./secrets/access.ts";
import { Outgoing } from "./secrets/outgoing.ts";
import type { Entry, Stored } from "./stored.ts";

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
  openVault: OpenVault;
  /** The game reads otherwise, or its keys stand otherwise, though nothing has been written. */
  reopened(): void;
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

  readonly secrets: Access<T>;

  readonly #reader: Reader<T>;
  readonly #claim: Claim<T>;
  readonly #outgoing: Outgoing<T>;
  readonly #sender: CommandSender;
  readonly #referee: Referee<T>;
  #reconciler?: Reconciling;
  #loading?: Promise<Deciding<T>>;
  #stopChecking?: () => void;
  #published: Stored["published"] = {};

  constructor(private readonly parts: ReplicaParts<T>) {
    const { id, game, tab, store } = parts;
    const reading = (): Reading<T> | null => this.reading;
    const vaultParts = { id, game, tab, reading, published: () => this.#published, changed: () => this.#reopen() };
    this.secrets = new Access(vaultParts, parts.openVault);
    this.#reader = new Reader(game, this.secrets.open);
    const claim = new Claim(tab, store, this.#reader, reading, parts.claim);
    this.#claim = claim;
    this.#outgoing = new Outgoing(parts, this.secrets);
    this.#sender = new CommandSender(tab, id, (request) => this.#deliver(request));
    this.#referee = new Referee({
      tab,
      store,
      claim,
      reading,
      load: () => this.#loaded(),
      secrets: this.secrets,
      reply: (request, refusal) => this.#reply(request, refusal),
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
    this.secrets.follow();
    this.follow(before ? CHECK_AFTER : 0);
    return before ? fresh : [];
  }

  /** Something that follows the game may have changed: a token, a stack, the tracker. */
  follow(checkAfter = CHECK_AFTER): void {
    this.#stopChecking?.();
    if (this.#isGm) this.#stopChecking = this.parts.tab.after(checkAfter, () => this.check());
    if (this.#reconciler) this.#reconciler.poke();
    else if (this.reading?.stored.away ? this.#isGm && this.secrets.vault?.hasLateKey : this.referees) {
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
    const refusal = this.#outgoing.unsendable(this.reading, command);
    return refusal ? Promise.resolve(refusal) : this.#sender.send(command, this.reading.head.seq, behalf);
  }

  /** `sender` is the server's word, never the message's. */
  receive(message: Message, sender: string): void {
    if (message.type === "request") {
      if (this.#isGm) this.#referee.hear(message, sender);
    } else if (message.type !== "reply") this.secrets.receive(message, sender);
    else if (this.parts.tab.person(sender).gm) {
      this.#settle(message.id, this.secrets.vault?.requests.openRefusal(message) ?? message.refusal ?? null);
    }
  }

  /** The game's journal entry is gone. */
  leave(): void {
    this.reading = null;
    this.fault = refuse("DOMINOES.referee.closed");
    this.#stopChecking?.();
    this.secrets.follow();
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
    const send = (command: T["command"] | HouseCommand): Promise<Refusal | null> =>
      this.send(command, { upkeep: true });
    this.#reconciler = refereeing.reconciler({
      ...this.parts,
      claim: this.#claim,
      secrets: this.secrets,
      reading: () => this.reading,
      send,
    });
    this.#reconciler.poke();
    return refereeing;
  }

  #read(): void {
    const stored = readStored(this.parts.store.read(), this.parts.game);
    this.reading = null;
    this.fault = isRefusal(stored) ? stored : null;
    if (isRefusal(stored)) return;
    if (Object.keys(stored.published).length !== Object.keys(this.#published).length) this.#reader.retry();
    this.#published = stored.published;
    try {
      this.reading = this.#reader.read(stored);
    } catch (error) {
      this.fault = damaged(error);
    }
  }

  #reopen(): void {
    if (!this.reading) return;
    this.#reader.retry();
    this.refresh();
    this.parts.reopened();
  }

  get #isGm(): boolean {
    return this.parts.tab.person(this.parts.tab.user).gm;
  }

  #deliver(request: Request): void {
    const { tab } = this.parts;
    const sent = this.referees ? undefined : this.#outgoing.request(this.reading, request);
    if (sent) tab.emit(sent);
    // The socket gives a sender no copy.
    this.receive(request, tab.user);
  }

  #reply(request: Request, refusal: Refusal | null): void {
    this.parts.tab.emit(this.#outgoing.reply(this.reading, request, refusal));
    this.#settle(request.id, refusal);
  }

  #settle(id: string, refusal: Refusal | null): void {
    this.#referee.settled(id, refusal);
    this.#sender.answered(id, refusal);
  }
}
