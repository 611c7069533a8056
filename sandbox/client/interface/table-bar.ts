import { getProperty } from "../../common/data.ts";
import { escapeHTML, type Markup, markup } from "../../common/html.ts";
import { datum, Panel } from "../applications/parts.ts";
import { modules } from "../core/modules.ts";
import { notifications } from "../core/notifications.ts";
import { isPaused, togglePause } from "../core/pause.ts";
import { session } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { collections, currentUser } from "../documents/world.ts";
import { iconButton } from "../sidebar/tab.ts";

const EXAMPLES = { skirmish: "Skirmish", synergy: "Synergy", orders: "Orders" };

function theme(): string {
  return String(getProperty(settings.get("core", "uiConfig"), "colorScheme.applications"));
}

export function applyTheme(): void {
  for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme());
}

/** A game's example, or for "scenarios" the module's gallery. */
export async function loadExample(name: string): Promise<void> {
  const call = name === "scenarios" ? "showScenarios" : "loadExample";
  const load = getProperty(modules.get(session.manifest.id), `api.${call}`);
  if (typeof load === "function") await load(name);
  else notifications.warn(`${escapeHTML(session.manifest.title)} offers no examples.`);
}

/** What the practice table has that Foundry does not, and its scene navigation. */
export class TableBar extends Panel {
  static override DEFAULT_OPTIONS = { id: "table-bar", tag: "header", window: { frame: false, positioned: false } };

  protected draw(): Record<string, Markup> {
    const { isGM } = currentUser();
    const examples = Object.entries(EXAMPLES).map(
      ([name, label]) =>
        markup`<button type="button" data-action="example" data-example="${name}" aria-label="Load the ${label} example">${label}</button>`,
    );
    const scenes = collections.Scene.filter(
      (scene) => scene.active || scene.isView || (scene.navigation && scene.visible),
    ).map(
      (scene) =>
        markup`<button type="button" class="scene" data-action="viewScene" data-scene-id="${scene.id}" aria-pressed="${String(scene.isView)}">${scene.name}${scene.active && markup`<i class="fa-solid fa-bullseye" inert></i>`}</button>`,
    );
    const { viewed } = collections.Scene;
    const pause = isPaused()
      ? iconButton("pause", "play", "Resume the game")
      : iconButton("pause", "pause", "Pause the game");
    return {
      bar: markup`<div class="bar"><img src="icons/table.svg" alt=""><p><strong>Practice table</strong><span>This is not Foundry</span></p>
        ${isGM && markup`<button type="button" data-action="example" data-example="scenarios" aria-label="Show the scenarios">Scenarios</button><span class="label">Examples</span>${examples}`}
        ${isGM && pause}
        ${iconButton("theme", "circle-half-stroke", "Switch between light and dark")}
        <a class="inline-control icon fa-solid fa-chair" href="join" data-tooltip aria-label="Change seat"></a></div>`,
      hint: markup`<p class="empty-table">${!viewed && (isGM ? "The table is empty. Pick a scenario or an example above." : "The table is empty. The Gamemaster has not set out a game yet.")}</p>`,
      pause: markup`<p id="pause" aria-live="polite">${isPaused() && "Game paused"}</p>`,
      scenes: markup`<nav id="scene-navigation" aria-label="Scenes">${scenes}${isGM && viewed && !viewed.active && iconButton("activateScene", "bullseye", "Bring everyone to this scene")}</nav>`,
    };
  }

  protected override act(action: string, target: HTMLElement): unknown {
    const other = theme() === "dark" ? "light" : "dark";
    if (action === "theme") {
      return settings.set("core", "uiConfig", { colorScheme: { applications: other, interface: other } });
    }
    if (action === "pause") return togglePause(!isPaused(), { broadcast: true });
    if (action === "example") return loadExample(datum(target, "example"));
    return action === "viewScene"
      ? collections.Scene.get(datum(target, "scene-id"))?.view()
      : collections.Scene.viewed?.activate();
  }
}

export class Players extends Panel {
  static override DEFAULT_OPTIONS = { id: "players", tag: "aside", window: { frame: false, positioned: false } };

  protected draw(): Record<string, Markup> {
    const rows = collections.User.filter(({ active }) => active).map(
      ({ id, name, color, isSelf }) =>
        markup`<li class="player" data-user-id="${id}" style="--user-color: ${color.css}">${name}${isSelf && " (you)"}</li>`,
    );
    return {
      list: markup`<div><ol class="plain">${rows}</ol><a href="join" target="_blank">Open another seat</a></div>`,
    };
  }
}
