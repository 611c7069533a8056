import { history, recordOf, type GameRecord } from "../referee/archive.ts";
import type { HouseCommand } from "../referee/messages.ts";
import { damaged, type Reading } from "../referee/reader.ts";
import { Replica } from "../referee/replica.ts";
import { blocking, type Parted } from "../referee/secrets/parted.ts";
import type { Standing } from "../referee/secrets/standing.ts";
import type { Entry, Stored } from "../referee/stored.ts";
import { notUndone, undoTarget } from "../referee/undo.ts";
import { isRefusal, refuse, type Outline, type GameTypes, type Person, type Refusal } from "../rules/game.ts";
import type { Tile } from "../rules/tiles/tile.ts";
import type { Press } from "../wording/report.ts";
import type { GameParts } from "./adapter.ts";
import { dragsHeard } from "./encounter/in-flight.ts";
import { readable, redrawGames } from "./registry.ts";
import type { RefereedGame } from "./running-game.ts";
import { viewer } from "./settings.ts";
import type { GameStore } from "./store/journal-store.ts";
import { tab } from "./tab.ts";
import { notify, t } from "./text.ts";
import { openVault } from "./vaults.ts";

/** A running game on top of this tab's replica. */
export class LocalGame<T extends GameTypes = GameTypes> implements RefereedGame<T> {
  readonly id: string;
  readonly rules: Outline<T>;
  readonly replica: Replica<T>;
  /** Kept after its deletion, when it still knows its tokens. */
  readonly #combat: Combat.Implementation | undefined;
  /** The last good reading, so that a window that is still open has something to draw. */
  #reading?: Reading<T>;
  #view?: { parted: Parted<T>; gm: boolean; view: T["view"] };
  #umpireView?: { parted: Parted<T>; view: T["view"] };
  #pieces?: { state: T["state"]; users: Map<string, string[]> };
  #names?: { state: T["state"]; names: Map<string, string | undefined> };

  constructor(
    readonly parts: GameParts<T>,
    readonly store: GameStore,
    stored: Stored,
    claim?: string,
  ) {
    this.id = stored.id;
    this.rules = parts.outline;
    this.#combat = game.combats.get(stored.combat ?? "");
    this.replica = new Replica({
      id: stored.id,
      game: this.rules,
      tab,
      claim,
      store,
      openVault,
      reopened: () => readable.get(this.id) === this && redrawGames(this),
      landedLate: (entry) => notify(t("DOMINOES.referee.landed", { what: this.describe(entry) })),
      load: async () => {
        const [adapter, { refereeingOf }] = await Promise.all([parts.loadAdapter(), import("./followers.ts")]);
        return refereeingOf(this, adapter, store, stored);
      },
    });
  }

  get reading(): Reading<T> {
    this.#reading = this.replica.reading ?? this.#reading;
    if (!this.#reading) throw new Error(this.replica.fault ? this.explain(this.replica.fault) : this.id);
    return this.#reading;
  }

  get state(): T["state"] {
    return this.reading.head.state;
  }

  get setup(): string {
    return this.reading.stored.setup;
  }

  get entries(): Entry<T>[] {
    return this.reading.entries;
  }

  get view(): T["view"] {
    const { parted } = this.reading;
    const who = viewer();
    if (!this.#view || this.#view.parted !== parted || this.#view.gm !== who.gm) {
      this.#view = { parted, gm: who.gm, view: this.#viewOf(who) };
    }
    return this.#view.view;
  }

  get umpireView(): T["view"] {
    const { parted } = this.reading;
    if (!game.user.isGM) return this.view;
    if (!this.#umpireView || this.#umpireView.parted !== parted) {
      this.#umpireView = { parted, view: this.#viewOf({ id: "", gm: true }) };
    }
    return this.#umpireView.view;
  }

  #viewOf(who: Person): T["view"] {
    const locked = blocking(this.rules, this.reading.parted).map(({ side }) => side);
    return this.rules.view(this.state, locked.length ? { ...who, locked } : who);
  }

  get pieces(): ReadonlyMap<string, string[]> {
    const { state } = this;
    if (!this.#pieces || this.#pieces.state !== state) {
      this.#pieces = { state, users: new Map(this.rules.pieces(state).map(({ id, users }) => [id, users])) };
    }
    return this.#pieces.users;
  }

  get names(): ReadonlyMap<string, string | undefined> {
    const { state } = this;
    if (!this.#names || this.#names.state !== state) {
      this.#names = { state, names: new Map(this.rules.pieces(state).map(({ id, name }) => [id, name])) };
    }
    return this.#names.names;
  }

