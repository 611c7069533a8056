import type { Base } from "../rules/geometry/base.ts";

/**
 * A token's base in scene pixels, where it will stand once any animation has ended. Tokens as wide as they are deep
 * count as round unless `square`.
 */
export function baseOf(token: TokenDocument.Implementation, square = false): Base {
  const { x, y, rotation } = token._source;
  const { width, height } = token.getSize();
  const round = !square && token.width === token.height;
  return { x: x + width / 2, y: y + height / 2, width, height, rotation, round };
}

export function pixelsPerUnit(scene: Scene.Implementation): number {
  return scene.grid.size / scene.grid.distance;
}
