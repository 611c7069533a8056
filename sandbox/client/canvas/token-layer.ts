import { Container, UPDATE_PRIORITY } from "pixi.js";
import type { Operation } from "../../common/operation.ts";
import { Hooks } from "../core/hooks.ts";
import { send } from "../core/session.ts";
import type { Document } from "../documents/document.ts";
import { wallsBetween } from "../documents/walls.ts";
import type { Movement } from "../documents/movement.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { collections, currentUser, onWritten, touches } from "../documents/world.ts";
import type { Point } from "../grid/grid.ts";
import { canvas } from "./canvas.ts";
import { CanvasLayer } from "./layer.ts";
import { ALL_FLAGS, Token } from "./token.ts";
import { TokenHUD } from "./token-hud.ts";

/** A token with no actor lends its sight only to whoever selects it. */
function observed({ actor }: Token): boolean {
  return actor?.testUserPermission(currentUser(), "OBSERVER") ?? false;
}

/** A range of null has no limit. */
function reaches({ scene, center, w }: Token, range: number | null, point: Point): boolean {
  if (range === null) return true;
  return Math.hypot(point.x - center.x, point.y - center.y) <= range * scene.dimensions.distancePixels + w / 2;
}

function shinesOn(token: Token, point: Point): boolean {
  const { light, hidden } = token.document;
  const radius = Math.max(light.dim, light.bright);
  return radius > 0 && !hidden && reaches(token, radius, point);
}

export class TokenLayer extends CanvasLayer {
  override interactiveChildren = true;
  readonly meshes = new Container();
  readonly objects = this.addChild(new Container<Token>());
  readonly preview = this.addChild(new Container<Token>());
  readonly controlledObjects = new Map<string, Token>();
  readonly hud = new TokenHUD();
  readonly stale = new Set<Token>();
  readonly active = true;
  readonly #tokens = new Map<string, Token>();
  hover: Token | null = null;
  sightStale = false;
  #marked: Token | null | undefined;

  constructor() {
    super();
    onWritten((operation, documents) => this.#follow(operation, documents));
  }

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get controlled(): Token[] {
    return [...this.controlledObjects.values()];
  }

  get(id: string): Token | undefined {
    return this.#tokens.get(id);
  }

  activate(): this {
    return this;
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  /** Sight comes from the selected tokens that have vision, or else from all of a player's own. */
  #eyes(): Token[] {
    if (!canvas.scene?.tokenVision) return [];
    const { isGM } = currentUser();
    const seeing = ({ document }: Token): boolean => document.sight.enabled && (isGM || !document.hidden);
    const selected = this.controlled.filter(seeing);
    return selected.length || isGM ? selected : this.placeables.filter((token) => seeing(token) && observed(token));
  }

  /** A token loses its source when it stops giving sight, and with it whatever a module had set there. */
  initializeSources(): void {
    const eyes = new Set(this.#eyes());
    for (const token of this.#tokens.values()) {
      token.vision = eyes.has(token) ? (token.vision ?? { suppression: {} }) : undefined;
    }
  }

  /** Sight is a straight line. */
  canSee(point: Point): boolean {
    const { scene } = canvas;
    if (!scene?.tokenVision) return true;
    const eyes = this.#eyes().filter(({ vision }) => !Object.values(vision?.suppression ?? {}).includes(true));
    if (eyes.length === 0) return currentUser().isGM;
    const sight = { type: "sight", useThreshold: true, level: canvas.level?.id } as const;
    const lit = scene.environment.globalLight.enabled || this.placeables.some((token) => shinesOn(token, point));
    return eyes
      .filter((eye) => lit || reaches(eye, eye.document.sight.range, point))
      .some((eye) => wallsBetween(scene, eye.center, point, sight).length === 0);
  }

  refreshSight(): void {
    this.sightStale = false;
    this.initializeSources();
    for (const token of this.#tokens.values()) if (token.visible !== token.isVisible) token.queue("refreshVisibility");
    Hooks.callAll("sightRefresh", canvas.visibility);
  }

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const given = [...ids];
    const old = currentUser().targets.ids;
    let targets = given;
    if (mode === "acquire") targets = [...old, ...given];
    else if (mode !== "replace") targets = old.filter((id) => !given.includes(id));
    if (this.showTargets(currentUser(), targets)) send({ kind: "activity", activity: { targets } });
  }

  /** Says whether anything changed. */
  showTargets(user: User, ids: string[]): boolean {
    const lost = [...user.targets].filter(({ id }) => !ids.includes(id));
    const gained = [...new Set(ids)].flatMap((id) => this.get(id) ?? []).filter((token) => !user.targets.has(token));
    for (const token of [...lost, ...gained]) {
      if (!user.targets.delete(token)) user.targets.add(token);
      token.queue("refreshTarget");
      Hooks.callAll("targetToken", user, token, user.targets.has(token));
    }
    return lost.length + gained.length > 0;
  }

  add(document: TokenDocument, original?: Token): Token {
    const token = (original ? this.preview : this.objects).addChild(new Token(document, this, original));
    this.meshes.addChild(token.mesh);
    if (!original) this.#tokens.set(token.id, token);
    return token;
  }

  #remove(token: Token): void {
    token.release();
    token.setHover(false);
    for (const user of collections.User) user.targets.delete(token);
    this.#tokens.delete(token.id);
    token.destroy();
  }

  readonly #onFrame = (): void => {
    if (this.sightStale && canvas.ready) this.refreshSight();
    const tokens = [...this.stale];
    this.stale.clear();
    for (const token of tokens) if (!token.destroyed) token.applyRenderFlags();
  };

