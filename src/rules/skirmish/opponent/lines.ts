import type { Base } from "../../geometry/base.ts";
import type { Lattice } from "../../geometry/lattice.ts";
import { rangeBetween, spaceSize, type Ruler } from "../../geometry/measure.ts";
import { Store } from "../../geometry/routes.ts";
import type { Terrain } from "../../geometry/terrain.ts";
import { coverAgainst } from "../../geometry/cover.ts";
import { blocked } from "../../geometry/walls.ts";
import type { Battlefield } from "../battlefield.ts";

/** What a shot meets. */
export const SHOT = { blocked: 1, covered: 2, open: 3 } as const;

/** Each lattice keeps about this many bytes of lines. */
const MOST_STORED = 16_000_000;
const stores = new WeakMap<Lattice, Store<string, Uint8Array>>();

function shotOf(from: Base, to: Base, terrain: Terrain): number {
  if (blocked(from, to, terrain.screens)) return SHOT.blocked;
  return coverAgainst(from, to, terrain) ? SHOT.covered : SHOT.open;
}

type Spacing = (across: number, down: number) => number;

/** A quick `rangeBetween` for two bases at one height, from how far apart their centers are. It never counts short. */
function spacingOf(one: Base, other: Base, ruler: Ruler): Spacing | null {
  const { type, size, distance } = ruler;
  if ((one.elevation ?? 0) !== (other.elevation ?? 0)) return null;
  if (type === "none") {
    const radii = (Math.min(one.width, one.height) + Math.min(other.width, other.height)) / 2;
    return (across, down) => (Math.max(0, Math.sqrt(across * across + down * down) - radii) * distance) / size;
  }
  if (type !== "square") return null;
  const space = spaceSize(ruler);
  const spare = (a: number, b: number): number => (Math.max(0, a - space.width) + Math.max(0, b - space.width)) / 2;
  const [wide, deep] = [spare(one.width, other.width), spare(one.height, other.height)];
  const diagonals: number[] = [];
  return (across, down) => {
    const columns = Math.max(0, Math.round((across - wide) / size));
    const rows = Math.max(0, Math.round((down - deep) / size));
    const slant = Math.min(columns, rows);
    diagonals[slant] ??= ruler.length([0.5, slant + 0.5].map((spaces) => ({ x: spaces * size, y: spaces * size })));
    return diagonals[slant] + Math.abs(columns - rows) * distance;
  };
}

/** The lines of fire between one enemy and the spots of a lattice, each looked at once while it stands there. */
export class Lines {
  readonly #field: Battlefield;
  readonly #lattice: Lattice;
  readonly #foe: Base;
  readonly #spacing: Spacing | null;
  /** For each spot, the shot from it and then the shot at it; 0 until known. */
  readonly #shots: Uint8Array;

  constructor(field: Battlefield, lattice: Lattice, foe: Base) {
    const store = stores.get(lattice) ?? new Store<string, Uint8Array>(MOST_STORED / lattice.size / 2);
    stores.set(lattice, store);
    const key = `${foe.x} ${foe.y} ${foe.width} ${foe.height} ${foe.round || foe.rotation} ${foe.elevation ?? 0}`;
    this.#shots = store.get(key) ?? store.keep(key, new Uint8Array(2 * lattice.size));
    this.#field = field;
    this.#lattice = lattice;
    this.#foe = foe;
    this.#spacing = spacingOf(lattice.baseAt(0), foe, field.ruler);
  }

  /** In scene units. */
  range(spot: number): number {
    const lattice = this.#lattice;
    if (!this.#spacing) return rangeBetween(lattice.baseAt(spot), this.#foe, this.#field.ruler);
    return this.#spacing(
      Math.abs((lattice.xs[spot] ?? 0) - this.#foe.x),
      Math.abs((lattice.ys[spot] ?? 0) - this.#foe.y),
    );
  }

  from(spot: number): number {
    const index = 2 * spot;
    this.#shots[index] ||= shotOf(this.#lattice.baseAt(spot), this.#foe, this.#field.terrain);
    return this.#shots[index];
  }

  at(spot: number): number {
    const index = 2 * spot + 1;
    this.#shots[index] ||= shotOf(this.#foe, this.#lattice.baseAt(spot), this.#field.terrain);
    return this.#shots[index];
  }
}
