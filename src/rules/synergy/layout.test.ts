import { expect, test } from "vitest";
import { pickOne, seeded } from "../random.ts";
import { drawBlind, ends, isSpinner } from "../tiles/tile.ts";
import { BAGS } from "./bags.ts";
import { linksFor } from "./chain.ts";
import { arrange } from "./layout.ts";
import { ahead, boxOf, gap, squareAt } from "./spots.ts";

function grow({ chain, spots }, tile, link) {
  const longer = [...chain, { id: `${chain.length}`, tile, host: link?.on ?? null, end: link?.end ?? 0, user: null }];
  return { chain: longer, spots: arrange(longer, { chain, spots }) };
}

/** Attaches tiles from a shuffled bag at random ends until none fits, and returns the table after each. */
function layBag(name, seed) {
  const random = seeded(seed);
  const left = drawBlind(BAGS[name].tiles, Infinity, random).drawn;
  const tables = [grow({ chain: [], spots: [] }, left.pop())];
  for (;;) {
    const table = tables.at(-1);
    const at = left.findIndex((tile) => linksFor(table.chain, tile).length);
    if (at < 0) return tables;
    const [tile] = left.splice(at, 1);
    tables.push(grow(table, tile, pickOne(linksFor(table.chain, tile), random)));
  }
}

function overlaps({ spots }) {
  const boxes = spots.map(boxOf);
  return boxes.filter((box, at) => boxes.slice(0, at).some((other) => gap(box, other) < 0)).length;
}

/** The tiles whose joining end does not share an edge with the end that it matches. */
function notTouching({ chain, spots }) {
  const half = (at, pips) =>
    isSpinner(chain[at].tile)
      ? boxOf(spots[at])
      : squareAt(ahead(spots[at], spots[at][2], ends(chain[at].tile)[0] === pips ? -1 : 1));
  return chain.filter(({ host, end }, at) => {
    if (!host) return false;
    const [one, other] = [half(at, end), half(Number(host), end)];
    const shared = [0, 1].map((axis) => Math.min(one[axis + 2], other[axis + 2]) - Math.max(one[axis], other[axis]));
    return Math.min(...shared) !== 0 || Math.max(...shared) < 2;
  }).length;
}

test("a spinner lies crosswise and branches four ways", () => {
  let table = grow(grow({ chain: [], spots: [] }, "6-4"), "4-4", { on: "0", end: 4 });
  for (const tile of ["4-1", "4-2", "4-3"]) table = grow(table, tile, { on: "1", end: 4 });
  expect(table.spots.map(String).sort()).toEqual(["0,0,0", "3,-4,3", "3,0,1", "3,4,1", "6,0,0"]);
});

test("a long arm turns corners", () => {
  const line = ["1-2", "2-3", "3-4", "4-5", "5-6", "6-1", "1-3", "3-5", "5-2", "2-4", "4-6", "6-2"];
  const start = grow({ chain: [], spots: [] }, line.shift());
  const { spots } = line.reduce((table, tile, at) => grow(table, tile, { on: `${at}`, end: ends(tile)[0] }), start);
  expect(new Set(spots.map((spot) => spot[2] % 2)).size).toBe(2);
});

test("with the whole 2d6 bag down, matching ends touch, nothing overlaps, and tiles seldom move", () => {
  const evenings = Array.from({ length: 20 }, (_, seed) => layBag("2d6", seed));
  const tables = evenings.flat();
  expect(evenings.filter((evening) => evening.length === 36).length).toBeGreaterThan(16);
  expect(tables.filter(overlaps)).toEqual([]);
  expect(tables.filter(notTouching)).toEqual([]);
  const moves = evenings.flatMap((evening) =>
    evening.filter(({ spots }, at) => at && String(spots.slice(0, -1)) !== String(evening[at - 1].spots)),
  );
  expect(moves.length / tables.length).toBeLessThan(0.05);
});

test.each(["double-9-d20", "exact-d20", "exact-3d6"])("nothing overlaps with the whole %s bag down", (name) => {
  const tables = layBag(name, 1);
  expect(tables).toHaveLength(BAGS[name].tiles.length);
  expect(tables.filter(overlaps)).toEqual([]);
});

test("a removal moves nothing", () => {
  const table = layBag("2d6", 2)[12];
  expect(arrange(table.chain.slice(0, 5), table)).toEqual(table.spots.slice(0, 5));
});
