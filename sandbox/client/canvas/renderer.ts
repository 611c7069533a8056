import { Application, BatchRenderer } from "pixi.js";
import { Hooks } from "../core/hooks.ts";
import { settings } from "../core/settings.ts";
import { renderOnlyChanges } from "./lazy-render.ts";

const quality = (): unknown => settings.get("table", "quality");
const resolution = (): number => (quality() === "draft" ? 0.125 : devicePixelRatio);

/** Below "full" quality it spares software WebGL, which samples every texture of a batch for every pixel. */
export function startRenderer(view: HTMLCanvasElement): Application {
  const full = quality() === "full";
  if (!full) BatchRenderer.defaultMaxTextures = 1;
  const app = new Application({
    view,
    resizeTo: window,
    backgroundColor: 0x1b1d22,
    antialias: full,
    resolution: resolution(),
    autoDensity: true,
  });
  renderOnlyChanges(app, () => quality() === "draft");
  Hooks.on("clientSettingChanged", (id) => {
    if (id !== "table.quality") return;
    app.renderer.resolution = resolution();
    app.resize();
  });
  return app;
}
