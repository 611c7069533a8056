// A ladder is a row of forces, each a step stronger, or each a step weaker, than the one before.
import { sparse } from "../profile.ts";
import type { Recruit } from "../state.ts";
import { statsOf, type Lever } from "./levers.ts";

/** The monsters. One that a step leaves alone is the same object after it. */
export type Force = readonly Recruit[];

export interface Ladder {
  /** The last rung. Rung 0 is where it starts. */
  last: number;
  at(rung: number): Force;
}

export function pulled(force: Force, lever: Lever): Force {
  const after = force.map((monster) => {
    const stats = statsOf(monster.profile);
    const moved = lever(stats);
    return moved === stats ? monster : { ...monster, profile: sparse({ ...monster.profile, ...moved }) };
  });
  return after.some((monster, place) => monster !== force[place]) ? after : force;
}

function ladderOf(start: Force, rungs: Force[]): Ladder {
  return { last: rungs.length, at: (rung) => rungs[rung - 1] ?? start };
}

/** Each rung moves one lever of every monster. */
export function together(start: Force, stages: Lever[][], mostRungs = Infinity): Ladder {
  const rungs: Force[] = [];
  let force = start;
  for (const levers of stages) {
    let before: Force | undefined;
    while (before !== force && rungs.length < mostRungs) {
      before = force;
      for (const lever of levers) {
        const next = pulled(force, lever);
        if (next !== force) rungs.push(next);
        force = next;
      }
    }
  }
  return ladderOf(start, rungs);
}

/** From one force to the other, a monster at a time. Like monsters go in a run, so that only one kind is split. */
export function oneByOne(from: Force, to: Force): Ladder {
  const kinds = from.map(({ profile }) => JSON.stringify(sparse(profile)));
  const order = [...from.keys()]
    .filter((place) => from[place] !== to[place])
    .sort((one, other) => kinds.indexOf(kinds[one] ?? "") - kinds.indexOf(kinds[other] ?? ""));
  return {
    last: order.length,
    at(rung) {
      const changed = new Set(order.slice(0, rung));
      return from.map((monster, place) => (changed.has(place) ? (to[place] ?? monster) : monster));
    },
  };
}

/** Each rung has one monster fewer, down to the first alone. */
export function fewer(force: Force): Ladder {
  return { last: force.length - 1, at: (rung) => force.slice(0, force.length - rung) };
}

/** Each rung has one more like the last. */
export function more(force: Force, most: number): Ladder {
  const copy = (number: number): Recruit[] => force.slice(-1).map((last) => ({ ...last, id: `added-${number}` }));
  return { last: most, at: (rung) => [...force, ...[...Array(rung).keys()].flatMap(copy)] };
}
