import { refuse, type GameTypes, type Refusal } from "../../rules/game.ts";
import type { KeyMessage } from "../messages.ts";
import type { Reading } from "../reader.ts";
import { blocking } from "./parted.ts";
import type { Opener } from "./slips.ts";
import { NO_SECRETS, type Standing } from "./standing.ts";
import type { Vault, VaultParts } from "./vault.ts";

/** Gives the vault at once if its code has been loaded. */
export type OpenVault = <T extends GameTypes>(parts: VaultParts<T>) => Vault<T> | Promise<Vault<T>>;

/** A tab's way to one game's vault, which a game without secrets never loads. */
export class Access<T extends GameTypes> {
  vault?: Vault<T>;
  #loading?: Promise<Vault<T>>;
  #waiting: (() => void)[] = [];

  constructor(
    private readonly parts: VaultParts<T>,
    private readonly openVault: OpenVault,
  ) {}

  readonly open: Opener = (part, at, slip) => {
    if ("clear" in slip) return slip.clear;
    this.#wake();
    return this.vault?.box.openSlip(part, at, slip) ?? "locked";
  };

  /** A load that fails is tried again at the next need. */
  loaded(): Promise<Vault<T>> {
    if (this.#loading) return this.#loading;
    const opened = this.openVault({ ...this.parts, changed: () => this.changed() });
    if (!(opened instanceof Promise)) this.vault = opened;
    this.#loading = Promise.resolve(opened).then(
      (vault) => {
        const isNew = !this.vault;
        this.vault = vault;
        if (isNew) this.changed();
        return vault;
      },
      (error: unknown) => {
        this.#loading = undefined;
        this.#release();
        throw error;
      },
    );
    return this.#loading;
  }

  /** Whether a part that is shut may open in a moment. */
  get seeking(): boolean {
    return this.vault ? this.vault.exchange.seeking : !!this.#loading;
  }

  get standing(): Standing {
    const reading = this.parts.reading();
    if (this.vault && reading) return this.vault.standing(reading);
    return this.seeking ? { ...NO_SECRETS, seeking: true } : NO_SECRETS;
  }

  /** Why nothing can be decided from this reading, if so. */
  obstacle({ parted }: Reading<T>): Refusal | undefined {
    const [part] = blocking(this.parts.game, parted);
    if (!part) return undefined;
    const isDamaged = parted.shut[part.side] === "damaged";
    return refuse(isDamaged ? "DOMINOES.referee.sealBroken" : "DOMINOES.referee.locked", { name: part.name });
  }

  /** Resolves when a key has come, or the asking has ended. */
  news(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Resolves once this tab has the keys that its user needs to play, or has given up asking. */
  async settled(): Promise<void> {
    const lacksKeys = (): boolean => !this.vault || this.standing.locked.some(({ needed }) => needed);
    while (this.seeking && lacksKeys()) await this.news();
  }

  /** The keys at hand may be others now. */
  changed(): void {
    this.parts.changed();
    this.#release();
  }

  follow(): void {
    this.vault?.follow();
    if (!this.seeking) this.#release();
  }

  seek(): void {
    this.vault?.exchange.seek();
  }

  receive(message: KeyMessage, sender: string): void {
    if (message.type === "offer") this.follow();
    const holds = message.type === "ask" && message.keys.some((id) => this.parts.tab.keys.get(id));
    if (this.vault) this.vault.exchange.receive(message, sender);
    else if (holds) this.loaded().then(({ exchange }) => exchange.receive(message, sender), this.parts.tab.report);
  }

  #wake(): void {
    if (!this.#loading) this.loaded().catch(this.parts.tab.report);
  }

  #release(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
