import { breakPoint } from "../fight/numbers.ts";
import type { IndexedState } from "./indexed-state.ts";
import { teamsBySide } from "./teams.ts";

/** How near a side and its allies are to breaking. */
export interface Losses {
  killed: number;
  /** The number killed at which they break. */
  breaksAt: number;
}

/** By side. Ruling: a figure deleted while it was still in the fight is taken never to have been there. */
export function lossesOf(game: IndexedState): Map<string, Losses> {
  const { sides, removed = [], options } = game.state;
  const teams = teamsBySide(sides);
  const counts = new Map<string | undefined, { killed: number; all: number }>();
  const count = (side: string, killed: boolean): void => {
    const before = counts.get(teams.get(side)) ?? { killed: 0, all: 0 };
    counts.set(teams.get(side), { killed: before.killed + Number(killed), all: before.all + 1 });
  };
  for (const { side, out } of game.figures) {
    count(side, out === "killed");
  }
  for (const { side, killed = false, gone } of removed) {
    if (killed || gone) count(side, killed);
  }
  return new Map(
    sides.map(({ id }) => {
      const { killed = 0, all = 0 } = counts.get(teams.get(id)) ?? {};
      return [id, { killed, breaksAt: breakPoint(all, options.breakAt ?? 1) }];
    }),
  );
}

export function isPastBreaking(losses: Losses | undefined): boolean {
  return !losses || losses.killed >= losses.breaksAt;
}