  get seated(): boolean {
    return this.rules.players(this.state).includes(game.user.id);
  }

  get trackerRound(): number | null {
    return this.rules.tracker(this.state)?.round ?? null;
  }

  get combat(): Combat.Implementation | null {
    return this.orphaned || this.reading.stored.away ? null : (this.#combat ?? null);
  }

  get orphaned(): boolean {
    const { combat } = this.reading.stored;
    return combat !== undefined && (!this.#combat || game.combats.get(combat) !== this.#combat);
  }

  get tokens(): string[] {
    const uuids = this.#combat?.combatants.contents.flatMap(({ token }) => token?.uuid ?? []);
    return uuids ?? this.reading.stored.tokens ?? [];
  }

  get open(): boolean {
    return !!this.replica.reading && !this.replica.reading.head.closed && !this.orphaned;
  }

  get inPlay(): boolean {
    return this.open && !this.rules.isOver(this.state);
  }

  get referees(): boolean {
    return this.replica.referees;
  }

  get secrets(): Standing {
    return this.replica.secrets.standing;
  }

  seekKeys(): void {
    this.replica.secrets.seek();
  }

  awaitKeys(): Promise<void> {
    return this.replica.secrets.settled();
  }

  async send(command: T["command"] | HouseCommand): Promise<boolean> {
    // An aim that is clicked just after a drop must not overtake the move.
    await dragsHeard();
    const refusal = await this.request(command);
    if (refusal) this.warn(refusal);
    return !refusal;
  }

  request(command: T["command"] | HouseCommand): Promise<Refusal | null> {
    return this.replica.send(command);
  }

  viewAs(sides: string[]): T["view"] {
    return game.user.isGM ? this.#viewOf({ id: tab.user, gm: false, sides }) : this.view;
  }

  requestAs(sides: string[], command: T["command"]): Promise<Refusal | null> {
    return this.replica.send(command, { sides });
  }

  explain({ refused, data = {} }: Refusal): string {
    const named = this.replica.reading && this.parts.screen.explain?.(data, this);
    return t(refused, named ?? data);
  }

  warn(refusal: Refusal): void {
    notify(this.explain(refusal), "warn");
  }

  get undoTarget(): Entry<T> | Refusal {
    return undoTarget(this.entries, tab.person(tab.user));
  }

  get canUndo(): boolean {
    return this.open && !isRefusal(this.undoTarget);
  }

  get undoLabel(): string {
    const target = this.undoTarget;
    return isRefusal(target) ? t("DOMINOES.undo.plain") : t("DOMINOES.undo.named", { what: this.describe(target) });
  }

  async undo(seq?: number): Promise<boolean> {
    const target = this.undoTarget;
    if (!isRefusal(target)) return this.send({ do: "undo", entry: seq ?? target.seq });
    this.warn(target);
    return false;
  }

  describe(entry: Entry<T>): string {
    const name = game.users.get(entry.by)?.name ?? "";
    return this.parts.screen.describe?.(entry, this) ?? t("DOMINOES.undo.step", { name });
  }

  mayKnowOf(entry: Entry<T>): boolean {
    return !!this.parts.screen.describe?.(entry, this);
  }

  next(): void {
    this.parts.screen.next?.(this);
  }

  pickUp(tile: Tile, place: string): boolean {
    const { screen } = this.parts;
    screen.pickUp?.(tile, place, this);
    return !!screen.pickUp;
  }

  record(): GameRecord | Refusal {
    if (this.open && !game.user.isGM) return refuse("DOMINOES.referee.gmOnly");
    return this.recordToWatch();
  }

  recordToWatch(): GameRecord | Refusal {
    if (this.inPlay && !game.user.isGM) return refuse("DOMINOES.replay.refusal.inPlay");
    return this.#withArchive((batches) => recordOf(this.rules, this.reading, batches, this.replica.secrets.open));
  }

  history(): Entry<T>[] | Refusal {
    return this.#withArchive((batches) => history(this.rules, this.reading, batches, this.replica.secrets.open));
  }

  #withArchive<Result>(read: (batches: unknown) => Result): Result | Refusal {
    try {
      return read(this.store.batches());
    } catch (error) {
      return damaged(error);
    }
  }

  async report(press: Press): Promise<string | Refusal> {
    const entries = this.history();
    if (isRefusal(entries)) return entries;
    const adapter = await this.parts.loadAdapter();
    return adapter.report(notUndone(entries), this, press);
  }
}
