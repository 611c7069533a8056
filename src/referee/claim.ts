import type { GameTypes } from "../rules/game.ts";
import { carriedOver, nextEpoch } from "./books.ts";
import { freshId } from "./ids.ts";
import type { Store, Tab } from "./ports.ts";
import type { Reader, Reading } from "./reader.ts";

/** How long a GM's tab lets a command go unanswered before it takes over. */
const PATIENCE = 2_000;
/** Keeps GMs from all claiming at once. */
const STAGGER = 600;

/**
 * The right to write one game. Foundry has no compare-and-swap, but it gives every tab the same updates in the same
 * order. So a tab first names a new book as the one that counts, and then opens it with the game as it stood then.
 */
export class Claim<T extends GameTypes> {
  constructor(
    private readonly tab: Tab,
    private readonly store: Store,
    private readonly reader: Reader<T>,
    private readonly reading: () => Reading<T> | null,
    /** This tab's latest claim. */
    public id: string = "",
  ) {}

  /** The game, if this tab may write it. */
  get held(): Reading<T> | null {
    const reading = this.reading();
    if (!this.tab.person(this.tab.user).gm) return null;
    return reading?.stored.claim === this.id && reading.stored.books[this.id]?.head ? reading : null;
  }

  /** Milliseconds to wait for the holder. One that is not connected gets none. */
  patience({ stored }: Reading<T>): number {
    const gms = this.tab.gms();
    const holder = stored.books[stored.claim]?.user ?? "";
    const place = gms.indexOf(this.tab.user) + this.tab.noise() / 2;
    return (gms.includes(holder) ? PATIENCE : 0) + STAGGER * Math.max(0, place);
  }

  async take(): Promise<void> {
    const id = freshId(this.tab.noise);
    this.id = id;
    await this.store.write({ claim: id, [`books.${id}.user`]: this.tab.user });
    const reading = this.reading();
    if (reading?.stored.claim !== id) return;
    const { stored, outdated } = reading;
    const bookmark = { ...this.reader.base(stored), epoch: nextEpoch(stored) };
    const book = { ...carriedOver(stored), head: JSON.stringify(bookmark) };
    const { format, version, log, snapshots, trails } = stored;
    await this.store.write({ [`books.${id}`]: book, ...(outdated && { format, version, log, snapshots, trails }) });
  }
}
