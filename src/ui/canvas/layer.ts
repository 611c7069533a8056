/** Draws one game on the canvas. */
export interface Painter {
  /** A scene is ready. `container` is the painter's own, lies over the tokens, and is destroyed with the scene. */
  draw(container: PIXI.Container): void;
  /** Forget everything that was drawn. */
  tearDown(): void;
}

/** Adds the module's layer. It is never activated, since that would take the mouse from the tokens. */
export function registerLayer(painters: Painter[]): void {
  let layer: PIXI.Container | null = null;

  class DominoesLayer extends foundry.canvas.layers.CanvasLayer {
    static override get layerOptions(): foundry.canvas.layers.CanvasLayer.LayerOptions {
      return { ...super.layerOptions, name: "dominoes" };
    }

    protected override async _draw(): Promise<void> {
      this.zIndex = 250;
      layer = this.addChild(new PIXI.Container());
    }

    protected override async _tearDown(): Promise<void> {
      layer = null;
      for (const painter of painters) painter.tearDown();
      for (const child of this.removeChildren()) child.destroy({ children: true });
    }
  }

  Object.assign(CONFIG.Canvas.layers, { dominoes: { layerClass: DominoesLayer, group: "interface" } });
  Hooks.on("canvasReady", () => {
    if (!layer || layer.children.length) return;
    for (const painter of painters) painter.draw(layer.addChild(new PIXI.Container()));
  });
}
