import type { Data } from "../../common/data.ts";
import { Markup, markup } from "../../common/html.ts";
import { cleanHTML, elementOf } from "../core/clean-html.ts";
import { i18n } from "../core/i18n.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLDivElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    window: { minimizable: false },
  };

  /** Gives the callback's result, else the button's action, or null if the dialog is dismissed. */
  static wait({ rejectClose, close, render, ...config }: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog: DialogV2 = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) =>
        rejectClose
          ? reject(new Error("Dialog was dismissed without pressing a button."))
          : resolve(close?.(event, dialog) ?? null),
      );
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const pair = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...pair, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    return this.wait({
      position: { width: 400 },
      ...config,
      buttons: [{ action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok }, ...buttons],
    });
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    return this.prompt({
      ...config,
      ok: { callback: (_event, button) => new FormDataExtended(button.form as HTMLFormElement).object, ...ok },
    });
  }

  get #config(): DialogConfig {
    return this.options;
  }

  /** A string is cleaned. A div is not, but only its markup is kept. */
  protected override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.#config;
    if (buttons.length === 0) throw new Error("You must define at least one entry in config.buttons");
    if (typeof content !== "string" && (content.localName !== "div" || content.attributes.length > 0)) {
      throw new Error("config.content must be a <div> with no attributes");
    }
    const form = elementOf(markup`<form class="dialog-form standard-form" autocomplete="off">
      <div class="dialog-content standard-form">${new Markup(typeof content === "string" ? cleanHTML(content) : content.innerHTML)}</div>
      <footer class="form-footer">${buttons.map(
        (
          button,
        ) => markup`<button type="${button.type ?? "submit"}" data-action="${button.action}" class="${button.class}" ${button.default && "autofocus"}>
          ${button.icon && markup`<i class="${button.icon}" inert></i>`}<span>${i18n.localize(button.label)}</span></button>`,
      )}</footer></form>`);
    form.addEventListener("submit", (event) => void this.#press(event, event.submitter as HTMLButtonElement));
    return form;
  }

  protected override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  protected override async _onFirstRender(): Promise<void> {
    const element = this.element as HTMLDialogElement;
    if (this.#config.modal) element.showModal();
    else element.show();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (target.matches(".form-footer button[type=button]")) void this.#press(event, target as HTMLButtonElement);
  }

  async #press(event: Event, target: HTMLButtonElement): Promise<void> {
    event.preventDefault();
    const button = this.#config.buttons?.find(({ action }) => action === target.dataset.action);
    await this.#config.submit?.((await button?.callback?.(event, target, this)) ?? button?.action, this);
    await this.close();
  }
}
