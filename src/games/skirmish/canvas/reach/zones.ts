import { levelOf } from "../../../../foundry/compat.ts";
import { pixelsPerUnit, wallsOf } from "../../../../foundry/encounter/map.ts";
import { viewer } from "../../../../foundry/settings.ts";
import type { Point } from "../../../../rules/geometry/base.ts";
import { borderAround, borderOfSpaces, groundInReach, spacesInReach } from "../../../../rules/geometry/reach.ts";
import type { Space, Walk, Zone } from "../../../../rules/geometry/reach.ts";
import { blocked } from "../../../../rules/geometry/walls.ts";
import { EPSILON } from "../../../../rules/skirmish/fire.ts";
import { footprint, measure, pathLength } from "../../documents/field.ts";

type Token = TokenDocument.Implementation;

function spaceOf({ grid }: Scene.Implementation): Space {
  const center = grid.getCenterPoint({ i: 0, j: 0 });
  return grid.getVertices({ i: 0, j: 0 }).map(({ x, y }) => ({ x: x - center.x, y: y - center.y }));
}

/** Where the center of a token can go with `limit` scene units. Null if that is no limit to speak of. */
export function moveZone(token: Token, scene: Scene.Implementation, limit: number): Zone | null {
  if (limit <= 0 || limit === Infinity) return null;
  const { x, y } = footprint(token, scene);
  const { sceneX, sceneY, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  // The zone would trace the walls of rooms that the player has yet to see.
  const screens = scene.tokenVision && !viewer().gm ? wallsOf(scene, "sight", levelOf(token)) : [];
  const pixels = limit * pixelsPerUnit(scene);
  const walk: Walk = {
    start: { x, y },
    limit,
    length: (path) => pathLength(scene, path),
    // A diagonal may count as one space.
    radius: scene.grid.isGridless ? pixels : pixels * Math.SQRT2 + scene.grid.size,
    walls: wallsOf(scene, "move", levelOf(token)),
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
  const isInRange = ({ x, y }: Point): boolean =>
    measure(base, { ...base, x, y, width: grid.sizeX, height: grid.sizeY }, scene, []).distance <= range + EPSILON;
  const start = grid.getCenterPoint({ x: base.x, y: base.y });
  return { patches: [], border: borderOfSpaces(start, spaceOf(scene), isInRange) };
}
