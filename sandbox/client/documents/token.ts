import type { Data } from "../../common/data.ts";
import type { Operation } from "../../common/operation.ts";
import type { Source } from "../../common/schema.ts";
import { canvas } from "../canvas/canvas.ts";
import { remember } from "../canvas/history.ts";
import type { Token } from "../canvas/token.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import type { Point } from "../grid/grid.ts";
import type { Actor } from "./actor.ts";
import { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import {
  changesOf,
  type Constraints,
  type Movement,
  type MovePlan,
  planFor,
  planMovement,
  type Position,
  POSITION,
  positionOf,
  type Waypoint,
} from "./movement.ts";
import type { Scene } from "./scene.ts";
import { wallsBetween } from "./walls.ts";
import { collections, currentUser } from "./world.ts";

export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  declare readonly parent: Scene;
  /** While a token glides, `x`, `y` and `rotation` are where it is drawn. `_source` has where it is going. */
  declare x: number;
  declare y: number;
  declare rotation: number;
  declare elevation: number;
  declare level: string | undefined;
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
  declare light: { dim: number; bright: number };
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

  static override _preOperation(operation: Operation, parent: Document | null): void {
    const scene = parent as Scene;
    if (operation.action === "update") {
      operation.options._movement = {};
      operation.items = operation.items
        .map((item) => (scene.tokens.get(item._id) as TokenDocument).#travel(item, operation.options))
        .filter((item) => Object.keys(item).length > 1);
    }
    remember(scene, operation);
  }

  /** The changes, with the position that is reached in place of the one that was asked for. */
  #travel(changes: Source, options: Data): Source {
    const plan = planFor(this.id, options);
    if (!plan.waypoints && !POSITION.some((key) => key in changes)) return changes;
    const movement = planMovement(this, changes, plan);
    const others = { ...changes };
    for (const key of POSITION) Reflect.deleteProperty(others, key);
    if (!movement) return others;
    const allowed = Hooks.call("preMoveToken", this, movement, options);
    if (!allowed) return others;
    (options._movement as Record<string, Movement>)[this.id] = movement;
    return { ...others, ...changesOf(movement) };
  }

  /** The index of the first step that cannot be taken on a straight way, or -1. A system may add its own obstacles. */
  _firstBarredStep(from: Position, steps: Position[], { ignoreWalls }: Constraints): number {
    const start = this.getCenterPoint(from);
    const passage = { type: "move", level: from.level } as const;
    const walled = (to: Position): boolean =>
      wallsBetween(this.parent, start, this.getCenterPoint(to), passage).length > 0;
    return ignoreWalls || !walled(steps.at(-1) ?? from) ? -1 : steps.findIndex(walled);
  }

  override _hasWork(options: Data): boolean {
    return planFor(this.id, options).waypoints !== undefined;
  }

  /** On v14 a token that names no level is on its scene's first. */
  override reset(): void {
    const first = (this.parent as Scene | null)?.initialLevel;
    if (first) this._source.level ??= first.id;
    super.reset();
  }

  override _onWrite(action: string, _changed: Data, options: Data, userId: string): void {
    const movement = (options._movement as Record<string, Movement> | undefined)?.[this.id];
    if (action === "update" && movement) {
      Hooks.callAll("moveToken", this, movement, options, collections.User.get(userId));
    }
  }

  get baseActor(): Actor | null {
    return collections.Actor.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (this.#synthetic?.id !== base.id) {
      this.#synthetic = new CONFIG.Actor.documentClass(base._source, { parent: this, stored: true }) as Actor;
    }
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
    const origin = JSON.stringify(positionOf(this._source));
    await this.update({}, { ...options, movement: { [this.id]: { waypoints, method, autoRotate, constrainOptions } } });
    // True if the token moved at all, even if it was stopped short.
    return JSON.stringify(positionOf(this._source)) !== origin;
  }
}
