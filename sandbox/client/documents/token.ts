import { type Data, randomID } from "../../common/data.ts";
import type { Operation } from "../../common/operation.ts";
import type { Source } from "../../common/schema.ts";
import { canvas } from "../canvas/canvas.ts";
import type { Token } from "../canvas/token.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import type { Point } from "../grid/grid.ts";
import type { Actor } from "./actor.ts";
import { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { type Scene, wallsBetween } from "./scene.ts";
import { collections, currentUser } from "./world.ts";

export interface Position extends Point {
  elevation: number;
  width: number;
  height: number;
  shape: number;
}

type Waypoint = Partial<Position> & { action?: string };

/** What a caller may say about one token's move, under `options.movement[id]`. */
interface MovePlan {
  waypoints?: Waypoint[];
  method?: string;
  autoRotate?: boolean;
  constrainOptions?: { ignoreWalls?: boolean };
}

export interface Movement {
  origin: Position;
  destination: Position;
  passed: { waypoints: (Position & Waypoint)[] };
  autoRotate: boolean;
}

const POSITION = ["x", "y", "elevation", "width", "height", "shape"] as const;

function positionOf(...layers: Data[]): Position {
  return Object.fromEntries(
    POSITION.map((key) => [key, layers.findLast((layer) => key in layer)?.[key]]),
  ) as unknown as Position;
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  declare readonly parent: Scene;
  /** While a token glides, `x`, `y` and `rotation` are where it is drawn. `_source` has where it is going. */
  declare x: number;
  declare y: number;
  declare rotation: number;
  declare width: number;
  declare height: number;
  declare alpha: number;
  declare hidden: boolean;
  declare locked: boolean;
  declare lockRotation: boolean;
  declare disposition: number;
  declare displayName: number;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare texture: { src: string | null; tint: string; scaleX: number; scaleY: number; fit: string };
  declare sight: { enabled: boolean; range: number | null };
  #synthetic: Actor | undefined;

  static async createCombatants(
    tokens: TokenDocument[],
    { combat = collections.Combat.viewed } = {},
  ): Promise<Document[]> {
    const encounter = combat ?? ((await Combat.create({ scene: tokens[0]?.parent.id, active: true })) as Combat);
    const data = tokens
      .filter((token) => encounter.getCombatantsByToken(token).length === 0)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden }));
    return encounter.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(
    tokens: TokenDocument[],
    { combat = collections.Combat.viewed } = {},
  ): Promise<Document[]> {
    return (
      combat?.deleteEmbeddedDocuments(
        "Combatant",
        tokens.flatMap((token) => combat.getCombatantsByToken(token).map(({ id }) => id)),
      ) ?? []
    );
  }

  static override _preOperation(operation: Operation, scene: Document | null): void {
    if (operation.action !== "update") return;
    const { options } = operation;
    const movements: Record<string, Movement> = {};
    operation.items = operation.items.filter((item) => {
      const token = (scene as Scene).tokens.get(item._id);
      if (!token || !POSITION.some((key) => key in item)) return true;
      const movement = token.#plan(item, (options.movement as Record<string, MovePlan> | undefined)?.[item._id] ?? {});
      if (movement && Hooks.call("preMoveToken", token, movement, options)) {
        const { origin, destination, passed } = movement;
        const from = passed.waypoints.at(-2) ?? origin;
        Object.assign(item, { x: destination.x, y: destination.y });
        if (movement.autoRotate && (from.x !== destination.x || from.y !== destination.y)) {
          item.rotation = ((Math.atan2(destination.y - from.y, destination.x - from.x) * 180) / Math.PI + 270) % 360;
        }
        movements[item._id] = movement;
        return true;
      }
      for (const key of POSITION) Reflect.deleteProperty(item, key);
      return Object.keys(item).length > 1;
    });
    options._movement = movements;
  }

  /** A move along waypoints stops at the last one before a wall. */
  #plan(
    changes: Source,
    { waypoints, method = "api", autoRotate = false, constrainOptions = {} }: MovePlan,
  ): Movement | null {
    const origin = positionOf(this._source);
    const passed: (Position & Waypoint)[] = [];
    for (const waypoint of waypoints ?? [{}]) {
      const last = passed.at(-1) ?? origin;
      const next = { action: "walk", ...waypoint, ...positionOf({ ...last }, waypoints ? waypoint : changes) };
      Object.assign(next, { x: Math.round(next.x), y: Math.round(next.y) });
      const free = !waypoints || constrainOptions.ignoreWalls || next.action === "displace";
      if (!free && wallsBetween(this.parent, this.getCenterPoint(last), this.getCenterPoint(next), "move").length > 0)
        break;
      passed.push(next);
    }
    const end = passed.at(-1);
    if (!end) return null;
    const none = { waypoints: [], distance: 0, cost: 0, spaces: 0, diagonals: 0 };
    const { distance, cost, spaces, diagonals } = this.parent.grid.measurePath(
      [origin, ...passed].map((point) => this.getCenterPoint(point)),
    );
    const rest = {
      id: randomID(),
      chain: [],
      pending: none,
      history: none,
      method,
      constrainOptions,
      showRuler: false,
      constrained: passed.length < (waypoints?.length ?? 1),
    };
    return {
      ...rest,
      origin,
      destination: positionOf({ ...end }),
      autoRotate,
      passed: Object.assign({ waypoints: passed }, { distance, cost, spaces, diagonals }),
    };
  }

  override _onWrite(action: string, _changed: Data, options: Data, userId: string): void {
    const movement = (options._movement as Record<string, Movement> | undefined)?.[this.id];
    if (action === "update" && movement)
      Hooks.callAll("moveToken", this, movement, options, collections.User.get(userId));
  }

  get baseActor(): Actor | null {
    return collections.Actor.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (this.#synthetic?.id !== base.id)
      this.#synthetic = new CONFIG.Actor.documentClass(base._source, { parent: this, stored: true }) as Actor;
    return this.#synthetic;
  }

  get isSecret(): boolean {
    return this.disposition === -2 && !this.testUserPermission(currentUser(), "OBSERVER");
  }

  get object(): Token | null {
    return (canvas.scene === this.parent ? canvas.tokens?.get(this.id) : null) ?? null;
  }

  get combatant(): Combatant | null {
    return collections.Combat.viewed?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  /** Brings the synthetic actor up to date, if anyone has asked for it. */
  resetActor(): void {
    this.#synthetic?.reset();
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getSize({ width = this.width, height = this.height }: Partial<Position> = {}): { width: number; height: number } {
    return this.parent.grid.tokenSize(width, height);
  }

  getCenterPoint(data: Partial<Position> = {}): Point & { elevation: number } {
    const { width, height } = this.getSize(data);
    return {
      x: (data.x ?? this.x) + width / 2,
      y: (data.y ?? this.y) + height / 2,
      elevation: data.elevation ?? Number(this._source.elevation),
    };
  }

  getSnappedPosition(data: Partial<Position> = {}): Point {
    return this.parent.grid.snapToken(
      { x: data.x ?? this.x, y: data.y ?? this.y },
      data.width ?? this.width,
      data.height ?? this.height,
    );
  }

  async move(
    path: Waypoint | Waypoint[],
    { method, autoRotate, constrainOptions, ...options }: MovePlan & Data = {},
  ): Promise<boolean> {
    const waypoints = [path].flat();
    const end = positionOf(this._source, ...waypoints);
    await this.update(
      { ...end },
      { ...options, movement: { [this.id]: { waypoints, method, autoRotate, constrainOptions } } },
    );
    return this._source.x === Math.round(end.x) && this._source.y === Math.round(end.y);
  }
}
