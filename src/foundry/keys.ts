import * as v from "valibot";
import { keySchema, type Cipher, type HeldKey, type Keyring } from "../referee/secrets/keys.ts";

/** Each key is an item of its own, so that two tabs that store one at once lose neither. */
const PREFIX = "dominoes.key.";

const itemSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ ...keySchema.entries, shared: v.optional(v.boolean()) }),
);

/** A tab keeps the keys that it has used, in case the storage is full or is cleared under it. */
const remembered = new Map<string, HeldKey>();
const listeners = new Set<() => void>();

function get(id: string): HeldKey | undefined {
  const stored = v.safeParse(itemSchema, localStorage.getItem(PREFIX + id));
  if (stored.success) remembered.set(id, stored.output);
  return remembered.get(id);
}

function put(key: HeldKey): void {
  remembered.set(key.id, key);
  try {
    localStorage.setItem(PREFIX + key.id, JSON.stringify(key));
  } catch (error) {
    console.warn("Dominoes |", error);
  }
}

/** This browser's keys. They never enter a document or a setting that the server sees. */
export const keyring: Keyring = {
  get,
  put,
  all() {
    const stored = Object.keys(localStorage).flatMap((item) =>
      item.startsWith(PREFIX) ? item.slice(PREFIX.length) : [],
    );
    return [...new Set([...stored, ...remembered.keys()])].flatMap((id) => get(id) ?? []);
  },
  forget(id) {
    remembered.delete(id);
    localStorage.removeItem(PREFIX + id);
  },
};

/** Takes keys from a recovery file, or notes that they have been saved to one. Whatever waits for them goes on. */
export function addKeys(keys: HeldKey[]): void {
  keys.forEach(put);
  for (const listener of listeners) listener();
}

export function onKeysAdded(listener: () => void): void {
  listeners.add(listener);
}

let cipher: Cipher | undefined;

export async function loadCipher(): Promise<Cipher> {
  const { cipherWith } = await import("../referee/secrets/cipher.ts");
  cipher ??= cipherWith((count) => crypto.getRandomValues(new Uint8Array(count)));
  return cipher;
}
