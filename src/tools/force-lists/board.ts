import type { Barrier, Board } from "../../rules/forces/ground.ts";
import type { Size } from "../../rules/forces/kind.ts";
import type { Point } from "../../rules/geometry/base.ts";
import { levelOf, onLevel, viewedLevel } from "../../foundry/compat.ts";

type Scene = Scene.Implementation;
type Token = TokenDocument.Implementation;

/** From pixels to squares, counted from the map's corner. */
function inSquares({ dimensions: { size, sceneX, sceneY } }: Scene, x: number, y: number): Point {
  return { x: (x - sceneX) / size, y: (y - sceneY) / size };
}

/** Every square that a token lies on, even in part. A base that faces east or west lies across. */
export function squaresOf(token: Token, scene: Scene): Point[] {
  const corner = inSquares(scene, token._source.x, token._source.y);
  const sideways = Math.round(token._source.rotation / 90) % 2 !== 0;
  const [width, height] = sideways ? [token.height, token.width] : [token.width, token.height];
  const [x, y] = [corner.x + (token.width - width) / 2, corner.y + (token.height - height) / 2];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const across = Math.ceil(x + width) - left;
  const down = Math.ceil(y + height) - top;
  return Array.from({ length: across * down }, (_, index) => ({
    x: left + (index % across),
    y: top + Math.floor(index / across),
  }));
}

/** Where a token's corner goes, in pixels, for it to stand in the middle of some squares. */
export function cornerOf(squares: Point[], [width, height]: Size, scene: Scene): Point {
  const middle = (axis: "x" | "y"): number => squares.reduce((sum, at) => sum + at[axis] + 0.5, 0) / squares.length;
  const [x, y] = [middle("x") - width / 2, middle("y") - height / 2];
  const { size, sceneX, sceneY } = scene.dimensions;
  const corner = { x: sceneX + x * size, y: sceneY + y * size };
  return scene.grid.isHexagonal
    ? scene.grid.getTopLeftPoint({ x: corner.x + size / 2, y: corner.y + size / 2 })
    : corner;
}

/** The scene's tokens on the level in view. */
export function tokensInView(scene: Scene): Token[] {
  const { level } = viewedLevel();
  return scene.tokens.filter((token) => !level || levelOf(token) === level);
}

function barriersOf(scene: Scene): Barrier[] {
  const { level } = viewedLevel();
  return scene.walls
    .filter((wall) => !!wall.move && (!level || onLevel(wall, level)))
    .map(({ c: [ax = 0, ay = 0, bx = 0, by = 0], door }) => ({
      a: inSquares(scene, ax, ay),
      b: inSquares(scene, bx, by),
      door: !!door,
    }));
}

export function boardOf(scene: Scene): Board {
  const { size, sceneWidth, sceneHeight } = scene.dimensions;
  return {
    columns: Math.floor(sceneWidth / size),
    rows: Math.floor(sceneHeight / size),
    taken: tokensInView(scene).flatMap((token) => squaresOf(token, scene)),
    walls: barriersOf(scene),
  };
}
