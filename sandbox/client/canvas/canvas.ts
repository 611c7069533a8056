import { type Application, Container, Graphics, Point as PixiPoint } from "pixi.js";
import { within } from "../core/clean-html.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { send } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { strict } from "../core/strict.ts";
import type { Level } from "../documents/level.ts";
import type { Dimensions, Scene } from "../documents/scene.ts";
import { type Passage, wallsBetween } from "../documents/walls.ts";
import { currentUser, onWritten, touches, viewing } from "../documents/world.ts";
import type { Grid, Point } from "../grid/grid.ts";
import { watchGestures } from "./gestures.ts";
import { glide } from "./glide.ts";
import { forgetHistory } from "./history.ts";
import type { CanvasLayer } from "./layer.ts";
import { regions } from "./regions.ts";
import { startRenderer } from "./renderer.ts";
import { TerrainLayer } from "./terrain.ts";
import { TokenLayer } from "./token-layer.ts";

interface View extends Partial<Point> {
  scale?: number;
}

/** With the canvas turned off, `app`, `stage` and the layers are missing. */
class Canvas {
  initialized = false;
  ready = false;
  scene: Scene | null = null;
  app: Application | undefined;
  stage: Container | undefined;
  interface: Container | undefined;
  controls: Container | undefined;
  tokens: TokenLayer | undefined;
  readonly mousePosition = new PixiPoint();
  readonly visibility = { testVisibility: (point: Point): boolean => this.tokens?.canSee(point) ?? false };
  readonly perception = {
    update: ({ refreshVision = false }): void => {
      if (this.tokens && refreshVision) this.tokens.sightStale = true;
    },
  };

  get id(): string | null {
    return this.scene?.id ?? null;
  }

  get level(): Level | undefined {
    return this.scene?.levels?.get(viewing.levelId);
  }

  get grid(): Grid | null {
    return this.scene?.grid ?? null;
  }

  get dimensions(): Dimensions | null {
    return this.scene?.dimensions ?? null;
  }

  canvasCoordinatesFromClient(point: Point): Point | undefined {
    return this.stage?.toLocal(point);
  }

  pan({ x, y, scale }: View = {}): void {
    const { stage } = this;
    if (!stage) throw new TypeError("The canvas is turned off");
    stage.position.set(innerWidth / 2, innerHeight / 2);
    stage.pivot.set(x ?? stage.pivot.x, y ?? stage.pivot.y);
    stage.scale.set(Math.min(3, Math.max(0.1, scale ?? stage.scale.x)));
    this.tokens?.hud.follow();
    Hooks.callAll("canvasPan", this, { x: stage.pivot.x, y: stage.pivot.y, scale: stage.scale.x });
  }

  async animatePan({ duration = 250, ...to }: View & { duration?: number } = {}): Promise<boolean> {
    const from = { x: this.stage?.pivot.x ?? 0, y: this.stage?.pivot.y ?? 0, scale: this.stage?.scale.x ?? 1 };
    const at = (key: keyof View, share: number): number => from[key] + ((to[key] ?? from[key]) - from[key]) * share;
    await glide(duration, (share) => this.pan({ x: at("x", share), y: at("y", share), scale: at("scale", share) }))
      .promise;
    return true;
  }

  async ping({ x, y }: Point): Promise<boolean> {
    send({ kind: "activity", activity: { ping: { x, y }, scene: this.id } });
    await showPing({ x, y }, currentUser().color.css);
    return true;
  }
}

export const canvas = strict("canvas", new Canvas());

const terrain = new TerrainLayer();
const layers: CanvasLayer[] = [];
let drawing: Promise<void> = Promise.resolve();

export async function showPing({ x, y }: Point, color: string): Promise<void> {
  const ring = canvas.controls?.addChild(new Graphics());
  await glide(700, (share) =>
    ring
      ?.clear()
      .lineStyle(6, color, 1 - share)
      .drawCircle(x, y, 20 + 110 * share),
  ).promise;
  ring?.destroy();
}

