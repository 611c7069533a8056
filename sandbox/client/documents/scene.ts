import { Rectangle } from "pixi.js";
import type { Data } from "../../common/data.ts";
import { showScene } from "../canvas/canvas.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { session } from "../core/session.ts";
import { deprecated } from "../core/strict.ts";
import type { Grid, GridConfig } from "../grid/grid.ts";
import { makeGrid } from "../grid/make.ts";
import { Document, type Veto } from "./document.ts";
import { type Level, levelsFrom } from "./level.ts";
import type { RegionDocument } from "./region.ts";
import type { TokenDocument } from "./token.ts";
import type { WallDocument } from "./walls.ts";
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
  declare regions: Collection<RegionDocument>;
  /** The table has no lamps, tiles, sounds or map notes. */
  readonly lights = new Collection<Document>();
  readonly tiles = new Collection<Document>();
  readonly sounds = new Collection<Document>();
  readonly notes = new Collection<Document>();
  #deletedHere = false;

  get background(): unknown {
    if (session.generation === 14) deprecated("Scene#background", "the scene's levels");
    return this._source.background;
  }

  get levels(): Collection<Level> | undefined {
    return session.generation === 14 ? levelsFrom(this._source.levels as Data[] | undefined) : undefined;
  }

  get initialLevel(): Level | undefined {
    return this.levels?.contents[0];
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

  /** One user may have two tabs, and only one of them should clear up. */
  override _preDelete(): Veto {
    this.#deletedHere = true;
    return undefined;
  }

  /** Activating a scene starts to draw it on every tab, and does not wait for that. */
  override _onWrite(action: string, changed: Data): void {
    if (action === "delete") {
      if (this.#deletedHere) this.#deleteEncounters();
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

  async view({ level }: { level?: string } = {}): Promise<this> {
    await showScene(this, level);
    return this;
  }
}
