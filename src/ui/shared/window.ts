import { onGames } from "../../foundry/registry.ts";
import type { RunningGame } from "../../foundry/running-game.ts";
import { report, type TemplateContext } from "../../foundry/text.ts";
import { locale } from "../../wording/text.ts";
import { Typing } from "./typing.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type ClosingOptions = Partial<foundry.applications.api.ApplicationV2.ClosingOptions>;

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A checkbox's state, a number field's number (undefined while it is empty) or any other field's text. */
export function valueOf(field: Field): string | number | boolean | undefined {
  if ("checked" in field && field.type === "checkbox") return field.checked;
  if (field.type === "number") return field.value === "" ? undefined : Number(field.value);
  return field.value;
}

/** What a click on an element with `data-action` does, given that element's other `data-` attributes. */
export type Actions = Record<string, (data: DOMStringMap, target: HTMLElement) => unknown>;

/** What a change to a field does, by the field's `data-field`. */
export type Fields = Record<string, (field: Field) => unknown>;

export function isChecked(field: Field): boolean {
  return "checked" in field && field.checked;
}

/** Runs a handler after the event, and tells the user if it fails. */
export function run(handler: () => unknown): void {
  Promise.resolve().then(handler).catch(report);
}

/** Resolves just after the click that ends a press. */
function released(page: Document): Promise<void> {
  return new Promise((done) => {
    for (const type of ["pointerup", "pointercancel"]) {
      page.addEventListener(type, () => setTimeout(done), { once: true, capture: true });
    }
  });
}

/** The window that was last opened under each id, and the closing of those before it. */
const opened = new Map<string, { window: DominoesWindow; cleared: Promise<unknown> }>();

/** A window that redraws when a game changes, and keeps the keyboard's place when it does. */
export abstract class DominoesWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = { classes: ["dominoes"] };

  readonly #typing = new Typing();
  #stop: (() => void)[] = [];
  #due = false;
  /** The `data-focus` of what had the keyboard before a redraw: empty if it has none, null if it was elsewhere. */
  #focus: string | null = null;
  #byKeyboard = false;
  /** Resolves when the pointer is let go. A redraw in the middle of a click would swallow it. */
  #press?: Promise<void>;

  /** What the templates are given. */
  protected abstract context(): TemplateContext | Promise<TemplateContext>;

  protected readonly actions: Actions = {};

  protected readonly fields: Fields = {};

  /** For a window that checks every field first, or treats them all alike. */
  protected fieldChanged(field: Field): unknown {
    const name = field.dataset.field;
    return name && this.fields[name]?.(field);
  }

  /** The parts that a redraw needs to draw, if not all. */
  protected changedParts?(): string[];

  /** Whether a change to this game needs a redraw. */
  protected shows(_running: RunningGame): boolean {
    return true;
  }

  /** Called when the window opens. Each function returned is called when it closes. */
  protected watch(): (() => void)[] {
    return [];
  }

  /** With `focus` it also takes the keyboard, which Foundry's own use of Tab keeps from reaching a window. */
  show(focus = false): void {
    this.render({ force: true })
      .then(() => {
        if (focus) this.#refocus("", true);
      })
      .catch(report);
  }

  /** Two windows with one id break each other, so the newer takes the place of the older. */
  override async render(options?: boolean | { force?: boolean; parts?: string[] }): Promise<this> {
    const given = typeof options === "boolean" ? { force: options } : options;
    const before = opened.get(this.id);
    if (given?.force && before?.window !== this) {
      const cleared = Promise.resolve(before?.cleared).then(() => before?.window.close({ animate: false }));
      opened.set(this.id, { window: this, cleared });
    }
    await opened.get(this.id)?.cleared;
    return opened.get(this.id)?.window === this ? super.render(given) : this;
  }

  /** A window that is still waiting for its place closes after it has opened. */
  override async close(options?: ClosingOptions): Promise<this> {
    const latest = opened.get(this.id);
    if (latest?.window === this) await latest.cleared;
    return super.close(options);
  }

  /** Redraws once, however many changes arrive together. */
  redraw(): void {
    if (this.#due) return;
    this.#due = true;
    void Promise.resolve(this.#press).then(() => {
      this.#due = false;
      const parts = this.state > 0 ? this.changedParts?.() : undefined;
      if (!parts) this.render().catch(report);
      else if (parts.length) this.render({ parts }).catch(report);
    });
  }

  protected override async _prepareContext(): Promise<never> {
    // The game may move on while the first render waits for its templates, so the window listens from here.
    if (!this.#stop.length) this.#stop.push(onGames((running) => this.#gameChanged(running)));
    this.#noteFocus();
    return (await this.context()) as never;
  }

  #gameChanged(running: RunningGame | null): void {
    if (!running || this.shows(running)) this.redraw();
  }

  #noteFocus(): void {
    const focused = this.rendered ? this.element.ownerDocument.activeElement : null;
    this.#byKeyboard = !!focused?.matches(":focus-visible");
    this.#focus = null;
    if (focused && this.element.contains(focused)) this.#focus = focused.getAttribute("data-focus") ?? "";
  }

  protected override _replaceHTML(parts: unknown, content: HTMLElement, options: object): void {
    this.#typing.keptOver(content, () => super._replaceHTML(parts, content, options));
  }

  /** Foundry keeps some names for itself: `close`, `tab`, `toggleControls`, and from v14 `attach` and `detach`. */
  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const name = target.dataset.action;
    if (name && event.button <= 0) run(() => this.actions[name]?.(target.dataset, target));
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.lang = locale();
    this.#typing.watch(this.element);
    this.element.addEventListener("pointerdown", (event) => {
      const button = (event.target as Element).closest("button, label");
      if (button) this.#press = released(button.ownerDocument);
    });
    this.element.addEventListener("change", (event) => {
      const field = event.target as Field;
      run(() => this.fieldChanged(field));
    });
    // Foundry's keybindings take these keys from any button that is not in a form.
    this.element.addEventListener("keydown", (event) => {
      if (/^(Tab|Enter| |Arrow)/.test(event.key)) event.stopPropagation();
      // A held key would go on to press whichever button takes this one's place.
      if (event.repeat && (event.target as Element).matches("button:not([data-repeat])") && event.key === "Enter") {
        event.preventDefault();
      }
    });
    this.#stop.push(...this.watch());
  }

  /** Foundry gives the focus back to a field with a name. Buttons have `data-focus`, or `data-focus-first` gets it. */
  protected override async _onRender(): Promise<void> {
    const active = this.element.ownerDocument.activeElement;
    const lost = active === this.element || !this.element.contains(active);
    if (this.#focus !== null && lost) this.#refocus(this.#focus, this.#byKeyboard);
  }

  /** With `wait`, the window itself holds the focus while there is nothing to press, until the user's next go. */
  #refocus(name: string, wait: boolean): void {
    const { element } = this;
    const find = (selector: string): HTMLElement | null => element.querySelector(`${selector}:not(:disabled)`);
    if (wait) element.tabIndex = -1;
    const next = find(`[data-focus="${CSS.escape(name)}"]`) ?? find("[data-focus-first]");
    if (next) next.focus({ preventScroll: true });
    else if (wait) element.focus({ preventScroll: true });
  }

  protected override _onClose(): void {
    for (const stop of this.#stop.splice(0)) stop();
  }
}
