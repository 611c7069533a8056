import type { Base } from "../../rules/geometry/base.ts";
import type { Wall } from "../../rules/geometry/walls.ts";
import { onLevel } from "../compat.ts";

/** A wall's restrictions. v13 and v14 have different names for these constants. */
const SENSE = { none: 0, limited: 10, proximity: 30, distance: 40 };
/** By a wall's `dir`. */
const STOPS_FROM = [undefined, "left", "right"] as const;

/**
 * A token's base in scene pixels, its elevation too, where it will stand once any animation has ended. Tokens as wide
 * as they are deep count as round unless `square`.
 */
export function baseOf(token: TokenDocument.Implementation, square = false): Base {
  const { x, y, rotation } = token._source;
  const { width, height } = token.getSize();
  const round = !square && token.width === token.height;
  const elevation = (token._source.elevation ?? 0) * (token.parent ? pixelsPerUnit(token.parent) : 0);
  return { x: x + width / 2, y: y + height / 2, elevation, width, height, rotation, round };
}

export function pixelsPerUnit(scene: Scene.Implementation): number {
  return scene.grid.size / scene.grid.distance;
}

/** The walls that restrict a sense on one level of a scene, in pixels. Open doors are left out. */
export function wallsOf(scene: Scene.Implementation, sense: "move" | "sight", level?: string): Wall[] {
  return scene.walls.contents.flatMap((wall) => {
    const restriction: number = wall[sense] ?? SENSE.none;
    const open = !!wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
    if (open || restriction === SENSE.none || !onLevel(wall, level)) return [];
    const [ax = 0, ay = 0, bx = 0, by = 0] = wall.c;
    const threshold = wall.threshold.sight ? wall.threshold.sight * pixelsPerUnit(scene) : undefined;
    return {
      a: { x: ax, y: ay },
      b: { x: bx, y: by },
      stopsFrom: STOPS_FROM[wall.dir ?? 0],
      limited: restriction === SENSE.limited,
      openWithin: restriction === SENSE.proximity ? threshold : undefined,
      openBeyond: restriction === SENSE.distance ? threshold : undefined,
    };
  });
}

export function selectedTokens(): TokenDocument.Implementation[] {
  if (!canvas.ready) return [];
  return canvas.tokens?.controlled.map((token) => token.document) ?? [];
}

/** Whether this user is dragging tokens. Foundry has keys of its own for that time. */
export function isDragging(): boolean {
  return canvas.ready && !!canvas.tokens?.controlled.some((token) => token.hasPreview);
}
