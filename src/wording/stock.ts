import { t } from "./text.ts";

/** The group of the built English file that has each stock text's key, under its fingerprint in every language. */
export const STOCK_INDEX = "DOMINOES_STOCK";

/** A text's length and its FNV-1a hash. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}

/**
 * A stored text for this reader. One of the module's own, such as a briefing from the book, is stored in the language
 * of whoever chose it, and shown in the reader's. A text that anyone has typed or changed stays as it is.
 */
export function forReader(text: string): string {
  const entry = `${STOCK_INDEX}.${fingerprint(text.trim())}`;
  return t.has(entry) ? t(t(entry)) : text;
}
