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

/** A figure's base in a skirmish, as the referee reads it off a token: on a grid it fills its spaces. */
export function baseOfFigure({ entry, x, y, width, height }: Deployed, { grid }: ScenarioMap): Base {
  const round = width === height && grid.type !== "square";
  return {
    x,
    y,
    width: width * grid.size,
    height: height * grid.size,
    rotation: grid.type === "none" && !round ? (entry.rotation ?? 0) : 0,
    elevation: ((entry.elevation ?? 0) * grid.size) / grid.distance,
    round,
  };
}
