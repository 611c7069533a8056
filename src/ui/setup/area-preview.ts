import { extentOf, type Area } from "../../rules/geometry/areas.ts";

/** Outlines and names a scene's areas on the GM's map, while the set-up is open. */
export class AreaPreview {
  #drawn?: PIXI.Container;

  /** `chosen` is the id of the area that is being edited. */
  show(scene: Scene.Implementation | null, areas: readonly Area[], chosen?: string): void {
    this.clear();
    if (!canvas.ready || !scene || canvas.scene !== scene) return;
    this.#drawn = canvas.controls?.addChild(new PIXI.Container());
    // Cover and rough ground are on every map already.
    const shown = areas.filter(({ id, kind }) => id === chosen || (kind !== "cover" && kind !== "rough"));
    for (const area of shown) {
      this.#drawn?.addChild(...marksOf(area, area.id === chosen, scene.grid.size));
    }
  }

  clear(): void {
    if (this.#drawn && !this.#drawn.destroyed) this.#drawn.destroy({ children: true });
    this.#drawn = undefined;
  }
}

function marksOf(area: Area, chosen: boolean, space: number): PIXI.Container[] {
  const { x, y, width, outlines } = extentOf(area);
  const line = space / (chosen ? 10 : 25);
  const outline = new PIXI.Graphics();
  for (const { corners } of outlines) {
    outline.lineStyle(line + space / 20, 0x000000, 0.6).drawPolygon(corners);
    outline.lineStyle(line, chosen ? 0xffc83d : 0xffffff).drawPolygon(corners);
  }
  const style = { fontSize: space * 0.45, fill: 0xffffff, stroke: 0x000000, strokeThickness: space / 12 };
  const label = new PIXI.Text(area.name ?? "", { ...style, fontFamily: "sans-serif", lineJoin: "round" });
  label.anchor.set(0.5, 0);
  label.position.set(x + width / 2, y + line);
  return [outline, label];
}
