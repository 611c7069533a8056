import { Container, Graphics, Rectangle, Sprite, Texture } from "pixi.js";
import type { Data } from "../../common/data.ts";
import { DEFAULT_TOKEN } from "../../common/fields.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combatant } from "../documents/combatant.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { collections, currentUser, viewing } from "../documents/world.ts";
import type { Point } from "../grid/grid.ts";
import { type Glide, glide } from "./glide.ts";
import { loadTexture, PreciseText } from "./textures.ts";
import type { TokenLayer } from "./token-layer.ts";
import { drawEffects, drawMarks, drawState } from "./token-marks.ts";

export type RefreshFlag =
  `refresh${"Position" | "Size" | "Rotation" | "Mesh" | "Visibility" | "State" | "Effects" | "Target" | "Nameplate" | "TurnMarker"}`;

export const ALL_FLAGS: RefreshFlag[] = [
  "refreshPosition",
  "refreshSize",
  "refreshRotation",
  "refreshMesh",
  "refreshVisibility",
  "refreshState",
  "refreshEffects",
  "refreshTarget",
  "refreshNameplate",
  "refreshTurnMarker",
];

const SPACES_PER_SECOND = 6;

export class Token extends Container {
  /** The artwork, which lies in a group of its own below every layer. */
  readonly mesh = new Sprite();
  readonly border = this.addChild(new Graphics());
  readonly effects = this.addChild(new Container());
  readonly nameplate = this.addChild(new PreciseText("", PreciseText.getTextStyle()));
  readonly animationContexts = new Map<string, Glide>();
  readonly renderFlags = {
    set: (flags: Data): void =>
      this.queue(...(flags.refresh || flags.redraw ? ALL_FLAGS : (Object.keys(flags) as RefreshFlag[]))),
  };
  readonly #marks = this.addChild(new Graphics());
  readonly #flags = new Set<RefreshFlag>();
  #shown: Point & { rotation: number };
  vision: { suppression: Record<string, boolean> } | undefined;
  controlled = false;
  hover = false;

  constructor(
    readonly document: TokenDocument,
    readonly layer: TokenLayer,
    /** The token that this is the drag preview of. */
    readonly _original?: Token,
  ) {
    super();
    const { x, y, rotation } = document;
    this.#shown = { x, y, rotation };
    this.position.set(x, y);
    Object.defineProperty(this, "name", { get: () => document.name });
    this.eventMode = _original ? "none" : "static";
    this.interactiveChildren = false;
    this.cursor = "pointer";
    this.mesh.anchor.set(0.5);
    this.nameplate.anchor.set(0.5, 0);
  }

  get id(): string {
    return this.document.id;
  }

