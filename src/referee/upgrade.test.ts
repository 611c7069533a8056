import * as v from "valibot";
import { expect, test } from "vitest";
import { batchOf, history } from "./archive.ts";
import { difference } from "./patch.ts";
import { Reader } from "./reader.ts";

/** Version 1 counted in `n`. Version 2 keeps the same count in `score.points`. */
const counter = {
  upgrades: [
    {
      state: ({ n }) => ({ score: { points: n } }),
      entry: ({ events, steps }) => ({ steps, events: events.map(() => ({ type: "scored" })) }),
    },
  ],
  schemas: {
    state: v.strictObject({ score: v.object({ points: v.number() }) }),
    event: v.object({ type: v.literal("scored") }),
  },
} as never;

const entry = (seq: number) => ({
  key: `a-${seq}`,
  prev: seq > 1 ? `a-${seq - 1}` : null,
  seq,
  request: `${seq}`,
  by: "gm",
  turn: 0,
  undo: "open" as const,
  events: [{ type: "counted" }],
  steps: [],
  changes: difference({ n: seq - 1 }, { n: seq }),
});

test("an older version is upgraded on reading, with every state that undo can reach and its archive", () => {
  const stored = {
    format: 2,
    version: 1,
    claim: "a",
    books: { a: { followed: 0, head: JSON.stringify({ epoch: 1, seq: 3, last: "a-3", closed: false }) } },
    snapshots: { "a-1": JSON.stringify({ n: 1 }) },
    log: { "a-3": JSON.stringify(entry(3)), "a-2": JSON.stringify(entry(2)), "a-9": JSON.stringify(entry(9)) },
  };
  const reading = new Reader(counter).read(stored as never);
  expect(reading).toMatchObject({ outdated: true, stored: { version: 2 } });
  expect([...reading.parteds.values()].map(({ state }) => state)).toEqual(
    [1, 2, 3].map((points) => ({ score: { points } })),
  );
  const whole = history(counter, reading, { "a-1": batchOf(1, [entry(1)]) });
  expect(whole).toMatchObject([1, 2, 3].map((seq) => ({ seq, events: [{ type: "scored" }] })));
  expect(new Reader(counter).read(reading.stored)).toMatchObject({ outdated: false, head: reading.head });
});
