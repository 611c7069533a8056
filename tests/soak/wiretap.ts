import type { Reading } from "../../src/referee/reader.ts";
import type { Stored } from "../../src/referee/stored.ts";
import type { Outline } from "../../src/rules/game.ts";
import type { Part } from "../../src/rules/secrecy.ts";
import type { World } from "./world.ts";

/** A text that `dated` has marked, an unsealed part, a hand, or a tile chosen from one. Quotes may be escaped. */
const SECRET = /Secret (\d+) of \w+|"(?:clear|hand|bid)\\*":[{["\\]|"choose\\*",[^{}]*"tile\\*":/g;
const BOX = /"key\\*":\\*"([0-9a-f]{24})\\*",\\*"box\\*":\\*"([^"\\]+)/g;

/** Marks each secret text with the entry after which it was written. */
export function dated<Value>(value: Value, seq: number): Value {
  const json = JSON.stringify(value);
  return json.includes("Secret of") ? JSON.parse(json.replaceAll("Secret of", `Secret ${seq} of`)) : value;
}

export function boxesIn(json: string): { key: string; box: string }[] {
  return [...json.matchAll(BOX)].map(([, key, box]) => ({ key, box }));
}

export function secretsIn(json: string): string[] {
  return json.match(SECRET) ?? [];
}

function* newTexts(before: unknown, after: unknown): Generator<string> {
  if (before === after) return;
  if (typeof after === "string") yield after;
  if (typeof after !== "object" || !after) return;
  for (const [key, value] of Object.entries(after)) yield* newTexts(before?.[key], value);
}

interface Sighting {
  text: string;
  /** The entries between which it was written and then seen in the clear. */
  from: number;
  to: number;
  sent: boolean;
}

/** What anyone who kept every byte of one game would have, and who sat where at the time. */
export class Wiretap {
  /** Each log entry as it was first written, by key. */
  readonly written = new Map<string, string>();
  /** The parts after each entry that a tab showed, by its key. */
  readonly parts = new Map<string, Record<string, Part>>();
  /** The entries after which the game was over, and all its secrets were told. */
  readonly endings = new Set<number>();
  readonly #sightings: Sighting[] = [];
  #latest = 0;

  constructor(private readonly game: Outline) {}

  /** The secrets that were in the clear before the game had ended. */
  get leaks(): Sighting[] {
    return this.#sightings.filter(({ from, to }) => ![...this.endings].some((seq) => from <= seq && seq <= to));
  }

  sent(json: string): void {
    if (this.game.secrecy) this.#search(json, true);
  }

  stored(before: Partial<World>, after: World): void {
    if (!this.game.secrecy) return;
    for (const [key, json] of Object.entries((after.table as Stored).log)) {
      if (this.written.has(key)) continue;
      this.written.set(key, json);
      this.#latest = Math.max(this.#latest, Number(key.split("-").at(-1)));
    }
    for (const json of newTexts(before, after)) this.#search(json, false);
  }

  shown({ entries, parteds, head }: Reading): void {
    if (head.closed) this.endings.add(head.seq);
    for (const { key, seq } of entries) {
      if (this.parts.has(key)) continue;
      const { state } = parteds.get(key);
      this.parts.set(key, this.game.secrecy?.parts(state) ?? {});
      if (this.game.isOver(state)) this.endings.add(seq);
    }
  }

  #search(json: string, sent: boolean): void {
    for (const [text, from = 0] of json.matchAll(SECRET)) {
      this.#sightings.push({ text, from: Number(from), to: this.#latest, sent });
    }
  }
}
