import * as v from "valibot";
import type { KeyMessage } from "../messages.ts";
import type { Tab } from "../ports.ts";
import { keySchema, type Cipher, type Key } from "./keys.ts";

const ASK_EVERY = 1_500;
const ASKS = 4;

export interface ExchangeParts {
  /** The game's id, or the world's. */
  scope: string;
  tab: Pick<Tab, "keys" | "emit" | "after">;
  cipher: Cipher;
  /** Whether this user may now read that part. */
  entitled(part: string, user: string): boolean;
  /** The ids of the keys that this tab should have and lacks. */
  wanted(): string[];
  /** A key has arrived or been handed on, or the asking has ended. */
  changed(): void;
}

type Of<Type> = Extract<KeyMessage, { type: Type }>;

/** Asks the other browsers for the keys that this one lacks, and hands its own to users who may have them. */
export class Exchange {
  #asksLeft = 0;
  #stopAsking?: () => void;

  constructor(private readonly parts: ExchangeParts) {}

  /** Whether an answer may still come. */
  get seeking(): boolean {
    return !!this.#stopAsking;
  }

  seek(): void {
    this.stop();
    this.#asksLeft = ASKS;
    this.#ask();
  }

  stop(): void {
    this.#stopAsking?.();
    this.#stopAsking = undefined;
  }

  /** Tells tabs that have given up asking that a holder is here. */
  offer(): void {
    const { scope, tab } = this.parts;
    if (tab.keys.all().some((key) => key.scope === scope)) tab.emit({ type: "offer", table: scope });
  }

  /** `sender` is the server's word. */
  receive(message: KeyMessage, sender: string): void {
    if (message.type === "ask") this.#grant(message, sender);
    else if (message.type === "grant") this.#accept(message);
    else if (this.parts.wanted().length) this.seek();
  }

  #ask(): void {
    const { scope, tab, cipher } = this.parts;
    const keys = this.parts.wanted();
    this.#stopAsking = undefined;
    if (!keys.length || !this.#asksLeft) return this.parts.changed();
    this.#asksLeft--;
    this.#stopAsking = tab.after(ASK_EVERY, () => this.#ask());
    tab.emit({ type: "ask", table: scope, from: cipher.greeter().address, keys });
  }

  #grant({ from, keys }: Of<"ask">, sender: string): void {
    const { scope, tab, cipher } = this.parts;
    const held = keys.flatMap((id) => tab.keys.get(id) ?? []);
    const owed = held.filter((key) => key.scope === scope && this.parts.entitled(key.part, sender));
    const meeting = owed.length ? this.#meet(from) : undefined;
    if (!meeting) return;
    const box = cipher.seal(meeting, scope, owed, "short");
    tab.emit({ type: "grant", table: scope, from: cipher.greeter().address, to: from, box });
    for (const key of owed) if (!key.shared) tab.keys.put({ ...key, shared: true });
    this.parts.changed();
  }

  #accept(grant: Of<"grant">): void {
    const { scope, tab, cipher } = this.parts;
    const wanted = new Set(this.parts.wanted());
    if (!wanted.size || grant.to !== cipher.greeter().address) return;
    const good = this.#keysIn(grant).filter((key) => wanted.has(key.id) && key.scope === scope);
    for (const key of good) if (cipher.isGenuine(key)) tab.keys.put({ ...key, shared: true });
    this.parts.changed();
  }

  #meet(address: string): Key | undefined {
    try {
      return this.parts.cipher.greeter().meet(address);
    } catch {
      return undefined;
    }
  }

  /** A grant that does not open is passed over, since an honest one may follow. */
  #keysIn({ from, box }: Of<"grant">): Key[] {
    const { scope, cipher } = this.parts;
    try {
      return v.parse(v.array(keySchema), cipher.open(cipher.greeter().meet(from), scope, box));
    } catch {
      return [];
    }
  }
}
