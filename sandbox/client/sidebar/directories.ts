import { type Data } from "../../common/data.ts";
import { type Markup, markup } from "../../common/html.ts";
import type { WorldType } from "../../common/schema.ts";
import { attachMenu, menuEntry } from "../applications/context-menu.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { datum } from "../applications/parts.ts";
import { dropToken } from "../canvas/gestures.ts";
import { CONFIG } from "../core/config.ts";
import { fetchJsonWithTimeout } from "../core/helpers.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { type Actor, actorTypes } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { collectionOf, collections, currentUser } from "../documents/world.ts";
import { choiceField, editOwnership, field } from "../sheets/fields.ts";
import { AbstractSidebarTab, textButton } from "./tab.ts";

abstract class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };
  abstract readonly documentName: WorldType;
  protected abstract readonly noun: string;

  protected entryOf(row: Element): Document | undefined {
    return collectionOf(null, this.documentName).get(datum(row, "entry-id"));
  }

  #rows(folder: Document | null): Markup[] {
    const folders = collections.Folder.filter(
      (child) => child.type === this.documentName && child.folder === folder,
    ).flatMap((child) => {
      const rows = this.#rows(child);
      if (rows.length === 0 && !currentUser().isGM) return [];
      return markup`<li class="directory-item folder" data-folder-id="${child.id}"><header class="folder-header"><i class="fa-solid fa-folder-open" inert></i> ${child.name}</header><ol class="subdirectory plain">${rows}</ol></li>`;
    });
    const entries = collectionOf(null, this.documentName).filter((entry) => entry.visible && entry.folder === folder);
    return [
      ...folders,
      ...entries.map(
        ({
          id,
          name,
          _source: { img },
        }) => markup`<li class="directory-item entry document" data-entry-id="${id}" draggable="true">
        ${img && markup`<img class="thumbnail" src="${img}" alt="">`}<button type="button" class="entry-name" data-action="activateEntry">${name}</button></li>`,
      ),
    ];
  }

  protected draw(): Record<string, Markup> {
    return {
      header: markup`<header class="directory-header"><div class="header-actions action-buttons flexrow">${currentUser().isGM && textButton("createEntry", "plus", `Create ${this.noun}`)}</div></header>`,
      directory: markup`<ol class="directory-list plain">${this.#rows(null)}</ol>`,
      footer: markup`<footer class="directory-footer action-buttons"></footer>`,
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    const { isGM } = currentUser();
    const menu = [
      menuEntry("Configure Ownership", "fa-solid fa-lock", (row) => editOwnership(this.entryOf(row) as Document), isGM),
      menuEntry(
        "Delete",
        "fa-solid fa-trash",
        async (row) =>
          (await DialogV2.confirm({
            window: { title: `Delete ${this.noun}` },
            content: markup`<p>Delete ${this.entryOf(row)?.name} for good?</p>`.text,
          })) && this.entryOf(row)?.delete(),
        isGM,
      ),
    ];
    if (this.documentName === "Actor") {
      menu.unshift(
        menuEntry("Place on the Map", "fa-solid fa-location-dot", (row) => dropToken(this.entryOf(row) as Actor), isGM),
      );
    }
    Hooks.callAll(`get${this.documentName}ContextOptions`, this, menu);
    attachMenu(this.element, ".entry", menu);
    this.element.addEventListener("dragstart", ({ dataTransfer, target }) =>
      dataTransfer?.setData(
        "text/plain",
        JSON.stringify({ type: this.documentName, uuid: this.entryOf(target as Element)?.uuid }),
      ),
    );
  }

  protected fields(): Markup[] {
    return [];
  }

  protected async creationData(form: Data): Promise<Data> {
    return { ...form, name: form.name || this.noun };
  }

  protected override async act(action: string, target: HTMLElement): Promise<unknown> {
    if (action === "activateEntry") return this.entryOf(target)?.sheet.render({ force: true });
    if (action !== "createEntry") return undefined;
    const content =
      markup`${field("Name", markup`<input type="text" name="name" placeholder="${this.noun}" autofocus>`)}${this.fields()}`
        .text;
    const form = await DialogV2.input({
      window: { title: `Create ${this.noun}` },
      content,
      ok: { label: `Create ${this.noun}` },
    });
    if (!form) return undefined;
    const [created] = await CONFIG[this.documentName].documentClass.createDocuments([
      await this.creationData(form as Data),
    ]);
    return created?.sheet.render({ force: true });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "actors", window: { title: "Actors", icon: "fa-solid fa-user" } };
  readonly documentName = "Actor";
  protected readonly noun = "Actor";

  protected override fields(): Markup[] {
    return [
      choiceField(
        "Type",
        "type",
        actorTypes.map((type) => [type, type]),
      ),
    ];
  }
}

export class CardsDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "cards", window: { title: "Card Stacks", icon: "fa-solid fa-layer-group" } };
  readonly documentName = "Cards";
  protected readonly noun = "Card Stack";

  protected override fields(): Markup[] {
    const presets = Object.entries(CONFIG.Cards.presets).map(([key, { label }]): [string, string] => [
      key,
      i18n.localize(label),
    ]);
    return [
      choiceField("Type", "type", [
        ["deck", "Deck"],
        ["hand", "Hand"],
        ["pile", "Pile"],
      ]),
      choiceField("Preset", "preset", [["", "None"], ...presets]),
    ];
  }

  protected override async creationData({ preset: key, ...form }: Data): Promise<Data> {
    const preset = CONFIG.Cards.presets[String(key)];
    if (!preset) return super.creationData(form);
    const data = await fetchJsonWithTimeout(preset.src);
    return { ...data, type: preset.type, name: form.name || data.name };
  }
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "journal", window: { title: "Journal", icon: "fa-solid fa-book-open" } };
  readonly documentName = "JournalEntry";
  protected readonly noun = "Journal Entry";
}