  protected override async _draw(): Promise<void> {
    await Promise.all(canvas.scene?.tokens.map((document) => this.add(document).draw()) ?? []);
    canvas.app?.ticker.add(this.#onFrame, undefined, UPDATE_PRIORITY.HIGH);
  }

  protected override async _tearDown(): Promise<void> {
    canvas.app?.ticker.remove(this.#onFrame);
    for (const token of this.placeables) {
      this.#remove(token);
      token.document.reset();
    }
  }

  #follow({ type, action, items, options }: Operation, documents: Document[]): void {
    if (type === "Combat" || type === "Combatant") {
      const current = collections.Combat.viewed?.combatant?.token?.object;
      if (current !== this.#marked || touches(items, "round")) {
        for (const token of [this.#marked, current]) token?.queue("refreshTurnMarker");
      }
      this.#marked = current;
    } else if (type === "ActiveEffect" || type === "Actor") {
      const actors = new Set(documents.map((document) => (type === "Actor" ? document : document.parent)));
      for (const token of this.placeables) {
        if (actors.has(token.actor) || actors.has(token.document.baseActor)) {
          token.queue("refreshEffects", "refreshState");
        }
      }
      this.sightStale ||= type === "Actor";
      void this.hud.render();
    } else if (type === "Scene" && documents[0] === canvas.scene && touches(items, "tokens")) {
      for (const document of canvas.scene?.tokens ?? []) {
        void (this.get(document.id)?.travel([], false) ?? (this.get(document.id) ?? this.add(document)).draw());
      }
    } else if (type === "Token" && documents[0]?.parent === canvas.scene) {
      (documents as TokenDocument[]).forEach((document, i) => {
        const token = this.get(document.id);
        const changed = items.slice(i, i + 1);
        if (!token) return void (action === "create" && this.add(document).draw());
        if (action === "delete") return this.#remove(token);
        const path = (options._movement as Record<string, Movement> | undefined)?.[document.id]?.passed.waypoints ?? [];
        if (touches(changed, "x", "y", "rotation") || token.animationContexts.size > 0) {
          token.travel(path, options.animate !== false);
        }
        if (touches(changed, "texture")) void token.draw();
        if (
          touches(
            changed,
            "hidden",
            "elevation",
            "level",
            "name",
            "width",
            "height",
            "alpha",
            "displayName",
            "disposition",
            "lockRotation",
            "actorId",
            "delta",
          )
        ) {
          token.queue(...ALL_FLAGS);
        }
        if (document.hidden && !currentUser().isGM) token.release();
      });
      this.sightStale ||= action !== "update" || touches(items, "hidden", "sight", "light");
      void this.hud.render();
    }
  }
}