  get scene(): Scene {
    return this.document.parent;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get combatant(): Combatant | null {
    return this.document.combatant;
  }

  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get w(): number {
    return this.document.getSize().width;
  }

  get h(): number {
    return this.document.getSize().height;
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get bounds(): Rectangle {
    return new Rectangle(this.document.x, this.document.y, this.w, this.h);
  }

  get isPreview(): boolean {
    return this._original !== undefined;
  }

  get hasPreview(): boolean {
    return this.layer.preview.children.some(({ _original }) => _original === this);
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get targeted(): Set<User> {
    return new Set(collections.User.filter((user) => user.targets.has(this)));
  }

  get isTargeted(): boolean {
    return currentUser().targets.has(this);
  }

  get movementAnimationPromise(): Promise<void> | null {
    return this.animationContexts.get("move")?.promise ?? null;
  }

  get isVisible(): boolean {
    if (this.document.hidden && !currentUser().isGM) return false;
    if (this.document.level !== viewing.levelId) return false;
    return this.controlled || this.isPreview || this.layer.canSee(this.center);
  }

  async draw(): Promise<this> {
    const texture = await loadTexture(this.document.texture.src ?? DEFAULT_TOKEN);
    if (this.destroyed) return this;
    this.mesh.texture = texture ?? Texture.WHITE;
    Hooks.callAll("drawToken", this);
    this.queue(...ALL_FLAGS);
    return this;
  }

  override destroy(): void {
    Hooks.callAll("destroyToken", this);
    this.animationContexts.get("move")?.stop();
    this.mesh.destroy();
    super.destroy({ children: true });
  }

  /** Refreshing waits for the next frame. */
  queue(...flags: RefreshFlag[]): void {
    for (const flag of flags) this.#flags.add(flag);
    this.layer.stale.add(this);
  }

  refresh(): this {
    this.queue(...ALL_FLAGS);
    return this;
  }

  applyRenderFlags(): void {
    const flags = Object.fromEntries([...this.#flags].map((flag) => [flag, true])) as Partial<
      Record<RefreshFlag, true>
    >;
    const { document, mesh, w, h } = this;
    this.#flags.clear();
    this.position.set(document.x, document.y);
    mesh.position.copyFrom(this.center);
    this.visible = mesh.visible = this.isVisible;
    if (flags.refreshRotation) mesh.angle = document.lockRotation ? 0 : document.rotation;
    if (flags.refreshMesh || flags.refreshSize) {
      const { scaleX, scaleY, fit, tint } = document.texture;
      const [wide, tall] = [w / mesh.texture.width, h / mesh.texture.height];
      mesh.scale.set(
        (fit === "fill" ? wide : Math.min(wide, tall)) * scaleX,
        (fit === "fill" ? tall : Math.min(wide, tall)) * scaleY,
      );
      mesh.tint = tint;
      this.hitArea = new Rectangle(0, 0, w, h);
    }
    if (flags.refreshState || flags.refreshMesh) drawState(this);
    if (flags.refreshTarget || flags.refreshTurnMarker) drawMarks(this, this.#marks);
    if (flags.refreshEffects) void drawEffects(this);
    Hooks.callAll("refreshToken", this, flags);
  }

  /** Follows a write to the document, which shows the drawn position until the glide ends. */
  travel(path: Point[], animate: boolean): void {
    const { document } = this;
    const end = document._source as unknown as Point & { rotation: number };
    const points = [this.#shown, ...path.slice(0, -1), end];
    const from = this.#shown.rotation;
    const turn = ((end.rotation - from + 540) % 360) - 180;
    const show = (share: number): void => {
      const leg = Math.min(points.length - 2, Math.floor(share * (points.length - 1)));
      const [a = end, b = end] = points.slice(leg);
      const part = share * (points.length - 1) - leg;
      this.#shown =
        share === 1
          ? { x: end.x, y: end.y, rotation: end.rotation }
          : {
              x: a.x + (b.x - a.x) * part,
              y: a.y + (b.y - a.y) * part,
              rotation: from + turn * Math.min(1, share * 4),
            };
      Object.assign(document, this.#shown);
      this.queue("refreshPosition", "refreshVisibility", ...(turn ? (["refreshRotation"] as const) : []));
      if (share === 1) this.animationContexts.delete("move");
      if (share === 1 || document.sight.enabled) this.layer.sightStale = true;
    };
    this.animationContexts.get("move")?.stop();
    if (!animate) return show(1);
    const spaces = Math.hypot(end.x - this.#shown.x, end.y - this.#shown.y) / this.scene.grid.size;
    Object.assign(document, this.#shown);
    this.animationContexts.set("move", glide(Math.max(150, (spaces / SPACES_PER_SECOND) * 1000), show));
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of this.layer.controlled) if (other !== this) other.release();
    if (this.isOwner && !(this.document.hidden && !currentUser().isGM)) this.#setControlled(true);
    return this.controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    if (controlled) this.layer.controlledObjects.set(this.id, this);
    else this.layer.controlledObjects.delete(this.id);
    if (this.layer.hud.object === this) void this.layer.hud.close();
    this.layer.initializeSources();
    this.layer.sightStale ||= this.scene.tokenVision;
    this.queue("refreshState");
    Hooks.callAll("controlToken", this, controlled);
  }

  setHover(hover: boolean): void {
    if (hover === this.hover) return;
    this.hover = hover;
    if (hover || this.layer.hover === this) this.layer.hover = hover ? this : null;
    this.queue("refreshState");
    Hooks.callAll("hoverToken", this, hover);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) this.layer.setTargets(targeted ? [this.id] : []);
    else this.layer.setTargets([this.id], { mode: targeted ? "acquire" : "release" });
  }
}
