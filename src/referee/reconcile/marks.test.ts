import { expect, test, vi } from "vitest";
import { MarkSteps } from "./marks.ts";
import { Repeats } from "./repeats.ts";

/** One token. `sticks` says whether a status is accepted, and `undone` whether someone then takes it off again. */
function table({ sticks = true, undone = false, taken = false } = {}) {
  const shown = { defeated: false, fallen: null, statuses: { dead: false, pinned: false } };
  const writes: string[] = [];
  const told = vi.fn();
  const repeats = new Repeats(told);
  const port = {
    read: () => new Map([["a", structuredClone(shown)]]),
    taken: () => taken,
    async setFallen([{ fallen }]) {
      writes.push(`fallen ${fallen}`);
      Object.assign(shown, { defeated: !!fallen, fallen });
    },
    async setStatus(_id, status, active) {
      writes.push(`${status} ${active}`);
      if (sticks && !undone) shown.statuses[status] = active;
      return sticks;
    },
  };
  const steps = new MarkSteps(port, repeats);
  async function follow(mark, passes = 1) {
    for (let pass = 0; pass < passes; pass++) {
      for (const write of steps.writes([{ id: "a", dead: false, pinned: false, ...mark }])) await write;
    }
  }
  return { follow, writes, told, repeats };
}

test("the skull comes after the tracker's mark and goes before it, and nothing is written twice", async () => {
  const { follow, writes } = table();
  await follow({ dead: true }, 3);
  await follow({ pinned: true }, 3);
  expect(writes).toEqual(["fallen fire", "dead true", "dead false", "fallen null", "pinned true"]);
});

test("a status that the game system refuses is asked for once", async () => {
  const { follow, writes, told } = table({ sticks: false });
  await follow({ pinned: true }, 20);
  expect(writes).toEqual(["pinned true"]);
  expect(told).not.toHaveBeenCalled();
});

test("a tug of war over a status stops and is told once, and the next move tries again", async () => {
  const { follow, writes, told, repeats } = table({ undone: true });
  await follow({ pinned: true }, 100);
  expect(writes).toHaveLength(8);
  repeats.at(1);
  await follow({ pinned: true }, 100);
  expect(writes).toHaveLength(16);
  expect(told).toHaveBeenCalledOnce();
});

test("a token that plays in another game is left alone", async () => {
  const { follow, writes } = table({ taken: true });
  await follow({ dead: true, pinned: true });
  expect(writes).toEqual([]);
});
