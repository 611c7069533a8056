// What the commands that play many games have in common.
import type { Options } from "../src/rules/skirmish/options.ts";
import { SET_SIZES } from "../src/rules/tiles/tile.ts";

const MOST_GAMES = 100_000;

export function gamesOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const games = Number(text);
  if (!/^\d+$/.test(text) || games < 1 || games > MOST_GAMES) {
    throw new Error(`--games must be a whole number from 1 to ${MOST_GAMES}, not "${text}".`);
  }
  return games;
}

export function seedOf(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new Error(`--seed must be a whole number, not "${text}".`);
  return Number(text);
}

export function setOf(text: string | undefined): Options["set"] | undefined {
  const set = SET_SIZES.find((size) => `${size}` === text);
  if (text !== undefined && !set) throw new Error(`--set must be 6, 9 or 12, not "${text}".`);
  return set;
}

/** Rewrites one line, and only where a person is watching. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}
