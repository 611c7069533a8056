import { expect, test } from "vitest";
import { sorted } from "../../../tests/soak/world.ts";
import { TrackerSteps } from "./tracker.ts";

/** A tracker of four rows. `started` lists the turns that a game system would see begin. */
function tracker(obeys = true) {
  const now = { round: 0, turn: null as number | null, rows: [..."abcd"].map((id) => ({ id, initiative: null })) };
  const started: string[] = [];
  const rewritten: string[] = [];
  const advance = async (round: number, turn: number | null) => {
    Object.assign(now, { round, turn });
    if (turn !== null) started.push(`${round}${now.rows[turn].id}`);
  };
  const steps = new TrackerSteps({
    read: () => now,
    gone: () => false,
    async reorder(rows, turn) {
      rewritten.push(rows.map(({ id }) => id).join(""));
      Object.assign(now, { turn, rows: obeys ? sorted(now.rows, rows) : now.rows });
    },
    place: async (round, turn) => void Object.assign(now, { round, turn }),
    nextTurn: () => advance(now.round, (now.turn ?? -1) + 1),
    nextRound(rows) {
      now.rows = sorted(now.rows, rows);
      return advance(now.round + 1, 0);
    },
    openRound: () => advance(now.round + 1, null),
    disobeyed: () => started.push("disobeyed"),
  });
  async function follow(...plans: [number, string][]) {
    for (const [round, acted] of plans) steps.note({ round, acted: [...acted] });
    for (const write of steps.writes()) await write;
    return `${now.round}${now.rows[now.turn]?.id ?? "-"}`;
  }
  return { follow, started, rewritten };
}

test("each who acts starts one turn, in whatever order, and the last of a round may be first in the next", async () => {
  const { follow, started } = tracker();
  expect(await follow([1, ""])).toBe("1-");
  expect(await follow([1, "c"])).toBe("1c");
  expect(await follow([1, "cad"], [2, "db"])).toBe("2b");
  expect(started).toEqual(["1c", "1a", "1d", "2d", "2b"]);
});

test("an undo moves the pointer back and starts no turn", async () => {
  const { follow, started } = tracker();
  await follow([1, "db"]);
  expect(await follow([1, "d"])).toBe("1d");
  expect(started).toEqual(["1d", "1b"]);
});

test("a system that keeps its own order is told of once, and the pointer still follows", async () => {
  const { follow, started } = tracker(false);
  await follow([1, "c"]);
  expect(await follow([1, "cb"])).toBe("1b");
  expect(started).toEqual(["disobeyed"]);
});

test("a pick rewrites the rows of those who have acted, and never the rest", async () => {
  const { follow, rewritten } = tracker();
  await follow([1, ""]);
  rewritten.length = 0;
  for (const acted of ["a", "ac", "acd"]) await follow([1, acted]);
  expect(rewritten).toEqual(["ac", "d"]);
});
