import { type Markup, markup } from "../../common/html.ts";
import { session } from "../core/session.ts";
import { ControlsConfig, SettingsConfig, ToursManagement } from "../sheets/settings.ts";
import { AbstractSidebarTab, textButton } from "./tab.ts";

const WINDOWS = { configure: SettingsConfig, controls: ControlsConfig, tours: ToursManagement };

export class Settings extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS = { id: "settings", window: { title: "Game Settings", icon: "fa-solid fa-gears" } };

  protected draw(): Record<string, Markup> {
    const { generation, system, manifest, moduleActive } = session;
    return {
      settings: markup`<div class="settings-body">
        <section class="info"><h2>Practice table</h2>
          <p>This is not Foundry Virtual Tabletop. It is a small stand-in that runs the module unchanged, so that you can try the games.</p>
          <dl><dt>Imitates</dt><dd>Version ${generation}</dd><dt>Game system</dt><dd>${system}</dd><dt>${manifest.title}</dt><dd>${moduleActive ? manifest.version : "off"}</dd></dl></section>
        <section class="settings flexcol">${textButton("configure", "gears", "Configure Settings")}${textButton("controls", "keyboard", "Configure Controls")}${textButton("tours", "person-hiking", "Tour Management")}</section>
        <section class="info"><h2>On the map</h2><dl>
          <dt>Select</dt><dd>Click, or drag a box</dd><dt>Move</dt><dd>Drag, or arrow keys</dd><dt>Turn</dt><dd>Shift + wheel</dd><dt>Target</dt><dd>Hover and press T</dd>
          <dt>Token menu</dt><dd>Right-click</dd><dt>Pan and zoom</dt><dd>Right-drag, wheel</dd></dl></section></div>`,
    };
  }

  protected override act(action: string): unknown {
    return action in WINDOWS && new WINDOWS[action as keyof typeof WINDOWS]().render({ force: true });
  }
}
