import { Container, Graphics, Sprite, TilingSprite } from "pixi.js";
import type { DrawingDocument, Scene } from "../documents/scene.ts";
import { isOnLevel, type WallDocument } from "../documents/walls.ts";
import { currentUser, viewing } from "../documents/world.ts";
import { CanvasLayer } from "./layer.ts";
import { loadTexture, PreciseText } from "./textures.ts";

const PATTERN = 2;

interface Background {
  src?: string | null;
  color?: string;
}

/** v14 keeps a scene's picture and color on each of its levels. */
function backgroundOf({ _source: source }: Scene): Background {
  const levels = (source.levels ?? []) as { _id: string; background?: Background }[];
  const level = levels.find(({ _id }) => _id === viewing.levelId);
  return { color: String(source.backgroundColor), ...((level ? level.background : source.background) as Background) };
}

/** The picture is stretched over the scene, inside its padding. */
function drawGround(scene: Scene, { src, color }: Background): Container {
  const { x, y, width, height } = scene.dimensions.sceneRect;
  const ground = new Graphics().beginFill(color).drawRect(x, y, width, height);
  if (!src) return ground;
  void loadTexture(src).then((texture) => {
    if (texture && !ground.destroyed) ground.addChild(Object.assign(new Sprite(texture), { x, y, width, height }));
  });
  return ground;
}

function drawGrid({ grid, dimensions: { sceneRect: area } }: Scene): Graphics {
  const lines = new Graphics().lineStyle({ width: 1, color: grid.color, alpha: grid.alpha, native: true });
  if (grid.isSquare) {
    for (let x = area.left; x <= area.right; x += grid.size) lines.moveTo(x, area.top).lineTo(x, area.bottom);
    for (let y = area.top; y <= area.bottom; y += grid.size) lines.moveTo(area.left, y).lineTo(area.right, y);
  } else if (grid.isHexagonal) {
    const [first, last] = [grid.getOffset(area), grid.getOffset({ x: area.right, y: area.bottom })];
    for (let i = first.i; i <= last.i; i++) {
      for (let j = first.j; j <= last.j; j++) lines.drawPolygon(grid.getVertices({ i, j }));
    }
  }
  return lines;
}

function drawDrawing(drawing: DrawingDocument): Container {
  const { type, width, height, points } = drawing.shape;
  const shape = new Graphics().lineStyle({
    width: drawing.strokeWidth,
    color: drawing.strokeColor,
    alpha: drawing.strokeAlpha,
  });
  if (drawing.fillType) shape.beginFill(drawing.fillColor, drawing.fillAlpha);
  if (type === "r") shape.drawRect(0, 0, width, height);
  else if (type === "e") shape.drawEllipse(width / 2, height / 2, width / 2, height / 2);
  else if (drawing.fillType) shape.drawPolygon(points);
  else {
    for (let i = 0; i < points.length; i += 2) shape[i === 0 ? "moveTo" : "lineTo"](points[i] ?? 0, points[i + 1] ?? 0);
  }
  shape.endFill().pivot.set(width / 2, height / 2);
  shape.position.set(drawing.x + width / 2, drawing.y + height / 2);
  shape.angle = drawing.rotation;
  if (drawing.fillType === PATTERN && drawing.texture && type === "r") {
    void loadTexture(drawing.texture).then((texture) => {
      if (texture && !shape.destroyed) shape.addChildAt(new TilingSprite(texture, width, height), 0);
    });
  }
  if (drawing.text) {
    const label = shape.addChild(
      new PreciseText(
        drawing.text,
        PreciseText.getTextStyle({ fontSize: drawing.fontSize, fill: drawing.textColor, strokeThickness: 2 }),
      ),
    );
    label.anchor.set(0.5);
    label.position.copyFrom(shape.pivot);
    label.alpha = drawing.textAlpha;
  }
  return shape;
}

function drawWall(wall: WallDocument): Graphics {
  const [x0, y0, x1, y1] = wall.c;
  const isDoor = wall.door === 1 || (wall.isDoor && currentUser().isGM);
  const line = new Graphics()
    .lineStyle(10, isDoor ? 0xb5793a : 0x2b2723, wall.isOpen ? 0.3 : 1)
    .moveTo(x0, y0)
    .lineTo(x1, y1);
  if (!isDoor) return line;
  line
    .lineStyle(3, 0x2b2723)
    .beginFill(wall.isOpen ? 0xf3ead3 : 0xb5793a)
    .drawCircle((x0 + x1) / 2, (y0 + y1) / 2, 14);
  Object.assign(line, { eventMode: "static", cursor: "pointer" });
  return line.on("pointerdown", (event) => {
    event.stopPropagation();
    if (wall.ds !== 2) void wall.update({ ds: wall.isOpen ? 0 : 1 });
  });
}

/** The ground, drawings, grid and walls. Where no picture shows them, walls are drawn for everyone. */
export class TerrainLayer extends CanvasLayer {
  override interactiveChildren = true;

  show(scene: Scene): void {
    void this._tearDown({});
    const background = backgroundOf(scene);
    this.addChild(drawGround(scene, background));
    for (const drawing of scene.drawings) if (!drawing.hidden) this.addChild(drawDrawing(drawing));
    this.addChild(drawGrid(scene));
    const walls = scene.walls.filter((wall) => isOnLevel(wall, viewing.levelId) && (wall.isDoor || !background.src));
    for (const wall of walls) this.addChild(drawWall(wall));
  }
}
