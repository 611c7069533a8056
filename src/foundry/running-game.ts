import { history, recordOf } from "../referee/archive.ts";
import { Replica } from "../referee/replica.ts";
import type { HouseCommand } from "../referee/messages.ts";
import type { ChatCard, Followers, Store } from "../referee/ports.ts";
import type { Reading } from "../referee/reader.ts";
import type { Entry, Stored } from "../referee/stored.ts";
import { undoTarget } from "../referee/undo.ts";
import { isRefusal, refuse, type GameTypes, type Refusal } from "../rules/game.ts";
import { archiveFor, findArchive } from "./archive.ts";
import { chat, type CardContent } from "./chat.ts";
import { dragsHeard } from "./encounter/in-flight.ts";
import { markPort } from "./encounter/marks.ts";
import { flagOf, writeFlags } from "./compat.ts";
import { ownershipWrites } from "./encounter/loans.ts";
import type { GameAdapter } from "./adapter.ts";
import { viewer } from "./settings.ts";
import { stackPort } from "./stacks.ts";
import { tab } from "./tab.ts";
import { notify, renderTemplate, t } from "./text.ts";
import { trackerPort } from "./tracker.ts";

export type TableHost = Combat.Implementation | JournalEntry.Implementation;

function storePort(host: TableHost, flag: string): Store {
  const path = (key: string): string => `${flag}.${key}`;
  return {
    read: () => flagOf(host, flag),
    write(changes, removed = []) {
      const signature = flagOf(host, path("host")) ? {} : { host: host.id };
      const flags = Object.entries({ ...signature, ...changes }).map(([key, value]) => [path(key), value]);
      // The game's own windows redraw from the update hook. The sidebar has nothing new to show.
      return writeFlags(host, Object.fromEntries(flags), removed.map(path), { render: false });
    },
  };
}

