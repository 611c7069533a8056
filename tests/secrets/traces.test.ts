import { expect, test } from "vitest";
import { wordsIn } from "./reading.ts";
import { tracesIn } from "./traces.ts";

const card = (tile: string, drawn = false) => ({ _id: `card${tile.at(0)}`, drawn, flags: { dominoes: { tile } } });
const BONEYARD = { cards: [card("6-3"), card("5-2")] };

function tellsApart(frames: unknown[]): boolean {
  const traces = tracesIn(frames.map((frame) => [...wordsIn(frame)]));
  return traces.get("6-3") !== traces.get("5-2");
}

test("a boneyard that lists every tile tells nothing", () => {
  expect(tellsApart([BONEYARD])).toBe(false);
});

test.each([
  ["named either way round", [BONEYARD, { img: "tiles/3-6.svg" }]],
  ["left out of the boneyard", [{ cards: [card("5-2")] }]],
  ["drawn in the boneyard", [{ cards: [card("6-3", true), card("5-2")] }]],
  ["changed by its card's id", [BONEYARD, { updates: [{ _id: "card6", drawn: true }] }]],
])("a tile that is %s is given away", (_how, frames) => {
  expect(tellsApart(frames)).toBe(true);
});
