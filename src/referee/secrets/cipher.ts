import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { base64, hex } from "@scure/base";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { ROOM, type Cipher, type Greeter, type Key, type Room } from "./keys.ts";

const KEY_BYTES = 32;
const NONCE_BYTES = 24;
const ID_BYTES = 12;
/** Holds the length of the text before it was packed. */
const HEADER_BYTES = 4;
/** A box that claims to hold more is not unpacked. */
const MOST_BYTES = 50_000_000;

/** Unpredictable bytes. */
export type Entropy = (count: number) => Uint8Array;

function idOf({ scope, part, bytes }: Omit<Key, "id">): string {
  return hex.encode(sha256(strToU8(JSON.stringify([scope, part, bytes]))).subarray(0, ID_BYTES));
}

function keyOf(scope: string, part: string, raw: Uint8Array): Key {
  const key = { scope, part, bytes: base64.encode(raw) };
  return { id: idOf(key), ...key };
}

function paddedLength(length: number, room: Room): number {
  if (length <= ROOM[room]) return ROOM[room];
  return ROOM.long * 2 ** Math.max(0, Math.ceil(Math.log2(length / ROOM.long)));
}

/** An entry holds an order several times over, and packing keeps that within one size. */
function padded(value: unknown, room: Room): Uint8Array {
  const text = strToU8(JSON.stringify(value));
  const packed = deflateSync(text, { level: 6 });
  const plain = new Uint8Array(paddedLength(HEADER_BYTES + packed.length, room));
  new DataView(plain.buffer).setUint32(0, text.length);
  plain.set(packed, HEADER_BYTES);
  return plain;
}

function unpadded(plain: Uint8Array): unknown {
  const length = new DataView(plain.buffer, plain.byteOffset).getUint32(0);
  if (length > MOST_BYTES) throw new RangeError("the box is too large");
  return JSON.parse(strFromU8(inflateSync(plain.subarray(HEADER_BYTES), { out: new Uint8Array(length) })));
}

function greeterWith(entropy: Entropy): Greeter {
  const secret = entropy(KEY_BYTES);
  const address = base64.encode(x25519.getPublicKey(secret));
  const met = new Map<string, Key>();
  const derive = (other: string): Key => {
    const shared = x25519.getSharedSecret(secret, base64.decode(other));
    const both = strToU8([address, other].sort().join());
    return keyOf("", "", hkdf(sha256, shared, undefined, both, KEY_BYTES));
  };
  return {
    address,
    meet(other) {
      const key = met.get(other) ?? derive(other);
      met.set(other, key);
      return key;
    },
  };
}

export function cipherWith(entropy: Entropy): Cipher {
  let greeter: Greeter | undefined;
  return {
    newKey: (scope, part) => keyOf(scope, part, entropy(KEY_BYTES)),
    isGenuine: (key) => key.id === idOf(key),
    seal(key, place, value, room) {
      const nonce = entropy(NONCE_BYTES);
      const sealed = xchacha20poly1305(base64.decode(key.bytes), nonce, strToU8(place)).encrypt(padded(value, room));
      return { key: key.id, box: base64.encode(concatBytes(nonce, sealed)) };
    },
    open(key, place, { box }) {
      const bytes = base64.decode(box);
      const cipher = xchacha20poly1305(base64.decode(key.bytes), bytes.subarray(0, NONCE_BYTES), strToU8(place));
      return unpadded(cipher.decrypt(bytes.subarray(NONCE_BYTES)));
    },
    greeter() {
      greeter ??= greeterWith(entropy);
      return greeter;
    },
  };
}
