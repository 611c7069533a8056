import { viewer } from "../../foundry/settings.ts";
import type { Point } from "../../rules/geometry/base.ts";
import type { Terrain } from "../../rules/geometry/terrain.ts";
import { featuresOf, type Feature } from "./features.ts";

/** A pointer that only crosses the map gets no label, and a token that glides is not followed frame by frame. */
const LINGER_MILLISECONDS = 300;
/** From the pointer to its label, in screen pixels. */
const TIP_OFFSET = 16;

function trace(pen: PIXI.Graphics, strokes: Point[][]): void {
  for (const stroke of strokes) {
    stroke.forEach(({ x, y }, index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
  }
}

/** Marks the cover, rough ground and low walls that this user has seen, and names them under the pointer. */
export class TerrainMarks {
  readonly #pen = new PIXI.Graphics();
  readonly #listening = new AbortController();
  readonly #sightHook = Hooks.on("sightRefresh", () => this.#lookSoon());
  #scene?: Scene.Implementation;
  #terrain?: Terrain;
  #known: Feature[] = [];
  /** Our layer lies over the fog, so it must not map what the player has yet to see. */
  #unseen: Feature[] = [];
  #lookTimer?: number;
  #tipTimer?: number;
  #tip?: HTMLElement;

  constructor(container: PIXI.Container) {
    container.addChild(this.#pen).name = "terrain";
    const { signal } = this.#listening;
    window.addEventListener("pointermove", (event) => this.#pointerMoved(event), { signal });
    for (const type of ["pointerdown", "wheel"]) window.addEventListener(type, () => this.#hideTip(), { signal });
  }

  show(scene: Scene.Implementation, terrain: Terrain | undefined): void {
    if (terrain === this.#terrain) return;
    this.#scene = scene;
    this.#terrain = terrain;
    this.#known = [];
    this.#unseen = terrain ? featuresOf(terrain, scene) : [];
    this.#pen.clear();
    this.#hideTip();
    this.#look();
  }

  stop(): void {
    Hooks.off("sightRefresh", this.#sightHook);
    this.#listening.abort();
    clearTimeout(this.#lookTimer);
    this.#hideTip();
  }

  #lookSoon(): void {
    if (!this.#unseen.length) return;
    clearTimeout(this.#lookTimer);
    this.#lookTimer = window.setTimeout(() => this.#look(), LINGER_MILLISECONDS);
  }

  #look(): void {
    const seesAll = viewer().gm || !this.#scene?.tokenVision;
    const isInSight = (point: Point): boolean => !!canvas.visibility?.testVisibility(point, { tolerance: 0 });
    const seen = new Set(this.#unseen.filter(({ landmarks }) => seesAll || landmarks.some(isInSight)));
    this.#unseen = this.#unseen.filter((feature) => !seen.has(feature));
    for (const feature of seen) this.#draw(feature);
  }

  /** A light line on a dark one shows on any map. */
  #draw(feature: Feature): void {
    const { strokes, color } = feature;
    const width = feature.width * (this.#scene?.grid.size ?? 0);
    this.#known.push(feature);
    trace(this.#pen.lineStyle(width * 2.2, 0x14120f, 0.35), strokes);
    trace(this.#pen.lineStyle(width, color, 0.75), strokes);
  }

  #pointerMoved({ target, buttons, clientX: x, clientY: y }: PointerEvent): void {
    this.#hideTip();
    if (buttons || !this.#known.length || target !== canvas.app?.view) return;
    this.#tipTimer = window.setTimeout(() => this.#showTip({ x, y }), LINGER_MILLISECONDS);
  }

  #showTip(pointer: Point): void {
    const place = canvas.canvasCoordinatesFromClient(pointer);
    const tips = new Set(this.#known.filter((feature) => feature.isAt(place)).map(({ tip }) => tip));
    if (!tips.size || canvas.tokens?.hover) return;
    const tip = document.createElement("p");
    tip.className = "dominoes-terrain-tip";
    tip.role = "tooltip";
    tip.textContent = [...tips].join("\n");
    this.#tip = document.body.appendChild(tip);
    const { width, height } = tip.getBoundingClientRect();
    tip.style.left = `${Math.min(pointer.x + TIP_OFFSET, innerWidth - width)}px`;
    tip.style.top = `${Math.min(pointer.y + TIP_OFFSET, innerHeight - height)}px`;
  }

  #hideTip(): void {
    clearTimeout(this.#tipTimer);
    this.#tip?.remove();
  }
}
