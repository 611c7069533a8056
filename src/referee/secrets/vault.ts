import type { GameTypes, Outline } from "../../rules/game.ts";
import type { Part } from "../../rules/secrecy.ts";
import type { Tab } from "../ports.ts";
import type { Reading } from "../reader.ts";
import type { Entry, Stored } from "../stored.ts";
import { isInPlay } from "./sealing.ts";
import { Exchange } from "./exchange.ts";
import type { Cipher } from "./keys.ts";
import { Lockbox } from "./lockbox.ts";
import { sealEntry, type Unsealed } from "./seal-entry.ts";
import { SealedRequests } from "./sealed-requests.ts";
import type { LockedPart, Standing } from "./standing.ts";

export interface VaultParts<T extends GameTypes> {
  id: string;
  game: Outline<T>;
  tab: Tab;
  reading(): Reading<T> | null;
  published(): Stored["published"];
  /** A key has come or gone out, or the asking has ended. */
  changed(): void;
}

/** All that a tab does with one game's keys. It loads when the first box is met. */
export class Vault<T extends GameTypes> {
  readonly box: Lockbox;
  readonly exchange: Exchange;
  readonly requests: SealedRequests<T>;
  /** The keys that were last asked for. */
  #sought?: Set<string>;

  constructor(
    private readonly parts: VaultParts<T>,
    cipher: Cipher,
  ) {
    const { id, game, tab, published, changed } = parts;
    this.box = new Lockbox(id, tab, cipher, published);
    this.requests = new SealedRequests(game, this.box);
    const entitled = (part: string, user: string): boolean => this.#entitled(this.#gameParts()[part], user);
    this.exchange = new Exchange({ scope: id, tab, cipher, entitled, wanted: () => this.#wanted(), changed });
  }

  /** Asks for any key that the game has newly named, offers those that have come, and drops those that it has published. */
  follow(): void {
    const { tab, published } = this.parts;
    const wanted = this.#wanted();
    const sought = this.#sought;
    this.#sought = new Set(wanted);
    const arrived = [...(sought ?? [])].filter((id) => !wanted.includes(id) && tab.keys.get(id));
    if (!sought || arrived.length) this.exchange.offer();
    if (wanted.some((id) => !sought?.has(id))) this.exchange.seek();
    else if (!wanted.length) this.exchange.stop();
    for (const id of Object.keys(published())) tab.keys.forget(id);
    // Another tab of this browser may have fetched a key.
    if (this.#isShutFor(arrived)) this.parts.changed();
  }

  /** Whether this browser has a key to a game that was put away without it. */
  get hasLateKey(): boolean {
    const reading = this.parts.reading();
    if (!reading?.stored.away) return false;
    const ids = Object.values(reading.parted.locks).flatMap(({ key, former }) => [key, ...former]);
    return ids.some((id) => !this.box.isPublished(id) && this.box.key(id));
  }

  seal(unsealed: Unsealed<T>): Entry<T> {
    return sealEntry(this.parts.game, this.box, unsealed);
  }

  standing(reading: Reading<T>): Standing {
    const { parted } = reading;
    const { tab, game } = this.parts;
    const mine = Object.entries(this.#gameParts()).filter(([, part]) => this.#entitled(part, tab.user));
    const locked = mine.flatMap(([id, { side, name, needed }]): LockedPart | [] => {
      const holders = parted.locks[id]?.holders.filter((user) => user !== tab.user) ?? [];
      const damaged = parted.shut[id] === "damaged";
      return parted.shut[id] ? { side, name, needed, briefing: id !== side, holders, damaged } : [];
    });
    const isAlone = (id: string): boolean => {
      const key = tab.keys.get(parted.locks[id]?.key ?? "");
      return !!key && !key.shared;
    };
    const inPlay = isInPlay(game, reading);
    const alone = mine.flatMap(([id, part]) => (inPlay && isAlone(id) ? { ...part, briefing: id !== part.side } : []));
    return { locked, seeking: this.exchange.seeking, alone };
  }

  #isShutFor(keys: string[]): boolean {
    const { locks = {}, shut = {} } = this.parts.reading()?.parted ?? {};
    return Object.entries(locks).some(([part, { key }]) => shut[part] === "locked" && keys.includes(key));
  }

  #gameParts(): Record<string, Part> {
    const reading = this.parts.reading();
    return (reading && this.parts.game.secrecy?.parts(reading.head.state)) ?? {};
  }

  #entitled(part: Part | undefined, user: string): boolean {
    return this.parts.tab.person(user).gm || !!part?.users.includes(user);
  }

  #wanted(): string[] {
    const parts = this.#gameParts();
    const locks = Object.entries(this.parts.reading()?.parted.locks ?? {});
    const mine = locks.filter(([name]) => this.#entitled(parts[name], this.parts.tab.user));
    return mine.flatMap(([, { key, former }]) => [key, ...former]).filter((id) => !this.box.key(id));
  }
}
