import { refuse, type Refusal } from "../game.ts";
import { LIMITS } from "../limits.ts";

/** Every place that the rules run has it, but only the DOM's and Node's types say so. */
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

export function tooLarge(bytes: number): Refusal | null {
  return bytes > LIMITS.fileBytes ? refuse("DOMINOES.files.tooLarge", { most: LIMITS.fileBytes / 1e6 }) : null;
}

export function decode(bytes: Uint8Array): string | Refusal {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse("DOMINOES.files.notText");
  }
}
