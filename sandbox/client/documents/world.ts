import type { Operation } from "../../common/operation.ts";
import type { Source, WorldType } from "../../common/schema.ts";
import { Collection } from "../core/collection.ts";
import { session } from "../core/session.ts";
import type { Actor } from "./actor.ts";
import type { Cards } from "./cards.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import type { Folder, JournalEntry, Macro, RollTable, Setting } from "./plain.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** What this tab is looking at. */
export const viewing = {
  sceneId: null as string | null,
  levelId: undefined as string | undefined,
  combatId: null as string | null,
};

class Users extends Collection<User> {
  get current(): User {
    return currentUser();
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

class Scenes extends Collection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(viewing.sceneId);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class Combats extends Collection<Combat> {
  /** The encounters of the current scene, and those of none. */
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === collections.Scene.current);
  }

  get active(): Combat | undefined {
    return this.combats.findLast((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.combats.find(({ id }) => id === viewing.combatId) ?? this.active ?? this.combats[0] ?? null;
  }
}

export const collections = {
  Setting: new Collection<Setting>(),
  User: new Users(),
  Folder: new Collection<Folder>(),
  Actor: new Collection<Actor>(),
  Scene: new Scenes(),
  Combat: new Combats(),
  Cards: new Collection<Cards>(),
  JournalEntry: new Collection<JournalEntry>(),
  RollTable: new Collection<RollTable>(),
  Macro: new Collection<Macro>(),
  ChatMessage: new Collection<ChatMessage>(),
};

export function currentUser(): User {
  return collections.User.get(session.userId, { strict: true }) as User;
}

export function collectionOf(parent: Document | null, type: string): Collection<Document> {
  return parent ? parent.getEmbeddedCollection(type) : collections[type as WorldType];
}

export function documentIn(parent: Document | null, type: string, id: string | undefined): Document | null {
  if (parent?.documentName === "Token") return (parent as TokenDocument).actor;
  return (parent || type in collections ? collectionOf(parent, type).get(id) : null) ?? null;
}

export function fromUuidSync(uuid: string | null | undefined): Document | null {
  const parts = uuid?.split(".") ?? [];
  let found: Document | null = null;
  for (let i = 0; i < parts.length; i += 2) {
    found = documentIn(found, parts[i] ?? "", parts[i + 1]);
    if (!found) return null;
  }
  return found;
}

type WriteListener = (operation: Operation, documents: Document[], userId: string) => void;

export const writeListeners: WriteListener[] = [];

/** The table's own screens follow the world through this, and leave the hooks to modules. */
export function onWritten(listener: WriteListener): void {
  writeListeners.push(listener);
}

export function touches(items: Source[], ...keys: string[]): boolean {
  return items.some((item) => keys.some((key) => key in item));
}
