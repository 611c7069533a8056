import type { Token } from "../canvas/token.ts";
import { Color } from "../core/color.ts";
import { session } from "../core/session.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { collections } from "./world.ts";

const PLAYER_PERMISSIONS = [
  "MACRO_SCRIPT",
  "MESSAGE_WHISPER",
  "PING_CANVAS",
  "QUERY_USER",
  "TOKEN_CONFIGURE",
  "WALL_DOORS",
];

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map((token) => token.id);
  }
}

export class User extends Document {
  static override documentName = "User" as const;
  declare role: number;
  readonly targets = new UserTargets();
  viewedScene: string | null = null;

  get color(): Color {
    return Color.from(String(this._source.color));
  }

  get character(): Actor | null {
    return collections.Actor.get(this._source.character as string | null) ?? null;
  }

  get active(): boolean {
    return session.active.includes(this.id);
  }

  get isGM(): boolean {
    return this.role >= 3;
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  get isActiveGM(): boolean {
    return this === collections.User.activeGM;
  }

  can(permission: string): boolean {
    return this.isGM || PLAYER_PERMISSIONS.includes(permission);
  }
}
