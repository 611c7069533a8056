import { Container, Graphics } from "pixi.js";
import { session } from "../core/session.ts";
import { covers, type RegionDocument, type RegionShape } from "../documents/region.ts";
import type { Scene } from "../documents/scene.ts";
import { isOnLevel } from "../documents/walls.ts";
import { currentUser, viewing } from "../documents/world.ts";
import type { Point } from "../grid/grid.ts";
import type { Gesture } from "./gestures.ts";

const VISIBILITY = { gamemaster: 1, always: 2 };

function drawRegion(region: RegionDocument, controlled: boolean): Graphics {
  const drawn = new Graphics();
  for (const { isHole, points } of region.polygonTree) {
    drawn.lineStyle(controlled ? 6 : 3, controlled ? 0xff9829 : region.color);
    if (isHole) drawn.beginHole().drawPolygon(points).endHole();
    else drawn.beginFill(region.color, 0.35).drawPolygon(points);
  }
  return drawn.endFill();
}

function moved(shape: RegionShape, by: Point): RegionShape {
  const { points, x = 0, y = 0 } = shape;
  if (points) return { ...shape, points: points.map((value, index) => value + (index % 2 ? by.y : by.x)) };
  return { ...shape, x: x + by.x, y: y + by.y };
}

function snapped({ grid }: Scene, { x, y }: Point, free: boolean): Point {
  const step = grid.isSquare && !free ? grid.size / 2 : 1;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

/** The Regions of the viewed scene, and the GM's tools for them. */
class RegionLayer extends Container {
  #scene: Scene | null = null;
  #active = false;
  #controlled: RegionDocument | undefined;

  get #here(): RegionDocument[] {
    return this.#scene?.regions.filter((region) => isOnLevel(region, viewing.levelId)) ?? [];
  }

  show(scene = this.#scene): void {
    this.#scene = scene;
    for (const child of this.removeChildren()) child.destroy();
    for (const region of this.#here.filter((each) => this.#shows(each))) {
      this.addChild(drawRegion(region, region === this.#controlled)).name = region.id;
    }
  }

  activate(active: boolean): void {
    this.#active = active;
    this.#controlled = undefined;
    this.show();
  }

  /** Nothing while another layer has the mouse. */
  press(tool: string, start: Point): Gesture | undefined {
    const scene = this.#scene;
    if (!this.#active || !scene) return undefined;
    return tool === "select" ? this.#select(scene, start) : this.#draw(scene, tool, start);
  }

  deleteControlled(): Promise<unknown> | undefined {
    return this.#here.find((region) => region === this.#controlled && !region.locked)?.delete();
  }

  #shows({ visibility, _source }: RegionDocument): boolean {
    const { isGM } = currentUser();
    if (_source.hidden && !isGM) return false;
    return this.#active || visibility === VISIBILITY.always || (visibility === VISIBILITY.gamemaster && isGM);
  }

  #select(scene: Scene, start: Point): Gesture {
    const region = this.#here.findLast((each) => covers(each, start));
    this.#controlled = region;
    this.show();
    if (!region || region.locked) return {};
    let offset = { x: 0, y: 0 };
    return {
      drag: (by, { shiftKey }) => {
        offset = snapped(scene, by, shiftKey);
        this.getChildByName(region.id)?.position.copyFrom(offset);
      },
      drop: () => void region.update({ shapes: region.shapes.map((shape) => moved(shape, offset)) }),
      end: () => this.show(),
    };
  }

  #draw(scene: Scene, type: string, start: Point): Gesture {
    const outline = this.addChild(new Graphics());
    let shape: RegionShape | undefined;
    return {
      drag(by, { shiftKey }) {
        const from = snapped(scene, start, shiftKey);
        const to = snapped(scene, { x: start.x + by.x, y: start.y + by.y }, shiftKey);
        const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
        const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
        const round = { x: x + width / 2, y: y + height / 2, radiusX: width / 2, radiusY: height / 2 };
        shape = width && height ? { type, ...(type === "ellipse" ? round : { x, y, width, height }) } : undefined;
        if (outline.destroyed) return;
        outline.clear().lineStyle(3, 0xff9829);
        if (type === "ellipse") outline.drawEllipse(round.x, round.y, round.radiusX, round.radiusY);
        else outline.drawRect(x, y, width, height);
      },
      drop() {
        const name = `Region ${scene.regions.size + 1}`;
        const levels = session.generation === 14 && { levels: [viewing.levelId] };
        if (shape) void scene.createEmbeddedDocuments("Region", [{ name, shapes: [shape], ...levels }]);
      },
      end: () => this.show(),
    };
  }
}

export const regions = new RegionLayer();
