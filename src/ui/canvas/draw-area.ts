import { t } from "../../foundry/text.ts";
import { AREA_LIMITS, cornersOf, extentOf, type Shape } from "../../rules/geometry/areas.ts";
import { distance, type Point } from "../../rules/geometry/base.ts";
import { screenPixel } from "./zoom.ts";

/** In screen pixels: the smallest area, and the step between the corners of one that is drawn freehand. */
const SMALLEST = 10;
const DRAWING = "dominoes-drawing-area";

let abandon: (() => void) | undefined;

/** The shape that a drag through these points makes. */
function shapeOf(type: Shape["type"], trail: Point[]): Shape {
  if (type === "polygon") return { type, points: trail.map(({ x, y }) => [x, y]) };
  const [start = { x: 0, y: 0 }] = trail;
  const end = trail.at(-1) ?? start;
  const [x, y] = [Math.min(start.x, end.x), Math.min(start.y, end.y)];
  const [width, height] = [Math.abs(end.x - start.x), Math.abs(end.y - start.y)];
  if (type === "rectangle") return { type, x, y, width, height };
  return { type, x: x + width / 2, y: y + height / 2, radiusX: width / 2, radiusY: height / 2 };
}

function isBigEnough(shape: Shape): boolean {
  const { width, height } = extentOf({ shapes: [shape] });
  return cornersOf(shape).length > 2 && Math.min(width, height) >= SMALLEST * screenPixel();
}

/** One drag over the map. Only the left button is taken from Foundry, so the map still pans and zooms. */
class Sketch {
  readonly #outline = new PIXI.Graphics();
  #trail: Point[] = [];

  constructor(
    private readonly scene: Scene.Implementation,
    private readonly type: Shape["type"],
  ) {
    canvas.controls?.addChild(this.#outline);
  }

  press(event: PointerEvent): void {
    if (event.button !== 0 || event.target !== canvas.app?.view) return;
    event.stopPropagation();
    this.#trail = [this.#pointOf(event)];
  }

  drag(event: PointerEvent): void {
    const last = this.#trail.at(-1);
    if (!last) return;
    const point = this.#pointOf(event);
    if (this.type !== "polygon") this.#trail[1] = point;
    else if (distance(last, point) >= SMALLEST * screenPixel()) this.#trail.push(point);
    this.#trail.splice(AREA_LIMITS.corners);
    const corners = cornersOf(shapeOf(this.type, this.#trail));
    this.#outline.clear();
    this.#outline.lineStyle(5 * screenPixel(), 0x000000, 0.6).drawPolygon(corners);
    this.#outline.lineStyle(2 * screenPixel(), 0xffffff).beginFill(0xffffff, 0.2);
    this.#outline.drawPolygon(corners).endFill();
  }

  /** A click or a slip draws nothing, and the GM tries again. */
  release(): Shape | undefined {
    const shape = shapeOf(this.type, this.#trail);
    this.#trail = [];
    this.#outline.clear();
    return isBigEnough(shape) ? shape : undefined;
  }

  destroy(): void {
    if (!this.#outline.destroyed) this.#outline.destroy();
  }

  #pointOf({ clientX, clientY, shiftKey }: PointerEvent): Point {
    const { grid } = this.scene;
    const { x, y } = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
    const step = grid.isSquare && !shiftKey && this.type !== "polygon" ? grid.size : 1;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
  }
}

function showHint(type: Shape["type"]): HTMLElement {
  const hint = document.createElement("p");
  hint.className = "dominoes-drawing-hint";
  hint.role = "status";
  hint.textContent = t(type === "polygon" ? "DOMINOES.terrain.draw.freehand" : "DOMINOES.terrain.draw.drag");
  return document.body.appendChild(hint);
}

/** Lets the GM drag a shape out on the map; a polygon is drawn freehand. Null if they give up. */
export async function drawArea(scene: Scene.Implementation, type: Shape["type"]): Promise<Shape | null> {
  abandon?.();
  if (canvas.scene !== scene) await scene.view();
  if (!canvas.ready || canvas.scene !== scene) {
    ui.notifications.warn(t("DOMINOES.terrain.draw.noMap"));
    return null;
  }
  return new Promise((resolve) => {
    const sketch = new Sketch(scene, type);
    const hint = showHint(type);
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    const tearDown = Hooks.on("canvasTearDown", () => finish(null));

    function finish(shape: Shape | null): void {
      abandon = undefined;
      listening.abort();
      Hooks.off("canvasTearDown", tearDown);
      sketch.destroy();
      hint.remove();
      document.body.classList.remove(DRAWING);
      resolve(shape);
    }

    function release({ button }: PointerEvent): void {
      const shape = button === 0 && sketch.release();
      if (shape) finish(shape);
    }

    function escape(event: KeyboardEvent): void {
      if (event.key !== "Escape") return;
      // Foundry would close the set-up window too.
      event.stopPropagation();
      finish(null);
    }

    abandon = () => finish(null);
    document.body.classList.add(DRAWING);
    window.addEventListener("pointerdown", (event) => sketch.press(event), first);
    window.addEventListener("pointermove", (event) => sketch.drag(event), first);
    window.addEventListener("pointerup", release, first);
    window.addEventListener("keydown", escape, first);
  });
}
