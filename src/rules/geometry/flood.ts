import type { Lattice } from "./lattice.ts";

/** Work that yields every millisecond or so, for its caller to let the page breathe. */
export type Work<Result> = Generator<void, Result, void>;

/** Spots settled between two yields. */
const SLICE = 200;

/** A binary heap of spots, cheapest first. */
class Frontier {
  readonly #spots: number[] = [];
  readonly #costs: number[] = [];

  get least(): number {
    return this.#costs[0] ?? Infinity;
  }

  add(spot: number, cost: number): void {
    let index = this.#spots.length;
    while (index > 0 && (this.#costs[(index - 1) >> 1] ?? 0) > cost) {
      index = this.#pull((index - 1) >> 1, index);
    }
    this.#spots[index] = spot;
    this.#costs[index] = cost;
  }

  take(): number {
    const first = this.#spots[0] ?? 0;
    const spot = this.#spots.pop() ?? 0;
    const cost = this.#costs.pop() ?? 0;
    const count = this.#spots.length;
    if (!count) return first;
    let index = 0;
    for (let child = 1; child < count; child = 2 * index + 1) {
      if (child + 1 < count && (this.#costs[child + 1] ?? 0) < (this.#costs[child] ?? 0)) child++;
      if ((this.#costs[child] ?? 0) >= cost) break;
      index = this.#pull(child, index);
    }
    this.#spots[index] = spot;
    this.#costs[index] = cost;
    return first;
  }

  #pull(from: number, to: number): number {
    this.#spots[to] = this.#spots[from] ?? 0;
    this.#costs[to] = this.#costs[from] ?? 0;
    return from;
  }
}

/** Dijkstra's search over a lattice, which goes only as far as it is asked to and can be taken up again. */
export class Flood {
  readonly #lattice: Lattice;
  readonly #inward: boolean;
  readonly #frontier = new Frontier();
  readonly #costs: Float32Array;

  /** `sources` are spots with their costs. An `inward` flood counts the way to them, which one-way walls may alter. */
  constructor(lattice: Lattice, sources: Iterable<[number, number]>, inward: boolean) {
    this.#lattice = lattice;
    this.#inward = inward;
    this.#costs = new Float32Array(lattice.size).fill(Infinity);
    for (const [spot, cost] of sources) {
      this.#offer(spot, cost);
    }
  }

  /** It is final once the flood has spread that far. */
  costAt(spot: number): number {
    return this.#costs[spot] ?? Infinity;
  }

  /** Spreads until the cost of a spot is final. */
  *reach(spot: number): Work<number> {
    for (let count = 1; this.#frontier.least < this.costAt(spot); count++) {
      this.#settleNext();
      if (count % SLICE === 0) yield;
    }
    return this.costAt(spot);
  }

  /** Spreads over all that costs at most `limit`, or over `most` spots, and gives those that it has now settled. */
  *spread(limit: number, most = Infinity): Work<number[]> {
    const settled: number[] = [];
    while (this.#frontier.least <= Math.min(limit, Number.MAX_VALUE) && settled.length < most) {
      const spot = this.#settleNext();
      if (spot !== undefined && settled.push(spot) % SLICE === 0) yield;
    }
    return settled;
  }

  /** The spots from a source of an outward flood to one that it has settled. */
  wayTo(end: number): number[] {
    const { offsets } = this.#lattice;
    const way = [end];
    for (let spot = end; ;) {
      const direction = offsets.findIndex((offset, each) => this.#leadsTo(spot - offset, each, spot));
      if (direction < 0) return way.reverse();
      spot -= offsets[direction] ?? 0;
      way.push(spot);
    }
  }

  #leadsTo(from: number, direction: number, to: number): boolean {
    const before = this.costAt(from);
    return before < this.costAt(to) && Math.fround(before + this.#lattice.cost(from, direction)) === this.costAt(to);
  }

  #offer(spot: number, exact: number): void {
    const cost = Math.fround(exact);
    if (cost >= this.costAt(spot)) return;
    this.#costs[spot] = cost;
    this.#frontier.add(spot, cost);
  }

  #settleNext(): number | undefined {
    const cost = this.#frontier.least;
    const spot = this.#frontier.take();
    if (cost > this.costAt(spot)) return undefined;
    const lattice = this.#lattice;
    const directions = lattice.offsets.length;
    for (let direction = 0; direction < directions; direction++) {
      const next = spot + (lattice.offsets[direction] ?? 0);
      if (this.costAt(next) <= cost) continue;
      const step = this.#inward ? lattice.cost(next, directions - 1 - direction) : lattice.cost(spot, direction);
      this.#offer(next, cost + step);
    }
    return spot;
  }
}
