import { expect, test } from "vitest";
import { overflow } from "./archive.ts";

function archivedOf(turns: number[]) {
  const entries = turns.map((turn, index) => ({ seq: index + 1, turn }));
  return overflow({ entries } as never, entries.length).length;
}

const run = (turn: number, length: number) => Array(length).fill(turn);

test("this turn and the last stay at hand for undo, however long they are", () => {
  expect(archivedOf([...run(0, 100), ...run(1, 100)])).toBe(0);
  expect(archivedOf([...run(1, 30), ...run(2, 100), ...run(3, 1)])).toBe(30);
});

test("at least 40 entries stay, and turns are told apart even where their count starts again", () => {
  expect(archivedOf([...run(1, 70), ...run(2, 5), ...run(3, 5)])).toBe(40);
  expect(archivedOf([...run(9, 30), ...run(1, 50), ...run(2, 50)])).toBe(30);
});
