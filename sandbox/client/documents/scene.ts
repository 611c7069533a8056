import { Rectangle } from "pixi.js";
import type { Data } from "../../common/data.ts";
import { showScene } from "../canvas/canvas.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { session } from "../core/session.ts";
import { deprecated } from "../core/strict.ts";
import type { Grid, GridConfig, Point } from "../grid/grid.ts";
import { makeGrid } from "../grid/make.ts";
import { Document, type Veto } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { collections } from "./world.ts";

export interface Dimensions {
  width: number;
  height: number;
  size: number;
  distance: number;
  distancePixels: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
  rect: Rectangle;
  sceneRect: Rectangle;
}

export class WallDocument extends Document {
  static override documentName = "Wall" as const;
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare door: number;
  declare ds: number;

  get isDoor(): boolean {
    return this.door > 0;
  }

  get isOpen(): boolean {
    return this.isDoor && this.ds === 1;
  }
}

export class DrawingDocument extends Document {
  static override documentName = "Drawing" as const;
  declare x: number;
  declare y: number;
  declare rotation: number;
  declare hidden: boolean;
  declare shape: { type: string; width: number; height: number; points: number[] };
  declare fillType: number;
  declare fillColor: string;
  declare fillAlpha: number;
  declare strokeWidth: number;
  declare strokeColor: string;
  declare strokeAlpha: number;
  declare texture: string | null;
  declare text: string;
  declare fontSize: number;
  declare textColor: string;
  declare textAlpha: number;
}

export class Scene extends Document {
  static override documentName = "Scene" as const;
  declare navigation: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare environment: { globalLight: { enabled: boolean } };
  declare initial: { x: number | null; y: number | null; scale: number | null };
  declare grid: Grid;
  declare dimensions: Dimensions;
  declare tokens: Collection<TokenDocument>;
  declare walls: Collection<WallDocument>;
  declare drawings: Collection<DrawingDocument>;

  get background(): unknown {
    if (session.generation === 14) deprecated("Scene#background", "the scene's levels");
    return this._source.background;
  }

  get active(): boolean {
    return this._source.active === true;
  }

  get isView(): boolean {
    return collections.Scene.viewed === this;
  }

  override reset(): void {
    super.reset();
    this.grid = makeGrid(this._source.grid as GridConfig);
    const { size, distance } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const sceneRect = new Rectangle(margin(this.width), margin(this.height), this.width, this.height);
    const rect = new Rectangle(0, 0, this.width + 2 * sceneRect.x, this.height + 2 * sceneRect.y);
    this.dimensions = {
      width: rect.width,
      height: rect.height,
      size,
      distance,
      distancePixels: size / distance,
      rect,
      sceneRect,
      sceneX: sceneRect.x,
      sceneY: sceneRect.y,
      sceneWidth: this.width,
      sceneHeight: this.height,
    };
  }

  override _preCreate(data: Data): Veto {
    if (!("active" in data) && !collections.Scene.active) this.updateSource({ active: true });
    return undefined;
  }

  /** Activating a scene starts to draw it on every tab, and does not wait for that. */
  override _onWrite(action: string, changed: Data, _options: Data, userId: string): void {
    if (action === "delete") {
      if (userId === session.userId) this.#deleteEncounters();
      if (collections.Scene.viewed === undefined) void showScene(collections.Scene.active ?? null);
    } else if (changed.active) void showScene(this);
  }

  /** They go after their scene, and no hook can keep them. */
  #deleteEncounters(): void {
    const ids = collections.Combat.filter(({ _source }) => _source.scene === this.id).map(({ id }) => id);
    void CONFIG.Combat.documentClass.deleteDocuments(ids, { noHook: true });
  }

  activate(): Promise<this | undefined> {
    return this.update({ active: true });
  }

  async view(): Promise<this> {
    await showScene(this);
    return this;
  }
}

const side = (a: Point, b: Point, c: Point): number => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

/** The walls between two points that stop sight or movement. One limited wall alone stops nothing. */
export function wallsBetween(scene: Scene, a: Point, b: Point, type: "sight" | "move"): WallDocument[] {
  const crossed = scene.walls.filter((wall) => {
    const [c, d] = [
      { x: wall.c[0], y: wall.c[1] },
      { x: wall.c[2], y: wall.c[3] },
    ];
    return wall[type] > 0 && !wall.isOpen && side(a, b, c) !== side(a, b, d) && side(c, d, a) * side(c, d, b) < 0;
  });
  return crossed.length === 1 && crossed[0]?.[type] === 10 ? [] : crossed;
}
