import { looseHooks } from "../../../../foundry/compat.ts";
import { TERRAIN_HOOKS } from "../../../../foundry/encounter/areas.ts";
import { viewer } from "../../../../foundry/settings.ts";
import { t } from "../../../../foundry/text.ts";
import type { Point } from "../../../../rules/geometry/base.ts";
import { aimsAtArea } from "../../../../rules/skirmish/area.ts";
import { stat } from "../../../../rules/skirmish/profile.ts";
import { screenPixel } from "../../../../ui/canvas/zoom.ts";
import { AFTER_MAP } from "../../controls.ts";
import { footprint } from "../../documents/footprint.ts";
import { distanceText } from "../../wording.ts";
import { lookoutOf, pickedFigure, type Lookout, type Picked } from "./picked.ts";
import { TargetMarks } from "./target-marks.ts";
import { ZoneShape } from "./zone-shape.ts";
import { moveZone, rangeZone } from "./zones.ts";

type Token = Token.Implementation;

/** A drag that comes to rest within a cell is judged from there after this long. */
const REST_MILLISECONDS = 120;

/** Shows the picked figure's move, its range, and whom it can hit from where it stands or is being dragged to. */
export class ReachOverlay {
  readonly #move: ZoneShape;
  readonly #range: ZoneShape;
  readonly #area: ZoneShape;
  readonly #targets: TargetMarks;
  readonly #hooks: [name: string, id: number][] = [];
  #picked?: Picked;
  #lookout?: Lookout;
  #drag?: { preview: Token; cell: string; judgedAt: Point };
  /** A drag may begin before its figure is known to be picked. */
  #earlyPreview?: Token;
  #refreshTimer?: number;
  #restTimer?: number;
  /** Counts the changes to walls and areas, on which a move depends. */
  #terrain = 0;
  #pixel = screenPixel();

  constructor(below: PIXI.Container, above: PIXI.Container) {
    this.#move = new ZoneShape(below, "move");
    this.#range = new ZoneShape(below, "range", this.#move);
    this.#area = new ZoneShape(above, "area");
    this.#targets = new TargetMarks(above);
    this.#on("refreshToken", (token: Token) => {
      if (token.isPreview) this.#dragged(token);
      else this.#targets.follow(token);
    });
    this.#on("destroyToken", (token: Token) => token === this.#drag?.preview && this.#dropped());
    this.#on("drawToken", (token: Token) => token.isPreview || this.refreshSoon());
    this.#on("sightRefresh", () => this.#targets.placeAll());
    this.#on("canvasPan", () => this.#zoomed());
    for (const hook of ["updateToken", "deleteToken", "controlToken"]) this.#on(hook, () => this.refreshSoon());
    for (const hook of TERRAIN_HOOKS) this.#on(hook, () => this.#terrainChanged());
  }

  /** One drawing serves a run of changes, such as a drop and the command that it sends, and holds up none of them. */
  refreshSoon(): void {
    this.#refreshTimer ??= window.setTimeout(() => this.#refresh(), AFTER_MAP);
  }

  showArea(target: TokenDocument.Implementation | undefined): void {
    if (!this.#picked || !target || !aimsAtArea(this.#picked.figure)) return this.#area.hide();
    const { running, figure, scene } = this.#picked;
    const radius = stat(figure, "area");
    this.#area.show(JSON.stringify([footprint(target, scene), radius]), () => ({
      zone: rangeZone(target, scene, radius),
      label: t("DOMINOES.reach.area", { distance: distanceText(running, figure.id, radius) }),
    }));
  }

  stop(): void {
    clearTimeout(this.#refreshTimer);
    clearTimeout(this.#restTimer);
    for (const [name, id] of this.#hooks) looseHooks.off(name, id);
  }

  #refresh(): void {
    this.#refreshTimer = undefined;
    const picked = pickedFigure();
    if (picked?.token !== this.#picked?.token) this.#drag = undefined;
    this.#picked = picked;
    this.#lookout = picked?.aims ? lookoutOf(picked) : undefined;
    this.#showZone("move", picked?.move ?? 0);
    this.#showZone("range", picked?.aims ? stat(picked.figure, "range") : 0);
    this.#judge();
    const early = this.#earlyPreview;
    this.#earlyPreview = undefined;
    if (early && !early.destroyed) this.#dragged(early);
  }

  /** What a listener returns is dropped, since Foundry takes `false` for a veto. */
  #on<Args extends unknown[]>(name: string, listener: (...args: Args) => unknown): void {
    this.#hooks.push([name, looseHooks.on(name, (...args: Args) => void listener(...args))]);
  }

  #showZone(kind: "move" | "range", length: number): void {
    const [shape, zoneOf] = kind === "move" ? [this.#move, moveZone] : [this.#range, rangeZone];
    if (!this.#picked || !length) return shape.hide();
    const { running, figure, token, scene } = this.#picked;
    const key = JSON.stringify([footprint(token.document, scene), length, this.#terrain, viewer().gm]);
    shape.show(key, () => ({
      zone: zoneOf(token.document, scene, length),
      label: t(`DOMINOES.reach.${kind}`, { distance: distanceText(running, figure.id, length) }),
    }));
  }

  /** Marks the targets as they are from where the figure is held, and takes its range along. */
  #judge(): void {
    const place = this.#drag?.preview.center;
    const origin = this.#picked && footprint(this.#picked.token.document, this.#picked.scene);
    if (this.#drag && place) this.#drag.judgedAt = place;
    this.#range.shift(place && origin ? { x: place.x - origin.x, y: place.y - origin.y } : { x: 0, y: 0 });
    this.#targets.show(this.#lookout?.(place) ?? new Map<Token, boolean>());
  }

  /** It runs in every frame of a drag, and so does no more than notice a new cell. */
  #dragged(preview: Token): void {
    if (!this.#picked?.mayMove || preview.id !== this.#picked.token.id) {
      this.#earlyPreview = preview;
      return;
    }
    const { center } = preview;
    const { size } = this.#picked.scene.grid;
    const cell = `${Math.floor(center.x / size)} ${Math.floor(center.y / size)}`;
    clearTimeout(this.#restTimer);
    if (cell !== this.#drag?.cell) {
      this.#drag = { preview, cell, judgedAt: center };
      this.#judge();
    } else if (center.x !== this.#drag.judgedAt.x || center.y !== this.#drag.judgedAt.y) {
      this.#restTimer = window.setTimeout(() => this.#judge(), REST_MILLISECONDS);
    }
  }

  #dropped(): void {
    clearTimeout(this.#restTimer);
    this.#drag = undefined;
    this.refreshSoon();
  }

  #terrainChanged(): void {
    this.#terrain++;
    this.refreshSoon();
  }

  #zoomed(): void {
    if (screenPixel() === this.#pixel) return;
    this.#pixel = screenPixel();
    this.#move.rescale();
    this.#range.rescale();
    this.#area.rescale();
    this.#targets.placeAll();
  }
}
