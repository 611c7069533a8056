import type { Base } from "../geometry/base.ts";
import { LIMITS } from "../limits.ts";
import type { ScenarioFigure, ScenarioMap } from "./schema.ts";

/** One figure, of the `count` that an entry of the file stands for. */
export interface Deployed<Entry extends ScenarioFigure = ScenarioFigure> {
  id: string;
  name: string;
  entry: Entry;
  /** The entry's place in the file's list. */
  index: number;
  /** Its center. */
  x: number;
  y: number;
  /** In grid spaces. */
  width: number;
  height: number;
}

interface Forces<Entry> {
  map: ScenarioMap;
  figures: Entry[];
}

export function headcount(figures: readonly Pick<ScenarioFigure, "count">[]): number {
  return figures.reduce((sum, { count }) => sum + count, 0);
}

/** Every figure of a scenario. Those of an entry with a `count` are numbered, on from the last entry of that name. */
export function deployed<Entry extends ScenarioFigure>({ map, figures }: Forces<Entry>): Deployed<Entry>[] {
  const all: Deployed<Entry>[] = [];
  const numbers = new Map<string, number>();
  const nextName = (name: string): string => {
    const number = (numbers.get(name) ?? 0) + 1;
    numbers.set(name, number);
    return `${name.slice(0, LIMITS.name - 5)} ${number}`;
  };
  for (const [index, entry] of figures.entries()) {
    const { size, count } = entry;
    const [width, height] = typeof size === "number" ? [size, size] : size;
    const [across, down] = entry.step ?? [width * map.grid.size, 0];
    for (let copy = 0; copy < count; copy++) {
      const name = count > 1 ? nextName(entry.name) : entry.name;
      const center = { x: entry.x + copy * across, y: entry.y + copy * down };
      all.push({ id: `f${all.length + 1}`, name, entry, index, ...center, width, height });
    }
  }
  return all;
}

/** A line of hexes that interlock is shorter than so many whole ones, each measured from corner to corner. */
function acrossHexes(count: number, size: number): number {
  return ((0.75 * Math.floor(count) + 0.5 * (count % 1) + 0.25) * size * 2) / Math.sqrt(3);
}

/** The size of a figure's token. */
export function pixelsOf(
  { width, height }: Deployed,
  { type, size }: ScenarioMap["grid"],
): Pick<Base, "width" | "height"> {
  return {
    width: type.endsWith("columns") ? acrossHexes(width, size) : width * size,
    height: type.endsWith("rows") ? acrossHexes(height, size) : height * size,
  };
}

/** A figure's base in a skirmish, as the referee reads it off a token: on a grid it fills its spaces. */
export function baseOfFigure(figure: Deployed, { grid }: ScenarioMap): Base {
  const { entry, x, y, width, height } = figure;
  const round = width === height && grid.type !== "square";
  return {
    x,
    y,
    ...pixelsOf(figure, grid),
    rotation: grid.type === "none" && !round ? (entry.rotation ?? 0) : 0,
    elevation: ((entry.elevation ?? 0) * grid.size) / grid.distance,
    round,
  };
}
