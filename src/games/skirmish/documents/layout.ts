import type { Base } from "../../../rules/geometry/base.ts";
import { wallsNear } from "../../../rules/geometry/walls.ts";
import type { Battlefield } from "../../../rules/skirmish/battlefield.ts";
import { knownField, type Layout } from "../../../rules/skirmish/table/known-field.ts";
import type { View } from "../../../rules/skirmish/view.ts";
import { levelOf } from "../../../foundry/compat.ts";
import { rulerFor, terrainOf } from "../../../foundry/encounter/areas.ts";
import { isHidden } from "../../../foundry/names.ts";
import { footprint } from "./footprint.ts";
import { combatantOf, tokenOf, type RunningSkirmish } from "./figures.ts";

/** The level of the scene on which a token stands. */
export function layoutAround(token: TokenDocument.Implementation | undefined): Layout | null {
  const scene = token?.parent;
  if (!scene) return null;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const terrain = terrainOf(scene, levelOf(token));
  return { bounds: { x, y, width, height }, ruler: rulerFor(scene), terrain, veiled: scene.tokenVision };
}

/** The view leaves out hidden enemies too, but only once the referee has seen that they are. */
function basesOn(scene: Scene.Implementation, running: RunningSkirmish, view: View, side: string): Map<string, Base> {
  const bases = new Map<string, Base>();
  for (const figure of view.figures) {
    const combatant = combatantOf(running, figure.id);
    if (combatant?.token?.parent !== scene) continue;
    if (figure.side === side || !isHidden(combatant)) bases.set(figure.id, footprint(combatant.token, scene));
  }
  return bases;
}

/** The map as the player of a side would know it. Reading and indexing thousands of walls is done between pauses. */
export async function battlefieldOf(
  running: RunningSkirmish,
  view: View,
  side: string,
  pause: () => Promise<void> | undefined,
): Promise<Battlefield | null> {
  const own = view.figures.filter((figure) => figure.side === side && figure.living);
  const [token] = own.flatMap(({ id }) => tokenOf(running, id) ?? []);
  const layout = layoutAround(token);
  if (!layout || !token?.parent) return null;
  for (const walls of [layout.terrain.walls, layout.terrain.screens]) {
    await pause();
    wallsNear(layout.bounds, 0, walls);
  }
  await pause();
  return knownField(view, side, layout, basesOn(token.parent, running, view, side));
}