export function startCanvas(): void {
  if (settings.get("core", "noCanvas")) return;
  const view = within<HTMLCanvasElement>(document, "#board");
  const app = startRenderer(view);
  const group = Object.assign(new Container(), { sortableChildren: true });
  const tokens = Object.assign(new TokenLayer(), { zIndex: 200 });
  const controls = Object.assign(new Container(), { zIndex: 1000, eventMode: "none" });
  app.stage.addChild(terrain, regions, tokens.meshes, group);
  group.addChild(tokens, controls);
  Object.assign(canvas, { initialized: true, app, stage: app.stage, interface: group, controls, tokens });
  layers.push(tokens);
  for (const [name, { layerClass }] of Object.entries(CONFIG.Canvas.layers)) {
    const layer = group.addChild(new layerClass());
    Object.assign(canvas, { [name]: layer });
    layers.push(layer);
  }
  watchGestures(view, app.stage, tokens);
  window.addEventListener("resize", () => canvas.pan());
}

/** The scene's own first view, or else the whole scene beside the sidebar. */
function firstView({ initial, dimensions: { sceneRect: area } }: Scene): View {
  const scale = initial.scale ?? Math.min(1, (innerWidth - 480) / area.width, (innerHeight - 90) / area.height);
  return {
    scale,
    x: initial.x ?? area.x + area.width / 2 + 120 / scale,
    y: initial.y ?? area.y + area.height / 2 - 20 / scale,
  };
}

async function draw(scene: Scene | null): Promise<void> {
  const same = scene === canvas.scene;
  if (canvas.ready) {
    canvas.ready = false;
    Hooks.callAll("canvasTearDown", canvas);
    for (const layer of [terrain, ...layers]) await layer.tearDown();
  }
  canvas.scene = scene;
  regions.show(scene);
  if (!scene) return;
  Hooks.callAll("canvasInit", canvas);
  terrain.show(scene);
  for (const layer of layers) await layer.draw();
  if (!same) canvas.pan(firstView(scene));
  canvas.ready = true;
  canvas.tokens?.refreshSight();
  Hooks.callAll("canvasReady", canvas);
}

export const sceneListeners: (() => void)[] = [];

export function showScene(scene: Scene | null, level?: string): Promise<void> {
  const id = scene?.id ?? null;
  if (viewing.sceneId === id && (level ?? viewing.levelId) === viewing.levelId) return drawing;
  viewing.levelId = level ?? scene?.initialLevel?.id;
  forgetHistory();
  currentUser().viewedScene = viewing.sceneId = id;
  send({ kind: "activity", activity: { scene: id } });
  for (const listener of sceneListeners) listener();
  return redraw(scene);
}

function redraw(scene: Scene | null): Promise<void> {
  if (canvas.initialized) drawing = drawing.then(() => draw(scene)).catch(console.error);
  return drawing;
}

onWritten(({ type, action, items }, [document]) => {
  const { scene } = canvas;
  if (!scene) return;
  if (
    document === scene &&
    action === "update" &&
    touches(
      items,
      "grid",
      "width",
      "height",
      "padding",
      "backgroundColor",
      "background",
      "tokenVision",
      "environment",
      "walls",
      "drawings",
      "regions",
    )
  ) {
    void redraw(scene);
  }
  if (document?.parent === scene && type === "Region") regions.show();
  if (document?.parent !== scene || (type !== "Wall" && type !== "Drawing")) return;
  terrain.show(scene);
  canvas.tokens?.refreshSight();
});

/** Tests the viewed scene only. Without `mode: "any"` it gives an array, which is truthy even when empty. */
export function testCollision(
  a: Point,
  b: Point,
  { type, mode = "all", useThreshold }: Partial<Passage> & { mode?: string } = {},
): unknown {
  if (!type || !canvas.scene) throw new Error("A collision test needs a type and a viewed scene");
  const walls = wallsBetween(canvas.scene, a, b, { type, useThreshold, level: viewing.levelId });
  return mode === "any" ? walls.length > 0 : walls;
}
