import lz from "lz-string";

/** Archiving sends each entry a second time, and the whole state. Their text shrinks to a small part of its size. */
export function pack(json: string): string {
  return lz.compressToBase64(json);
}

/** Damage gives an error, or text that is no batch. */
export function unpack(packed: string): string {
  return lz.decompressFromBase64(packed);
}
