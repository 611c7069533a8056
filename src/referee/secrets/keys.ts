import * as v from "valibot";

export const keySchema = v.object({
  /** A digest of the rest, so a wrong key is known at once. */
  id: v.pipe(v.string(), v.maxLength(100)),
  /** The game that it belongs to, or the world. */
  scope: v.pipe(v.string(), v.maxLength(500)),
  part: v.pipe(v.string(), v.maxLength(500)),
  /** In base 64. */
  bytes: v.pipe(v.string(), v.maxLength(100)),
});
export type Key = v.InferOutput<typeof keySchema>;

export interface HeldKey extends Key {
  /** Another browser or a recovery file is known to have it too. */
  shared?: boolean;
}

/** One browser's keys, which all its tabs share. */
export interface Keyring {
  get(id: string): HeldKey | undefined;
  all(): HeldKey[];
  put(key: HeldKey): void;
  forget(id: string): void;
}

export const boxSchema = v.object({ key: v.string(), box: v.string() });
/** Sealed JSON, with the id of its key. */
export type Box = v.InferOutput<typeof boxSchema>;

/** The sizes that sealed text is padded to, in bytes. What does not fit takes the long one, doubled as often as need be. */
export const ROOM = { short: 512, long: 4096 } as const;
export type Room = keyof typeof ROOM;

/** One tab's end of a hand-over of keys. */
export interface Greeter {
  /** Its public key. */
  address: string;
  /** A key that only this tab and the one at `address` can work out. Throws if that is no address. */
  meet(address: string): Key;
}

/** All the cryptography. It loads on first use. */
export interface Cipher {
  newKey(scope: string, part: string): Key;
  /** Whether the key is the one that its id names. */
  isGenuine(key: Key): boolean;
  /** The box opens only for the same `place`, which says where it belongs. */
  seal(key: Key, place: string, value: unknown, room: Room): Box;
  /** Throws if the box has been changed or moved. */
  open(key: Key, place: string, box: Box): unknown;
  greeter(): Greeter;
}
