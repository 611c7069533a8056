import { levelOf } from "../../../../foundry/compat.ts";
import { rulerFor, terrainOf } from "../../../../foundry/encounter/areas.ts";
import { pixelsPerUnit } from "../../../../foundry/encounter/map.ts";
import { gamesOf } from "../../../../foundry/registry.ts";
import type { Base, Point } from "../../../../rules/geometry/base.ts";
import { measure } from "../../../../rules/geometry/measure.ts";
import { blocked } from "../../../../rules/geometry/walls.ts";
import { aimWarnings } from "../../../../rules/skirmish/fire.ts";
import { skirmishOutline } from "../../../../rules/skirmish/outline.ts";
import { stat } from "../../../../rules/skirmish/profile.ts";
import type { FigureView } from "../../../../rules/skirmish/view.ts";
import { actor, aimsOnMap } from "../../controls.ts";
import { footprint } from "../../documents/footprint.ts";
import { tokenOf, type RunningSkirmish } from "../../documents/figures.ts";
import { movedSoFar } from "../../documents/moves.ts";
import { isShowing } from "../../shown-view.ts";

/** The figure that this user is about to move or to aim with. */
export interface Picked {
  running: RunningSkirmish;
  figure: FigureView;
  token: Token.Implementation;
  scene: Scene.Implementation;
  /** Unless the rules are strict, it may go on when its move is spent. */
  mayMove: boolean;
  /** What is left of its move, in scene units. */
  move: number;
  aims: boolean;
}

/** Says of each enemy's token whether it would be a legal target, with the figure's center at a place. */
export type Lookout = (place?: Point) => Map<Token.Implementation, boolean>;

function pickedIn(running: RunningSkirmish): Picked | undefined {
  const figure = running.inPlay && !isShowing(running) ? actor(running) : undefined;
  const token = figure && tokenOf(running, figure.id)?.object;
  const scene = token?.document.parent;
  if (!figure || !token || !scene) return undefined;
  const aims = aimsOnMap(running);
  if (!aims && !token.controlled) return undefined;
  const { acting } = running.view;
  const mayMove = acting ? acting.mayMove : figure.status === "standing";
  const move = mayMove ? Math.max(0, stat(figure, "move") - movedSoFar(running, figure.id)) : 0;
  return { running, figure, token, scene, aims, mayMove, move };
}

/** Of two games on one scene, the one whose figure is selected. */
export function pickedFigure(): Picked | undefined {
  const all = gamesOf(skirmishOutline).flatMap((running) => pickedIn(running) ?? []);
  return all.find(({ token }) => token.controlled) ?? all[0];
}

/** No grid counts less than the longer of the two axes, so most enemies of a large game need no measuring. */
function isFarBeyond(from: Base, to: Base, pixels: number): boolean {
  const bodies = (from.width + from.height + to.width + to.height) / 2;
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) > pixels + bodies;
}

/** It reads the map once, for all the places of a drag. */
export function lookoutOf({ running, figure, token, scene }: Picked): Lookout {
  const base = footprint(token.document, scene);
  const terrain = terrainOf(scene, levelOf(token.document));
  const ruler = rulerFor(scene);
  const enemies = running.view.targets.flatMap((id) => {
    const enemy = tokenOf(running, id)?.object;
    return enemy ? { enemy, target: footprint(enemy.document, scene) } : [];
  });
  const range = stat(figure, "range") * pixelsPerUnit(scene) + scene.grid.size;
  const isLegal = (from: Base, target: Base): boolean => {
    if (range === Infinity) return !blocked(from, target, terrain.screens);
    return !isFarBeyond(from, target, range) && !aimWarnings(figure, measure(from, target, ruler, terrain)).length;
  };
  return ({ x, y } = base) => {
    const from = { ...base, x, y };
    const targets = new Map<Token.Implementation, boolean>();
    for (const { enemy, target } of enemies) targets.set(enemy, isLegal(from, target));
    return targets;
  };
}
