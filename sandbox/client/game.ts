import { WORLD_TYPES } from "../common/schema.ts";
import { canvas } from "./canvas/canvas.ts";
import { CONFIG } from "./core/config.ts";
import { i18n } from "./core/i18n.ts";
import { keybindings } from "./core/keybindings.ts";
import { modules } from "./core/modules.ts";
import { isPaused, togglePause } from "./core/pause.ts";
import { session } from "./core/session.ts";
import { settings } from "./core/settings.ts";
import { socket } from "./core/socket.ts";
import { strict } from "./core/strict.ts";
import { tooltip } from "./core/tooltip.ts";
import { tours } from "./core/tour.ts";
import { Actor } from "./documents/actor.ts";
import type { TokenDocument } from "./documents/token.ts";
import { collectionOf, collections, currentUser, onWritten, touches } from "./documents/world.ts";
import type { System } from "./systems/index.ts";

const COLLECTIONS = {
  users: "User",
  folders: "Folder",
  actors: "Actor",
  scenes: "Scene",
  combats: "Combat",
  cards: "Cards",
  journal: "JournalEntry",
  tables: "RollTable",
  macros: "Macro",
  messages: "ChatMessage",
} as const;

/** `user` and the collections are missing until `setup`. */
export const game = strict(
  "game",
  {
    ready: false,
    view: "game",
    i18n,
    keybindings,
    modules,
    settings,
    socket,
    tooltip,
    tours,
    togglePause,
    world: { id: "practice", title: "Practice table" },
    time: {
      // The server is on this machine, so the clocks agree.
      get serverTime() {
        return Date.now();
      },
    },
    get paused() {
      return isPaused();
    },
    get canvas() {
      return canvas;
    },
    get combat() {
      return collections.Combat.viewed;
    },
    get documentTypes() {
      return { Actor: Actor.TYPES, Cards: ["deck", "hand", "pile"] };
    },
  },
  ["dice3d", "user", ...Object.keys(COLLECTIONS)],
);

export function describeGame({ title }: System): void {
  const { generation, userId } = session;
  const version = `${generation}.0`;
  Object.assign(game, {
    userId,
    version,
    release: { generation, build: 0, version },
    system: { id: session.system, title, version: "1.0.0" },
  });
}

export function loadDocuments(): void {
  for (const type of WORLD_TYPES) {
    for (const source of session.world[type]) {
      collectionOf(null, type).set(source._id, new CONFIG[type].documentClass(source, { stored: true }));
    }
  }
  for (const [name, type] of Object.entries(COLLECTIONS)) Object.assign(game, { [name]: collections[type] });
  Object.assign(game, { user: currentUser() });
}

// What one document derives from another.
onWritten(({ type, action, items }, documents, userId) => {
  const [first] = documents;
  const worldActor = (type === "Actor" && !first?.parent) || (type === "ActiveEffect" && !first?.parent?.parent);
  if (worldActor) for (const scene of collections.Scene) for (const token of scene.tokens) token.resetActor();
  if (type !== "Token") return;
  if (touches(items, "delta")) for (const token of documents as TokenDocument[]) token.resetActor();
  for (const combat of collections.Combat) {
    const theirs = (): string[] =>
      combat.combatants
        .filter(({ tokenId, sceneId }) => sceneId === first?.parent?.id && items.some(({ _id }) => _id === tokenId))
        .map(({ id }) => id);
    if (action === "delete" && userId === session.userId) void combat.deleteEmbeddedDocuments("Combatant", theirs());
    else if (action === "update" && touches(items, "name", "texture")) {
      for (const id of theirs()) combat.combatants.get(id)?.reset();
    }
  }
});
