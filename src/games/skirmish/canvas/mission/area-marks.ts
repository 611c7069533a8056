import { extentOf, type Area } from "../../../../rules/geometry/areas.ts";
import { between, distance, type Base, type Point } from "../../../../rules/geometry/base.ts";
import type { Edge } from "../../../../rules/geometry/reach.ts";
import { clamp } from "../../../../rules/numbers.ts";
import { boxAround, type Box } from "../../../../rules/records/drawing/camera.ts";
import { freeRow } from "../../../../ui/canvas/free-row.ts";
import { labelSize, labelTexture } from "../../../../ui/canvas/textures.ts";
import { screenPixel } from "../../../../ui/canvas/zoom.ts";
import { strokeEdges } from "../reach/pen.ts";

/** How one area is drawn. */
export interface AreaMark {
  area: Area;
  color: string;
  /** A whole line is somebody's, and a dashed one is not. */
  dashed: boolean;
  /** Play is waiting for something to be done in it. */
  lit: boolean;
  /** One plate for each, from the top down. */
  lines: string[];
}

const DASHES_IN_SPACE = 2.5;
const MOST_DASHES = 200;

function edgesOf(area: Area): Edge[] {
  return extentOf(area).outlines.flatMap(({ corners }) =>
    corners.map((corner, index): Edge => [corners.at(index - 1) ?? corner, corner]),
  );
}

function dashesOf([from, to]: Edge): Edge[] {
  const spaces = distance(from, to) / (canvas.grid?.size ?? 100);
  const count = Math.min(MOST_DASHES, Math.max(1, Math.round(spaces * DASHES_IN_SPACE)));
  return Array.from({ length: count }, (_, index): Edge => [
    between(from, to, (index + 0.28) / count),
    between(from, to, (index + 0.72) / count),
  ]);
}

/** Outlines and labels that keep their size on the screen at any zoom. */
export class AreaMarks {
  /** Where the labels lie. */
  plates: Base[] = [];
  readonly #lines: PIXI.Graphics;
  readonly #labels: PIXI.Container;
  #drawn = "";

  constructor(container: PIXI.Container) {
    this.#lines = container.addChild(new PIXI.Graphics());
    this.#labels = container.addChild(new PIXI.Container());
  }

  draw(marks: AreaMark[]): void {
    const drawn = JSON.stringify([screenPixel(), marks]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.plates = [];
    this.#lines.clear();
    for (const label of this.#labels.removeChildren()) {
      label.destroy();
    }
    const taken: Box[] = [];
    for (const mark of marks) {
      this.#outline(mark);
      this.#label(mark, taken);
    }
  }

  #outline({ area, color, dashed, lit }: AreaMark): void {
    const tint = new PIXI.Color(color).toNumber();
    const { outlines } = extentOf(area);
    // A wash over the holes would say that they count.
    const washed = outlines.some(({ hole }) => hole) ? [] : outlines;
    for (const { corners } of washed) {
      this.#lines.lineStyle(0).beginFill(tint, lit ? 0.1 : 0.06);
      this.#lines.drawPolygon(corners).endFill();
    }
    const edges = edgesOf(area);
    strokeEdges(this.#lines, dashed ? edges.flatMap(dashesOf) : edges, tint, lit ? 2.5 : 1.5);
  }

  /**
   * The plates stand on the area's top edge, within the map, and below any that are there already. A lone plate goes
   * above those if it can, since a zone is full of figures.
   */
  #label({ area, lines }: AreaMark, taken: Box[]): void {
    const pixel = screenPixel();
    const extent = extentOf(area);
    const map = canvas.dimensions?.sceneRect ?? extent;
    for (const [row, text] of lines.entries()) {
      const onScreen = labelSize(text);
      const size = { width: onScreen.width * pixel, height: onScreen.height * pixel };
      const top = Math.max(map.y, extent.y - size.height * lines.length);
      const leftmost = map.x + size.width / 2;
      // A label that is wider than the map starts at its left edge.
      const rightmost = Math.max(leftmost, map.x + map.width - size.width / 2);
      const center: Point = {
        x: clamp(extent.x + extent.width / 2, leftmost, rightmost),
        y: top + size.height * (row + 0.5),
      };
      const body = { width: size.width, height: size.height * 0.9 };
      const above = freeRow(center, body, -size.height, taken);
      const rises = lines.length === 1 && above - size.height / 2 >= map.y;
      center.y = rises ? above : freeRow(center, body, size.height, taken);
      taken.push(boxAround(center, body));
      this.plates.push({ ...center, ...body, rotation: 0, round: false });
      const plate = this.#labels.addChild(Object.assign(new PIXI.Sprite(labelTexture(text)), size));
      plate.name = text;
      plate.alpha = 0.88;
      plate.anchor.set(0.5);
      plate.position.copyFrom(center);
    }
  }
}