/** One game in this tab: what the interface reads, and where it sends commands. */
export class RunningGame<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly replica: Replica<T, CardContent>;
  /** Null for Synergy, and for a game whose encounter has ended. */
  readonly combat: Combat.Implementation | null;
  /** The last good reading, so that a window that is still open has something to draw. */
  #reading?: Reading<T>;
  #view?: { state: T["state"]; gm: boolean; view: T["view"] };
  #pieces?: { state: T["state"]; users: Map<string, string[]> };

  constructor(
    readonly adapter: GameAdapter<T>,
    readonly host: TableHost,
    stored: Stored,
    claim?: string,
    /** The self-check keeps its games under another flag, where no other tab and no window finds them. */
    flag = "table",
  ) {
    this.id = stored.id;
    this.combat = host.documentName === "Combat" ? host : null;
    this.replica = new Replica({
      id: stored.id,
      game: adapter.game,
      tab,
      claim,
      store: storePort(host, flag),
      landedLate: (entry) => notify(t("DOMINOES.referee.landed", { what: this.describe(entry) })),
      world: () => adapter.world(this.combat),
      followers: this.#followers(stored),
    });
  }

  get reading(): Reading<T> {
    this.#reading = this.replica.reading ?? this.#reading;
    if (!this.#reading) throw new Error(this.replica.fault ? this.explain(this.replica.fault) : this.id);
    return this.#reading;
  }

  /** The whole state, secrets included. What is drawn comes from `view`. */
  get state(): T["state"] {
    return this.reading.head.state;
  }

  /** The latest entries: all of the current turn, and at least 40. */
  get entries(): Entry<T>[] {
    return this.reading.entries;
  }

  /** What this screen may know. The same object until the state changes. */
  get view(): T["view"] {
    const { state } = this;
    const who = viewer();
    if (!this.#view || this.#view.state !== state || this.#view.gm !== who.gm) {
      this.#view = { state, gm: who.gm, view: this.adapter.game.view(state, who) };
    }
    return this.#view.view;
  }

  /** The users who play each combatant, by its id. */
  get pieces(): ReadonlyMap<string, string[]> {
    const { state } = this;
    if (!this.#pieces || this.#pieces.state !== state) {
      this.#pieces = { state, users: new Map(this.adapter.game.pieces(state).map(({ id, users }) => [id, users])) };
    }
    return this.#pieces.users;
  }

  /** Readable and not put away. The game on it may be over. */
  get open(): boolean {
    return !!this.replica.reading && !this.replica.reading.head.closed && !this.retired;
  }

  /** Open, and not over. Only a running game has any say over its tokens and its tracker. */
  get inPlay(): boolean {
    return this.open && !this.adapter.game.isOver(this.state);
  }

  get retired(): boolean {
    return this.host === findArchive(this.id);
  }

  /** Resolves to whether the command was applied. If it was not, the user has been told why. */
  async send(command: T["command"] | HouseCommand): Promise<boolean> {
    // An aim that is clicked just after a drop must not overtake the move.
    await dragsHeard();
    const refusal = await this.replica.send(command);
    if (refusal) this.warn(refusal);
    return !refusal;
  }

  explain({ refused, data = {} }: Refusal): string {
    return t(refused, (this.replica.reading && this.adapter.explain?.(data, this)) ?? data);
  }

  warn(refusal: Refusal): void {
    notify(this.explain(refusal), "warn");
  }

  /** The entry that this user's undo would take back. */
  get undoTarget(): Entry<T> | Refusal {
    return undoTarget(this.entries, tab.person(tab.user));
  }

  get canUndo(): boolean {
    return this.open && !isRefusal(this.undoTarget);
  }

  /** The text of this user's undo button, which names what it would take back. */
  get undoLabel(): string {
    const target = this.undoTarget;
    return isRefusal(target) ? t("DOMINOES.undo.plain") : t("DOMINOES.undo.named", { what: this.describe(target) });
  }

  describe(entry: Entry<T>): string {
    return (
      this.adapter.describe?.(entry, this) ?? t("DOMINOES.undo.step", { name: game.users.get(entry.by)?.name ?? "" })
    );
  }

  /** `seq` is the entry that the button named. If another has come since, nothing is taken back. */
  async undo(seq?: number): Promise<boolean> {
    const target = this.undoTarget;
    if (!isRefusal(target)) return this.send({ do: "undo", entry: seq ?? target.seq });
    this.warn(target);
    return false;
  }

  /** A record holds every secret, so players get it only once the table is closed. */
  record(): object | Refusal {
    if (this.open && !game.user.isGM) return refuse("DOMINOES.referee.gmOnly");
    return recordOf(this.adapter.game, this.reading, this.#batches);
  }

  history(): Entry<T>[] | Refusal {
    return history(this.adapter.game, this.reading, this.#batches);
  }

  get #batches(): unknown {
    const archive = findArchive(this.id);
    return archive && flagOf(archive, "batches");
  }

  /** Undoing anything that was seen is announced. */
  #undoCards({ undoes, seq, by }: Entry<T>): ChatCard<CardContent>[] {
    if (!undoes || !this.entries.some((each) => each.seq >= undoes && each.seq < seq && each.undo === "seen"))
      return [];
    const name = game.users.get(by)?.name ?? "";
    return [{ key: `undo-${seq}`, content: async () => ({ content: await renderTemplate("chat/undone", { name }) }) }];
  }

  #followers(stored: Stored): Followers<T, CardContent> {
    const { adapter, combat } = this;
    return {
      cards: (entry) => [...this.#undoCards(entry), ...adapter.cards(entry, this)],
      effects: (entry) => adapter.effects?.(entry, this) ?? [],
      survey: () => (this.retired ? { do: "close" } : (adapter.survey?.(this) ?? null)),
      ownership: () => ownershipWrites(this),
      unfollowed: (refusal) => notify(t("DOMINOES.referee.unfollowed", { why: this.explain(refusal) }), "warn", true),
      neverSticks: () => notify(t("DOMINOES.referee.neverSticks"), "warn", true),
      marks: markPort(this, stored.tokens),
      chat,
      stacks: stackPort(stored),
      tracker: combat && trackerPort(combat),
      archive: async (key, json) => writeFlags(await archiveFor(stored), { [`batches.${key}`]: json }),
    };
  }
}
