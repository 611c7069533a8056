import type { Data } from "../../common/data.ts";
import { within } from "../core/clean-html.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { FormDataExtended } from "./form-data.ts";
import { fillFrame, type HeaderControl, makeMovable, place, type Position } from "./frame.ts";
import { BASE_OPTIONS, type FormOptions, mergeOptions, type Options, type RenderOptions } from "./options.ts";

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topmost = 100;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
  static DEFAULT_OPTIONS = BASE_OPTIONS;

  readonly options: Options;
  readonly position: Position;
  tabGroups: Record<string, string> = {};
  readonly #id: string;
  #element: HTMLElement | null = null;
  #state = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", String(this.options.uniqueId));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  protected _initializeApplicationOptions(options: Data): Options {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const defaults = chain.filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS")).map((type) => type.DEFAULT_OPTIONS);
    return [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastId) }) as Options;
  }

  get id(): string {
    return this.#id;
  }

  /** Null while closed, whatever the type says. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element?.closest("form") ?? this.#element?.querySelector("form.window-content") ?? null;
  }

  get window(): Record<"header" | "title" | "content" | "close", Element | null | undefined> {
    const find = (selector: string): Element | null | undefined => this.#element?.querySelector(selector);
    return {
      header: find(".window-header"),
      title: find(".window-title"),
      content: find(".window-content"),
      close: find("[data-action=close]"),
    };
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  get state(): number {
    return this.#state;
  }

  /** False during every render, too. */
  get rendered(): boolean {
    return this.#state === ApplicationV2.RENDER_STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  /** Renders and closes wait their turn, so awaiting one from inside another never ends. */
  #enqueue(job: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  render(options: boolean | RenderOptions = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = this.#element === null);
    if ((first && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = ApplicationV2.RENDER_STATES.RENDERING;
    const result = await this._renderHTML(context, options);
    if (first) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.hasFrame ? within(this.element, ".window-content") : this.element, options);
    if (first) this._insertElement(this.element);
    const title = options.window?.title ?? (first ? this.title : undefined);
    if (this.hasFrame && title !== undefined) within(this.element, ".window-title").textContent = title;
    // In Foundry the older window loses its element, and throws at its next render.
    if (first && instances.has(this.id)) reportError(new Error(`Two open windows have the id "${this.id}"`));
    instances.set(this.id, this);
    this.#state = ApplicationV2.RENDER_STATES.RENDERED;
    if (first || options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) void this.maximize().then(() => this.bringToFront());
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
  }

  #announce(event: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain()) {
      if (name) Hooks.callAll(event + name, this, ...args);
    }
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      this.#state = ApplicationV2.RENDER_STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
    });
  }

  setPosition(position: Partial<Position> = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) {
      place(this.#element, this.position);
      this._onPosition(this.position);
      this.dispatchEvent(new Event("position"));
    }
    return this.position;
  }

  bringToFront(): void {
    if (this.#element) this.#element.style.zIndex = String(++topmost);
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  changeTab(tab: string, group: string): void {
    for (const element of this.element.querySelectorAll<HTMLElement>(`[data-group="${group}"][data-tab]`)) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  async submit(): Promise<unknown> {
    const { form } = this;
    if (!form) {
      throw new Error(`The ${this.constructor.name} Application does not support a single top-level form element.`);
    }
    return this.options.form.handler?.call(this as never, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }

  protected async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = Object.assign(document.createElement(this.options.tag), {
      id: this.id,
      className: this.options.classes.join(" "),
    });
    if (!this.hasFrame) return element;
    element.classList.add("application");
    const controls = this._getHeaderControls().filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    fillFrame(element, this.options.window, controls);
    return element;
  }

  protected _attachFrameListeners(): void {
    const { element, form } = this;
    for (const type of ["click", "contextmenu"]) {
      element.addEventListener(type, (event) => this.#onClick(event as PointerEvent));
    }
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    if (!this.hasFrame) return;
    element.addEventListener("pointerdown", () => this.bringToFront(), true);
    within(element, ".window-title").addEventListener(
      "dblclick",
      () => void (this.minimized ? this.maximize() : this.minimize()),
    );
    makeMovable(element, (position) => this.setPosition(position));
  }

  #onClick(event: PointerEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    const given = this.options.actions[name];
    const { handler, buttons } = typeof given === "object" ? given : { handler: given, buttons: [0] };
    if (!buttons.includes(Math.max(0, event.button))) return;
    if (this.hasFrame) {
      within(this.element, ".controls-dropdown").classList.toggle(
        "expanded",
        name === "toggleControls" ? undefined : false,
      );
    }
    if (name === "close") void this.close();
    else if (name === "tab") this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "");
    else if (handler) handler.call(this as never, event, target);
    else this._onClickAction(event, target);
  }

  protected async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    await handler?.call(this as never, event, form, new FormDataExtended(form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  protected _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected _insertElement(element: HTMLElement): void {
    const old = document.getElementById(element.id);
    if (old) old.replaceWith(element);
    else document.body.append(element);
  }

  protected _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  protected _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }

  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it has no _renderHTML and _replaceHTML`);
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  protected _configureRenderOptions(_options: RenderOptions): void {}
  protected async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preClose(_options: Data): Promise<void> {}
  protected _onClose(_options: Data): void {}
  protected _onPosition(_position: Position): void {}
  protected _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}
}
