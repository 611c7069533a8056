import { expect, test } from "vitest";
import { synergy } from "../synergy/game.ts";
import { replay, replayRecord } from "./replay.ts";

const steps = [
  { do: "play", id: "a", tile: "6-6" },
  { do: "play", id: "b", tile: "6-1", on: "a" },
];

test("a replay gives the set-up and a frame for each step, and leaves earlier frames as they were", () => {
  const frames = [...synergy.replay({ steps })];
  expect(frames.map(({ state, events }) => [state.chain.length, state.spots.length, events.length])).toEqual([
    [0, 0, 0],
    [1, 1, 1],
    [2, 2, 1],
  ]);
});

test("a refusal names its step from 1, and what is no record is refused at step 0", () => {
  const record = { format: 1, game: "synergy", steps };
  expect(replayRecord({ ...record, steps: [...steps, { do: "shatter", bone: "c" }] }).step).toBe(3);
  const invalid = ["{", JSON.stringify({ ...record, game: "chess" }), JSON.stringify({ ...record, steps: 1 })];
  for (const text of invalid) {
    expect(replay(text)).toMatchObject({ step: 0, refusal: { refused: "DOMINOES.records.invalid" } });
  }
});
