import { EPSILON } from "../numbers.ts";
import { turned, type Tile } from "../tiles/tile.ts";
import { attackPips, defensePips, scaled } from "./reading.ts";

/** One tile in a fight over one figure: an attack on it, or one of its own aimed or sideways tiles. */
export interface Slot {
  use: "attack" | "aimed" | "sideways";
  multiplier: number;
  bonus: number;
  /** Null while it is unknown. */
  tile: Tile | null;
}

/** `killed` is a kill result, which only wounds a figure that has wounds to spare. */
export interface Chances {
  killed: number;
  pinned: number;
  unhurt: number;
}

/** How many there are of each tile that may be drawn. */
export type Pool = ReadonlyMap<Tile, number>;

/** Slots that do the same with every tile. For each tile of the pool, `passes` is the chance that it goes their way. */
interface Kind {
  attack: boolean;
  count: number;
  passes: number[];
}

/** Counting that would take more steps than this for one level of defense gives way to an estimate. */
const MOST_WORK = 2_000_000;

function valueOf({ use, multiplier, bonus }: Slot, tile: Tile): number {
  const pips = use === "attack" ? attackPips(tile) : defensePips(tile, use === "sideways");
  return scaled(pips, multiplier) + bonus;
}

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, each) => total + each, 0);
const at = (numbers: ArrayLike<number>, index: number): number => numbers[index] ?? 0;

/**
 * The chance that every defense passes and fewer attacks do than `hits` has entries, drawing without replacement.
 * `hits[n]` is the chance of `n` passing attacks among the slots already dealt with. Each group of like tiles in turn
 * fills any of the slots still open; a state is the number filled of each kind, and the attacks that have passed.
 */
function drawTogether(kinds: Kind[], counts: number[], hits: number[]): number | null {
  const size = sum(counts);
  const slots = sum(kinds.map(({ count }) => count));
  const groups = new Map<string, { tile: number; count: number }>();
  counts.forEach((count, tile) => {
    const key = kinds.map(({ passes }) => passes[tile]).join();
    groups.set(key, { tile, count: count + (groups.get(key)?.count ?? 0) });
  });
  const states = kinds.reduce((product, { count }) => product * (count + 1), hits.length);
  if (states * kinds.length * Math.min(size, groups.size * slots) > MOST_WORK) return null;
  const total = new Float64Array(states);
  total.set(hits);
  for (const { tile, count: alike } of groups.values()) {
    let term = total.slice();
    for (let used = 0; used < Math.min(alike, slots); used++) {
      const next = new Float64Array(states);
      term.forEach((chance, state) => {
        if (!chance) return;
        const ways = (chance * (alike - used)) / (used + 1) / size;
        let stride = hits.length;
        for (const { attack, count, passes } of kinds) {
          const weight = ways * (count - (Math.floor(state / stride) % (count + 1)));
          const pass = at(passes, tile);
          const to = state + stride;
          stride *= count + 1;
          if (!weight) continue;
          next[to] = at(next, to) + weight * (attack ? 1 - pass : pass);
          if (attack && (state + 1) % hits.length) next[to + 1] = at(next, to + 1) + weight * pass;
        }
      });
      next.forEach((chance, state) => {
        total[state] = at(total, state) + chance;
      });
      term = next;
    }
  }
  let chance = sum(total.subarray(-hits.length));
  for (let drawn = 0; drawn < slots; drawn++) chance *= size / (size - drawn);
  return chance;
}

/**
 * What becomes of a figure that needs `hits` hits. With `together`, the unknown tiles are different tiles of the pool,
 * which is exact; without, each is drawn from the whole pool. Null if there are too many kinds of attack to count.
 */
function count(slots: Slot[], hits: number, pool: Pool, together: boolean): Chances | null {
  const counts = [...pool.values()];
  const size = sum(counts);
  const valued = slots.map((slot) => ({
    attack: slot.use === "attack",
    values: [...pool.keys()].map((tile) =>
      [slot.tile ?? tile, slot.tile ?? turned(tile)].map((way) => valueOf(slot, way)),
    ),
  }));

  /** The chance that no defense is above `defense`, and fewer than `hits` attacks are above `attack`. */
  const holds = (defense: number, attack: number): number | null => {
    const kinds = new Map<string, Kind>();
    let passed: number[] = Array.from({ length: hits }, (_, index) => (index ? 0 : 1));
    for (const slot of valued) {
      const passing = (value: number): boolean => (slot.attack ? value > attack : value <= defense);
      const passes = slot.values.map((ways) => ways.filter(passing).length / 2);
      if (together && passes.some((pass) => pass !== passes[0])) {
        const key = `${slot.attack}${passes.join()}`;
        kinds.set(key, { attack: slot.attack, passes, count: 1 + (kinds.get(key)?.count ?? 0) });
        continue;
      }
      const pass = sum(passes.map((each, tile) => each * at(counts, tile))) / size;
      passed = passed.map((chance, n, old) =>
        slot.attack ? chance * (1 - pass) + at(old, n - 1) * pass : chance * pass,
      );
    }
    return kinds.size && sum(passed) ? drawTogether([...kinds.values()], counts, passed) : sum(passed);
  };

  let [alive, unhurt] = [0, 0];
  for (const level of new Set(valued.flatMap(({ attack, values }) => (attack ? [] : values.flat())))) {
    const [over, under] = [level + EPSILON, level - EPSILON];
    const terms = [holds(over, over), holds(under, over), holds(over, under), holds(under, under)];
    const known = terms.filter((term) => term !== null);
    if (known.length < terms.length) return null;
    alive += at(known, 0) - at(known, 1);
    unhurt += at(known, 2) - at(known, 3);
  }
  return { killed: Math.max(0, 1 - alive), pinned: Math.max(0, alive - unhurt), unhurt: Math.max(0, unhurt) };
}

export function exactChances(slots: Slot[], hits: number, pool: Pool): Chances | null {
  return count(slots, hits, pool, true);
}

/** As if each tile came from a set of its own. */
export function roughChances(slots: Slot[], hits: number, pool: Pool): Chances {
  return count(slots, hits, pool, false) ?? { killed: 0, pinned: 0, unhurt: 1 };
}

export function poolOf(tiles: readonly Tile[]): Pool {
  const pool = new Map<Tile, number>();
  for (const tile of tiles) pool.set(tile, (pool.get(tile) ?? 0) + 1);
  return pool;
}
