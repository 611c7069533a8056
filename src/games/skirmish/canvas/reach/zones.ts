import { levelOf } from "../../../../foundry/compat.ts";
import { rulerFor, terrainOf } from "../../../../foundry/encounter/areas.ts";
import { pixelsPerUnit } from "../../../../foundry/encounter/map.ts";
import { viewer } from "../../../../foundry/settings.ts";
import type { Point } from "../../../../rules/geometry/base.ts";
import { rangeBetween } from "../../../../rules/geometry/measure.ts";
import { borderAround, borderOfSpaces, groundInReach, spacesInReach } from "../../../../rules/geometry/reach.ts";
import type { Space, Walk, Zone } from "../../../../rules/geometry/reach.ts";
import { roughAt } from "../../../../rules/geometry/terrain.ts";
import { blocked } from "../../../../rules/geometry/walls.ts";
import { EPSILON } from "../../../../rules/numbers.ts";
import { footprint } from "../../documents/footprint.ts";

type Token = TokenDocument.Implementation;

function spaceOf({ grid }: Scene.Implementation): Space {
  const center = grid.getCenterPoint({ i: 0, j: 0 });
  return grid.getVertices({ i: 0, j: 0 }).map(({ x, y }) => ({ x: x - center.x, y: y - center.y }));
}

/** Where the center of a token can go with `limit` scene units. Null if that is no limit to speak of. */
export function moveZone(token: Token, scene: Scene.Implementation, limit: number): Zone | null {
  if (limit <= 0 || limit === Infinity) return null;
  const { x, y, elevation } = footprint(token, scene);
  const terrain = terrainOf(scene, levelOf(token));
  const { sceneX, sceneY, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  // The zone would trace the walls of rooms that the player has yet to see.
  const screens = scene.tokenVision && !viewer().gm ? terrain.screens : [];
  const pixels = limit * pixelsPerUnit(scene);
  const walk: Walk = {
    start: { x, y },
    limit,
    length: rulerFor(scene).length,
    rough: roughAt(elevation ?? 0, terrain.areas),
    // A diagonal may count as one space.
    radius: scene.grid.isGridless ? pixels : pixels * Math.SQRT2 + scene.grid.size,
    walls: terrain.walls,
    bounds: { x: sceneX, y: sceneY, width, height },
    shows: (place) => !blocked({ x, y }, place, screens),
  };
  return scene.grid.isGridless ? groundInReach(walk) : spacesInReach(walk, spaceOf(scene));
}

/** A target is in range if it stands in or touches this zone. Null if the range takes in the whole map. */
export function rangeZone(token: Token, scene: Scene.Implementation, range: number): Zone | null {
  const { grid, dimensions } = scene;
  const pixels = range * pixelsPerUnit(scene);
  if (range <= 0 || pixels > dimensions.sceneWidth + dimensions.sceneHeight) return null;
  const base = footprint(token, scene);
  if (grid.isGridless) return { patches: [], border: borderAround(base, pixels) };
  const ruler = rulerFor(scene);
  const isInRange = ({ x, y }: Point): boolean =>
    rangeBetween(base, { ...base, x, y, width: grid.sizeX, height: grid.sizeY }, ruler) <= range + EPSILON;
  const start = grid.getCenterPoint({ x: base.x, y: base.y });
  return { patches: [], border: borderOfSpaces(start, spaceOf(scene), isInRange) };
}
