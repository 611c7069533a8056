import { deepClone } from "../../common/data.ts";
import { applyOperation, type Operation } from "../../common/operation.ts";
import { DEFAULT_TOKEN } from "../../common/fields.ts";
import type { Source } from "../../common/schema.ts";
import { CONFIG } from "../core/config.ts";
import { session } from "../core/session.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { collections } from "./world.ts";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;
  declare readonly parent: Combat;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare actorId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  declare img: string;

  override reset(): void {
    super.reset();
    this.name ||= this.token?.name || collections.Actor.get(this.actorId)?.name || "Unknown Combatant";
    this.img ||= this.token?.texture.src ?? DEFAULT_TOKEN;
    // The encounter builds its groups after its combatants, so this reads the source.
    const groups = ((this.parent as Combat | null)?._source.groups ?? []) as Source[];
    const shared = groups.find(({ _id }) => _id === this._source.group)?.initiative;
    if (typeof shared === "number") this.initiative = shared;
  }

  get group(): Document | null {
    return this.parent.groups.get(this._source.group as string | null) ?? null;
  }

  get combat(): Combat {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return collections.Scene.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? collections.Actor.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return collections.User.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  /** Keeps the turn on the same combatant, or on the next one that is left, unless the caller names a turn. */
  static override _preOperation(operation: Operation, parent: Document | null): void {
    const combat = parent as Combat;
    if ("combatTurn" in operation.options || combat.turn === null || !combat.combatant) return;
    const source = deepClone({ ...combat._source, flags: {} });
    const items = operation.items.map((item, i) => ({ ...item, _id: item._id ?? `new${i}` }));
    applyOperation({ ...session.world, Combat: [source] }, { ...operation, items });
    const after = (new CONFIG.Combat.documentClass(source, { stored: true }) as Combat).turns.map(({ id }) => id);
    const next = combat.turns.slice(combat.turn).find(({ id }) => after.includes(id));
    operation.options.combatTurn = next ? after.indexOf(next.id) : 0;
  }
}
