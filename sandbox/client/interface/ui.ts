import { markup } from "../../common/html.ts";
import { instances } from "../applications/application.ts";
import { closeMenu } from "../applications/context-menu.ts";
import { canvas, sceneListeners, showPing } from "../canvas/canvas.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { keybindings } from "../core/keybindings.ts";
import { notifications } from "../core/notifications.ts";
import { pauseListeners } from "../core/pause.ts";
import { onMessage, session } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import { Tour } from "../core/tour.ts";
import { collections, onWritten, touches, viewing } from "../documents/world.ts";
import { ChatLog } from "../sidebar/chat-log.ts";
import { ActorDirectory, CardsDirectory, JournalDirectory } from "../sidebar/directories.ts";
import { Settings } from "../sidebar/settings-tab.ts";
import { Sidebar } from "../sidebar/sidebar.ts";
import { controls } from "./scene-controls.ts";
import { Players, TableBar } from "./table-bar.ts";

/** The applications are missing until after `setup`. */
export const ui = strict("ui", { notifications }, [
  "chat",
  "combat",
  "actors",
  "cards",
  "journal",
  "settings",
  "sidebar",
  "controls",
  "players",
]);

export function layOut(): void {
  document.body.innerHTML = markup`<canvas id="board"></canvas><div id="hud"></div>
    <div id="interface">
      <section id="ui-left"><aside id="scene-controls"></aside><aside id="players"></aside></section>
      <section id="ui-middle"><div id="ui-top"><header id="table-bar"></header></div><div id="ui-bottom"></div></section>
      <section id="ui-right"><ol id="chat-notifications" class="chat-log plain themed theme-light"></ol>
        <aside id="sidebar" aria-label="Sidebar"><nav id="sidebar-tabs" aria-label="Sidebar tabs"></nav><div id="sidebar-content"></div></aside></section>
    </div>
    <div aria-live="polite"><ol id="notifications" class="plain"></ol></div><aside id="tooltip" class="themed theme-dark" aria-hidden="true"></aside>
    <p id="lost-connection">The table's server has gone. This page reloads when it is back.</p>`.text;
}

export function registerDismissKey(): void {
  keybindings.register("core", "dismiss", {
    name: "Dismiss",
    uneditable: [{ key: "Escape" }],
    precedence: 2,
    onDown() {
      if (closeMenu()) return true;
      const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
      if (Tour.activeTour) Tour.activeTour.exit();
      else if (windows.length > 0) for (const window of windows) void window.close();
      else canvas.tokens?.releaseAll();
      return true;
    },
  });
}

export async function startInterface(): Promise<void> {
  const tabs = {
    chat: new ChatLog(),
    combat: new CONFIG.ui.combat(),
    actors: new ActorDirectory(),
    cards: new CardsDirectory(),
    journal: new JournalDirectory(),
    settings: new Settings(),
  };
  const [sidebar, bar, players] = [new Sidebar(Object.values(tabs)), new TableBar(), new Players()];
  Object.assign(ui, tabs, { sidebar, controls, players });
  await Promise.all([sidebar.render(), ...[controls, bar, players].map((panel) => panel.render({ force: true }))]);

  sceneListeners.push(() => [bar, tabs.combat].forEach((panel) => panel.refresh()));
  pauseListeners.push(() => bar.refresh());
  onWritten(({ type, action, items, options }, documents) => {
    if (type === "Combat" && action !== "delete") {
      viewing.combatId = items.findLast(({ active }) => active)?._id ?? viewing.combatId;
    }
    if (options.render === false) return;
    if (type === "Combat" && action === "update") tabs.combat.followUpdate(items);
    else if (
      ["Combat", "Combatant", "CombatantGroup", "ActiveEffect"].includes(type) ||
      (type === "Token" && touches(items, "name", "texture"))
    ) {
      tabs.combat.refresh();
    }
    if (type === "Scene") bar.refresh();
    for (const tab of [tabs.actors, tabs.cards, tabs.journal]) {
      if (type === "Folder" || (type === tab.documentName && !documents[0]?.parent)) tab.refresh();
    }
  });
  onMessage("presence", ({ userId, active }) => {
    session.active = [...session.active.filter((id) => id !== userId), ...(active ? [userId] : [])];
    players.refresh();
    Hooks.callAll("userConnected", collections.User.get(userId), active);
  });
  onMessage("activity", ({ userId, activity: { scene, targets, ping } }) => {
    const user = collections.User.get(userId);
    if (!user) return;
    if (scene !== undefined) user.viewedScene = scene;
    if (targets) canvas.tokens?.showTargets(user, targets);
    if (ping && scene === canvas.id) void showPing(ping, user.color.css);
  });
}
