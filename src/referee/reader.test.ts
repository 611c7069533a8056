import { expect, test } from "vitest";
import { seeded } from "../rules/random.ts";
import { synergy } from "../rules/synergy/game.ts";
import { nextEpoch } from "./books.ts";
import { begin } from "./decide-request.ts";
import { Reader, readStored } from "./reader.ts";
import type { Stored } from "./stored.ts";

const context = { by: { id: "gm", gm: true }, random: seeded(1), world: { users: [], tileEvents: [] } };
const stored = begin(synergy, {}, { ...context, noise: seeded(2) }) as Stored;
const head = JSON.parse(stored.books[stored.claim].head);

test("of two claims that were opened out of order, the later is gone on from", () => {
  const reader = new Reader(synergy);
  const first = { ...stored, claim: "x", books: { ...stored.books, x: { followed: 0 } } };
  const second = { ...first, claim: "y", books: { ...first.books, y: { followed: 0 } } };
  const opened = (seen, last) => ({
    followed: 0,
    head: JSON.stringify({ ...head, epoch: nextEpoch(seen), last }),
  });
  const books = { x: opened(first, "never counted"), y: opened(second, "shown"), z: { followed: 0 } };
  expect(reader.base({ ...stored, claim: "z", books }).last).toBe("shown");
});

test("a newer format is told from damage", () => {
  expect(readStored({ format: 4 })).toEqual({ refused: "DOMINOES.referee.newer", data: { format: 4 } });
  expect(readStored({ ...stored, version: 99 }, synergy)).toMatchObject({ refused: "DOMINOES.referee.newer" });
  expect(readStored({ ...stored, log: 7 })).toMatchObject({ data: { cause: expect.stringMatching(/^log: /) } });
});

test.each([
  ["a cut-off head", { books: { [stored.claim]: { head: '{"seq":', followed: 0 } } }, /JSON/],
  ["no book", { books: {} }, /no state is stored/],
  ["a lost entry", { log: {} }, /log entry 1 is missing/],
])("%s is damage", (_, change, cause) => {
  expect(() => new Reader(synergy).read({ ...stored, ...change })).toThrow(cause);
});
