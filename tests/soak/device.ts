import { cipherWith, type Entropy } from "../../src/referee/secrets/cipher.ts";
import type { Cipher, Greeter, HeldKey, Key, Keyring } from "../../src/referee/secrets/keys.ts";
import { Lockbox } from "../../src/referee/secrets/lockbox.ts";
import type { Opener } from "../../src/referee/secrets/slips.ts";
import { seeded } from "../../src/rules/random.ts";
import { personOf } from "./world.ts";

function seededEntropy(seed: number): Entropy {
  const random = seeded(seed);
  return (count) => new Uint8Array(count).map(() => random() * 256);
}

/** The curve costs more than all the rest of an evening, so the nth tab of every evening has the same address. */
const GREETERS: Greeter[] = [];

/** Makes an evening's ciphers, and keeps a copy of every key, which no tab has. */
export class Locksmith {
  readonly made = new Map<string, Key>();
  readonly #cipher: Cipher;
  #tabs = 0;

  constructor(seed: number) {
    this.#cipher = cipherWith(seededEntropy(~seed));
  }

  /** Reads a game as nobody at the table can. */
  opener(game: string): Opener {
    const keys = { get: (id: string) => this.made.get(id) } as Keyring;
    const box = new Lockbox(game, { keys, person: personOf, gms: () => [] }, this.#cipher, () => ({}));
    return (part, at, slip) => box.openSlip(part, at, slip);
  }

  /** For one tab. */
  cipher(): Cipher {
    const number = this.#tabs++;
    return {
      ...this.#cipher,
      newKey: (scope, part) => {
        const key = this.#cipher.newKey(scope, part);
        this.made.set(key.id, key);
        return key;
      },
      greeter() {
        GREETERS[number] ??= cipherWith(seededEntropy(number)).greeter();
        return GREETERS[number];
      },
    };
  }
}

/** One browser of one user, whose tabs share its storage. */
export class Device {
  readonly storage = new Map<string, HeldKey>();
  /** The id of every key that it has ever had. */
  readonly had = new Set<string>();

  constructor(readonly user: string) {}

  /** For one tab, which remembers the keys that it has used, as in src/foundry/keys.ts. */
  keyring(): Keyring {
    const remembered = new Map<string, HeldKey>();
    const get = (id: string): HeldKey | undefined => {
      if (this.storage.has(id)) remembered.set(id, this.storage.get(id));
      return remembered.get(id);
    };
    return {
      get,
      all: () => [...new Set([...this.storage.keys(), ...remembered.keys()])].map(get),
      put: (key) => {
        remembered.set(key.id, key);
        this.storage.set(key.id, key);
        this.had.add(key.id);
      },
      forget: (id) => {
        remembered.delete(id);
        this.storage.delete(id);
      },
    };
  }
}
