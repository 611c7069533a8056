import { halfDiagonal, type Base } from "../geometry/base.ts";
import { CONTACT } from "./contact.ts";
import { combatRadius, SHELLED_FRIEND, type Deployed } from "./engagement.ts";
import type { PublicUnit } from "./state.ts";

type Field = Deployed<PublicUnit>[];

/** A field this small is quicker to read through than to look up. */
const FEW = 40;
/** A unit that reaches across more squares than this is everyone's neighbor. */
const MOST_SQUARES = 6;
/** Rounding must not hide a base at the very end of a reach. In scene units. */
const SLACK = 1e-3;
/** Squares that share a key only make more neighbors. */
const ROW = 2 ** 14;

/** How far from its bases a unit can engage or touch another, or draw fire on it, in inches. */
function reachOf(unit: PublicUnit): number {
  return Math.max(combatRadius(unit) ?? 0, unit.shelled ? SHELLED_FRIEND : 0, CONTACT);
}

function keyOf(column: number, row: number): number {
  return row * ROW + column;
}

/** The squares that lie within `reach` of the center of a base. */
function squaresAround({ x, y }: Base, reach: number, size: number): number[] {
  const [column, row] = [Math.floor((x - reach) / size), Math.floor((y - reach) / size)];
  const columns = Math.floor((x + reach) / size) - column;
  const rows = Math.floor((y + reach) / size) - row;
  const keys: number[] = [];
  for (let down = 0; down <= rows; down++) {
    for (let across = 0; across <= columns; across++) keys.push(keyOf(column + across, row + down));
  }
  return keys;
}

/**
 * Gives a way to find the units that may engage or touch some of the field's bases, so that a survey need not measure
 * every pair. They come in the field's order, which settles ties.
 */
export function neighborsIn(field: Field, scale: number): (bases: Base[]) => Field {
  if (field.length <= FEW) return () => field;
  const largest = Math.max(...field.flatMap(({ bases }) => bases.map(halfDiagonal)), 0);
  const reaches = field.map(({ unit }) => reachOf(unit) * scale + 2 * largest + SLACK);
  const size = reaches.toSorted((one, other) => one - other)[field.length >> 1] ?? 1;
  const everywhere: number[] = [];
  const squares = new Map<number, number[]>();
  for (const [index, { bases }] of field.entries()) {
    const reach = reaches[index] ?? 0;
    if (2 * reach > MOST_SQUARES * size) {
      everywhere.push(index);
      continue;
    }
    for (const key of bases.flatMap((base) => squaresAround(base, reach, size))) {
      const filed = squares.get(key);
      if (filed) filed.push(index);
      else squares.set(key, [index]);
    }
  }

  const found = new Map<string, Field>();
  return (bases) => {
    const keys = bases.map(({ x, y }) => keyOf(Math.floor(x / size), Math.floor(y / size)));
    const name = keys.join();
    let neighbors = found.get(name);
    if (!neighbors) {
      const indexes = new Set([...everywhere, ...keys.flatMap((key) => squares.get(key) ?? [])]);
      neighbors = [...indexes].sort((one, other) => one - other).flatMap((index) => field[index] ?? []);
      found.set(name, neighbors);
    }
    return neighbors;
  };
}
