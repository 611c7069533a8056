import { type Markup, markup } from "../../common/html.ts";
import type { FormDataExtended } from "../applications/form-data.ts";
import { datum, Panel } from "../applications/parts.ts";
import { i18n } from "../core/i18n.ts";
import { bindingsOf, describeBinding, keybindings, modifiersOf } from "../core/keybindings.ts";
import { type SettingConfig, settings } from "../core/settings.ts";
import { tours } from "../core/tour.ts";
import { currentUser } from "../documents/world.ts";
import { textButton } from "../sidebar/tab.ts";
import { choiceField, field } from "./fields.ts";

const localize = (key = ""): string => i18n.localize(key);

function inputAttributes({ type, range }: SettingConfig, value: unknown): Markup {
  if (type === Boolean) return markup`type="checkbox" ${Boolean(value) && "checked"}`;
  if (type !== Number) return markup`type="text" value="${value}"`;
  const limits = range ? markup`min="${range.min}" max="${range.max}" step="${range.step}"` : markup`step="any"`;
  return markup`type="number" value="${value}" ${limits}`;
}

function settingRow(config: SettingConfig): Markup {
  const { namespace, key, name, hint, choices } = config;
  const id = `${namespace}.${key}`;
  const value = settings.get(namespace, key);
  if (choices) {
    return choiceField(
      localize(name),
      id,
      Object.entries(choices).map(([choice, label]) => [choice, localize(label)]),
      value,
      localize(hint),
    );
  }
  return field(localize(name), markup`<input name="${id}" ${inputAttributes(config, value)}>`, localize(hint));
}

function buttonRow(label: string, id: string, button: Markup, hint: string): Markup {
  return markup`<div class="form-group" data-id="${id}"><span class="label">${label}</span><div class="form-fields">${button}</div>${hint && markup`<p class="hint">${hint}</p>`}</div>`;
}

export class SettingsConfig extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    position: { width: 620 },
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    form: {
      closeOnSubmit: true,
      handler: (_event: Event, _form: HTMLFormElement, data: FormDataExtended) => save(data),
    },
  };

  protected draw(): Record<string, Markup> {
    const { isGM } = currentUser();
    const menus = [...settings.menus]
      .filter(([, menu]) => isGM || !menu.restricted)
      .map(([id, { name, label, icon, hint }]) =>
        buttonRow(
          localize(name),
          id,
          markup`<button type="button" data-action="openSubmenu" data-key="${id}"><i class="${icon}" inert></i><span>${localize(label)}</span></button>`,
          localize(hint),
        ),
      );
    const shown = [...settings.settings.values()].filter(({ config, scope }) => config && (isGM || scope !== "world"));
    const rows = (own: boolean): Markup[] =>
      shown.filter(({ namespace }) => ["core", "table"].includes(namespace) === own).map(settingRow);
    return {
      main: markup`<div class="standard-form scrollable"><fieldset><legend>Module</legend>${menus}${rows(false)}</fieldset><fieldset><legend>Table</legend>${rows(true)}</fieldset></div>`,
      footer: markup`<footer class="form-footer"><button type="submit"><i class="fa-solid fa-floppy-disk" inert></i>Save Changes</button></footer>`,
    };
  }

  protected override act(_action: string, target: HTMLElement): unknown {
    const menu = settings.menus.get(datum(target, "id"));
    return menu && new menu.type().render({ force: true });
  }
}

async function save({ object }: FormDataExtended): Promise<void> {
  let reload = false;
  for (const [id, { namespace, key, type, requiresReload = false }] of settings.settings) {
    const value = type === Number ? Number(object[id]) : object[id];
    if (!(id in object) || value === settings.get(namespace, key)) continue;
    await settings.set(namespace, key, value);
    reload ||= requiresReload;
  }
  if (reload) location.reload();
}

export class ControlsConfig extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "controls-config",
    position: { width: 560 },
    window: { title: "Controls", icon: "fa-solid fa-keyboard" },
  };

  protected draw(): Record<string, Markup> {
    const rows = [...keybindings.actions]
      .filter(([, { restricted, editable }]) => editable && (!restricted || currentUser().isGM))
      .map(([id, { name, hint }]) =>
        buttonRow(
          localize(name),
          id,
          markup`<button type="button" data-action="editBinding" id="binding-${id}">${bindingsOf(id).map(describeBinding).join(", ") || "Not set"}</button>`,
          localize(hint),
        ),
      );
    return {
      main: markup`<div class="standard-form scrollable"><p class="hint">Click a key to change it.</p>${rows}</div>`,
    };
  }

  protected override act(_action: string, target: HTMLElement): void {
    const [namespace = "", ...action] = datum(target, "id").split(".");
    target.textContent = "Press a key…";
    target.onkeydown = async (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
      if (event.key !== "Escape") {
        await keybindings.set(namespace, action.join("."), [{ key: event.code, modifiers: modifiersOf(event) }]);
      }
      await this.render();
    };
  }
}

export class ToursManagement extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "tours-management",
    position: { width: 520 },
    window: { title: "Tours", icon: "fa-solid fa-person-hiking" },
  };

  protected draw(): Record<string, Markup> {
    const rows = tours
      .filter(({ config }) => config.display && (!config.restricted || currentUser().isGM))
      .map((tour) =>
        buttonRow(tour.title, tour.key, textButton("play", "play", "Start Tour"), localize(tour.config.description)),
      );
    return {
      main: markup`<div class="standard-form scrollable">${rows.length > 0 ? rows : markup`<p class="hint">There are no tours.</p>`}</div>`,
    };
  }

  protected override async act(_action: string, target: HTMLElement): Promise<void> {
    await this.close();
    await tours.get(datum(target, "id"))?.start();
  }
}
