import type { Point } from "../geometry/base.ts";
import { pathLength } from "../geometry/path.ts";
import { approach, type Field } from "./approach.ts";
import type { Command } from "./commands.ts";
import { aimWarnings, isMelee } from "./fire.ts";
import { mayYetFire } from "./odds.ts";
import { stat } from "./profile.ts";
import type { Aim } from "./state.ts";
import { highest, Tactics } from "./tactics.ts";
import type { FigureView, View } from "./view.ts";

export interface Plan {
  command: Command;
  /** With a `move`: the way that the center of the base goes, from where it stands. */
  path?: Point[];
}

function openAims(view: View, figure: FigureView, field: Field | null): Aim[] {
  return view.targets.flatMap((target) => {
    if (field && !field.bases.has(target)) return [];
    const measure = field?.measure(figure.id, target) ?? null;
    return aimWarnings(figure, measure).length ? [] : [{ target, melee: isMelee(measure) }];
  });
}

/**
 * The next thing that `side` does, or null if nothing is being asked of it. `view` must be one that a player of that
 * side would have. With no `field` every enemy is in range.
 */
export function opponent(view: View, side: string, field: Field | null): Plan | null {
  const { turn, acting } = view;
  const tactics = new Tactics(view);
  const choice = view.choices.find((each) => each.side === side);
  const tile = choice && tactics.bestTile(choice);
  if (tile) {
    const { figure, slot } = choice;
    return { command: { do: "choose", turn, side, ...(figure && { figure }), slot, tile } };
  }
  if (view.side !== side) return null;
  const ready = (acting ? [acting.figure] : view.pickable).flatMap((id) => tactics.figures.get(id) ?? []);
  // The figures with the most weapons go last, when most is known.
  const figure = highest(ready, (each) => (mayYetFire(each) ? -stat(each, "weapons") : 0));
  if (!figure) return null;
  const own = { turn, figure: figure.id };
  if (!mayYetFire(figure) || acting?.aimsLeft === 0) return { command: { do: "finish", ...own } };
  const aims = openAims(view, figure, field);
  if (field && !aims.length && (!acting || (acting.mayMove && !acting.moved))) {
    const path = approach(view, figure, field);
    if (path.length) return { path, command: { do: "move", ...own, distance: pathLength(path) / field.scale } };
  }
  const aim = tactics.bestAim(figure, aims);
  if (!aim) return { command: { do: "finish", ...own } };
  return { command: { do: "aim", ...own, aims: figure.aims.length, target: aim.target } };
}
