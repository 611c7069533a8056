/** Reads what a browser was sent as its user could: every layer of JSON, packing and encoding, and the boxes of their keys. */
import { inflateRawSync } from "node:zlib";
import { xchacha20 } from "@noble/ciphers/chacha.js";
import lz from "lz-string";
import type { Key } from "../../src/referee/secrets/keys.ts";

const BASE_64 = /^[A-Za-z\d+/]{40,}={0,3}$/;
const NONCE_BYTES = 24;
const HEADER_BYTES = 4;

/** It skips the check of where a box belongs, so a box that the module would refuse is read too. */
function unsealed(box: Buffer, key: Key): string {
  const [nonce, sealed] = [box.subarray(0, NONCE_BYTES), box.subarray(NONCE_BYTES)];
  const plain = xchacha20(Buffer.from(key.bytes, "base64"), nonce, sealed, undefined, 1);
  return inflateRawSync(plain.subarray(HEADER_BYTES)).toString();
}

function waysToRead(text: string, keys: Key[]): (() => string)[] {
  if (!BASE_64.test(text)) return /^[[{"]/.test(text) ? [() => text] : [];
  const bytes = Buffer.from(text, "base64");
  return [
    () => bytes.toString(),
    ...keys.map((key) => () => unsealed(bytes, key)),
    () => lz.decompressFromBase64(text),
  ];
}

/** The value with each text that holds more replaced by what it holds. */
export function laidOpen(value: unknown, keys: Key[] = []): unknown {
  if (Array.isArray(value)) return value.map((item) => laidOpen(item, keys));
  if (value && typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, laidOpen(item, keys)]));
  }
  if (typeof value !== "string") return value;
  for (const read of waysToRead(value, keys)) {
    const inner = parsed(read);
    if (inner) return laidOpen(inner, keys);
  }
  return value;
}

function parsed(read: () => string): unknown {
  try {
    return JSON.parse(read());
  } catch {
    return undefined;
  }
}

export interface Word {
  text: string;
  /** The names of the fields that lead to it, with no places in lists. */
  path: string;
  /** The card of a stack that it is part of. */
  card?: { _id: string; drawn?: boolean; flags: { dominoes: { tile: string } } };
}

/** Every text in a value, the names of its fields included. */
export function* wordsIn(value, path = "", card?: Word["card"]): Generator<Word> {
  if (typeof value === "string") yield { text: value, path, card };
  if (!value || typeof value !== "object") return;
  const within = value.flags?.dominoes?.tile ? value : card;
  if (Array.isArray(value)) {
    for (const item of value) yield* wordsIn(item, path, within);
    return;
  }
  for (const [name, item] of Object.entries(value)) {
    yield { text: name, path, card: within };
    yield* wordsIn(item, `${path}.${name}`, within);
  }
}

/** Those of `texts` that occur anywhere in what has been laid open. */
export function foundIn(opened: unknown, texts: string[]): string[] {
  const all = JSON.stringify(opened);
  return texts.filter((text) => all.includes(text));
}

/** The fields in which any of `texts` occurs. */
export function placesOf(opened: unknown, texts: string[]): string[] {
  const holding = [...wordsIn(opened)].filter((word) => texts.some((text) => word.text.includes(text)));
  return [...new Set(holding.map(({ path }) => path))];
}
