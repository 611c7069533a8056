import { extentOf, type Area } from "../../rules/geometry/areas.ts";
import { boxAround, type Box } from "../../rules/records/drawing/camera.ts";
import { freeRow } from "../canvas/free-row.ts";
import { screenPixel } from "../canvas/zoom.ts";

const LABEL: Partial<PIXI.ITextStyle> = {
  fontFamily: "sans-serif",
  fontSize: 13,
  fill: 0xffffff,
  stroke: 0x000000,
  strokeThickness: 3,
  lineJoin: "round",
};

function outlineOf(area: Area, chosen: boolean, space: number): PIXI.Graphics {
  const width = space / (chosen ? 10 : 20);
  const outline = new PIXI.Graphics();
  for (const { corners } of extentOf(area).outlines) {
    outline.lineStyle(width + space / 15, 0x000000, 0.6).drawPolygon(corners);
    outline.lineStyle(width, chosen ? 0xffc83d : 0xffffff).drawPolygon(corners);
  }
  return outline;
}

/** A name, and the top edge of its area. */
interface Label {
  text: PIXI.Text;
  top: number;
}

function labelOf(area: Area): Label {
  const { x, y, width } = extentOf(area);
  const text = new PIXI.Text(area.name ?? "", LABEL);
  text.anchor.set(0.5);
  text.x = x + width / 2;
  text.roundPixels = true;
  return { text, top: y };
}

/** Outlines and names a scene's areas on the GM's map, while the set-up is open. */
export class AreaPreview {
  #drawn?: PIXI.Container;
  #labels: Label[] = [];
  #panHook?: number;

  /** `chosen` is the id of the area that is being edited. */
  show(scene: Scene.Implementation | null, areas: readonly Area[], chosen?: string): void {
    this.clear();
    // Cover and rough ground are on every map already.
    const shown = areas.filter(({ id, kind }) => id === chosen || (kind !== "cover" && kind !== "rough"));
    if (!canvas.ready || !scene || canvas.scene !== scene || !shown.length) return;
    const outlines = shown.map((area) => outlineOf(area, area.id === chosen, scene.grid.size));
    this.#labels = shown.map(labelOf);
    this.#drawn = canvas.controls?.addChild(new PIXI.Container());
    this.#drawn?.addChild(...outlines, ...this.#labels.map(({ text }) => text));
    this.#keepLegible();
    this.#panHook = Hooks.on("canvasPan", () => this.#keepLegible());
  }

  clear(): void {
    if (this.#panHook !== undefined) Hooks.off("canvasPan", this.#panHook);
    if (this.#drawn && !this.#drawn.destroyed) this.#drawn.destroy({ children: true });
    this.#drawn = this.#panHook = undefined;
    this.#labels = [];
  }

  #keepLegible(): void {
    const taken: Box[] = [];
    for (const { text, top } of this.#labels) {
      if (text.destroyed || !text.height) continue;
      text.scale.set(screenPixel());
      text.y = freeRow({ x: text.x, y: top + text.height * 0.6 }, text, text.height, taken);
      taken.push(boxAround(text.position, text));
    }
  }
}
