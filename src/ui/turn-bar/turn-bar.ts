import { isDragging } from "../../foundry/encounter/map.ts";
import type { RunningGame } from "../../foundry/running-game.ts";
import { templatePath, type TemplateContext } from "../../foundry/text.ts";
import { BarKeys } from "../secrets/bar-keys.ts";
import { DominoesWindow, run } from "../shared/window.ts";
import { dock } from "./dock.ts";
import { DrawnParts, type RenderedParts } from "./drawn-parts.ts";

/** How one side stands. */
export interface Standing {
  name: string;
  color: string;
  /** A few characters, such as "9/12". */
  value: string;
  /** The same in words, for the tooltip and screen readers. */
  label: string;
  /** A few words more, such as how near it is to breaking. */
  note?: { text: string; urgent: boolean };
  /** It is the first of another kind, and begins a line. */
  apart?: boolean;
}

/** The button that opens a drawer. With an `icon` (Font Awesome classes), the label is its tooltip. */
export interface Drawer {
  id: string;
  label: string;
  icon?: string;
  /** It takes the keyboard when the game's own buttons offer nothing with `data-focus-first`. */
  first?: boolean;
}

/** What the frame shows. A game adds what its own two templates need. All texts are translated. */
export interface BarContext {
  /** Such as "Turn 2 of 6". */
  round: string;
  headline: string;
  why: string;
  /** Of the side whose go it is. */
  color?: string;
  standings: Standing[];
  /** Shown until its button, which calls the action `briefed`, puts it away. */
  briefing?: string | null;
  /** Those on offer now. An open drawer that is no longer among them shuts. */
  drawers: Drawer[];
  undo: { label: string; entry: number | null; enabled: boolean };
}

type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/**
 * A bar's `PARTS`, from a game's two templates. The root of `actions` has the class `dominoes-bar-actions`, and that
 * of `drawer` the class `dominoes-drawer`. Both are given `drawer`, the id of the open drawer or null.
 */
export function barParts(templates: { actions: string; drawer: string; partials?: string[] }): Parts {
  const shared = ["setup/again", "setup/save-button", "secrets/file-buttons"].map(templatePath);
  const partials = [...(templates.partials ?? []), ...shared];
  return {
    keys: { template: templatePath("secrets/notice"), scrollable: [".dominoes-locked"] },
    briefing: { template: templatePath("turn-bar/briefing") },
    prompt: { template: templatePath("turn-bar/prompt") },
    actions: { template: templates.actions, templates: partials },
    tools: { template: templatePath("turn-bar/tools") },
    drawer: { template: templates.drawer, templates: partials, scrollable: [""] },
  };
}

/** Two lines at the foot of the map: whose go it is and why, and the likely actions. All else is in drawers. */
export abstract class TurnBar extends DominoesWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    tag: "section",
    classes: ["dominoes-bar"],
    window: { frame: false, positioned: false },
  };

  #drawer: string | null = null;
  /** A drawer has just been opened, and is to take the keyboard. */
  #entering = false;
  readonly #drawn = new DrawnParts();
  readonly #keys = new BarKeys(
    () => this.running,
    () => this.redraw(),
  );

  /** The game that `barContext` last drew. */
  protected abstract readonly running: RunningGame;

  /** Its undo button calls the action `undo`, with the `entry` that it names. */
  protected abstract barContext(): BarContext | Promise<BarContext>;

  /** The id of the open drawer. */
  protected get drawer(): string | null {
    return this.#drawer;
  }

  openDrawer(id: string): void {
    this.#drawer = id;
    this.#entering = true;
    super.redraw();
  }

  /** The keyboard goes back to the drawer's button, if it was in the drawer. */
  shutDrawer(): void {
    if (this.#drawer === null) return;
    const button = this.#find('[data-action="drawer"][aria-expanded="true"]');
    if (this.#find(".dominoes-drawer:focus-within")) button?.focus();
    this.#drawer = null;
    super.redraw();
  }

  /** Shuts a drawer that has done its job. The keyboard goes on to the bar's first action. */
  protected leaveDrawer(): void {
    if (this.#find(".dominoes-drawer:focus-within")) this.element.focus();
    this.shutDrawer();
  }

  protected async context(): Promise<TemplateContext> {
    const context = await this.barContext();
    if (!context.drawers.some(({ id }) => id === this.#drawer)) this.#drawer = null;
    const drawers = context.drawers.map((each) => ({ ...each, open: each.id === this.#drawer }));
    return { ...context, drawers, drawer: this.#drawer, keys: this.#keys.context() };
  }

  protected override watch(): (() => void)[] {
    const { element } = this;
    const page = element.ownerDocument;
    const dismiss = (event: KeyboardEvent): void => this.#dismiss(event);
    element.tabIndex = -1;
    element.setAttribute("aria-label", this.title);
    page.addEventListener("keydown", dismiss, { capture: true });
    return [dock(element), () => page.removeEventListener("keydown", dismiss, { capture: true })];
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button > 0) return;
    const { action, drawer } = target.dataset;
    const ofKeys = action && this.#keys.actions[action];
    if (ofKeys) run(() => ofKeys(target.dataset, target));
    else if (action === "hide") void this.close({ animate: false });
    else if (action !== "drawer" || !drawer) super._onClickAction(event, target);
    else if (target.ariaExpanded === "true") this.shutDrawer();
    else this.openDrawer(drawer);
  }

  protected override _replaceHTML(parts: RenderedParts, content: HTMLElement, options: object): void {
    super._replaceHTML(this.#drawn.changedAmong(parts), content, options);
  }

  protected override async _onRender(): Promise<void> {
    await super._onRender();
    const drawer = this.#find(".dominoes-drawer");
    drawer?.toggleAttribute("hidden", this.#drawer === null);
    if (!this.#entering || !drawer?.childElementCount) return;
    this.#entering = false;
    drawer.querySelector<HTMLElement>("[data-focus-first]:not(:disabled)")?.focus({ preventScroll: true });
  }

  protected override _onClose(): void {
    super._onClose();
    this.#drawn.forget();
    this.#drawer = null;
  }

  #find(selector: string): HTMLElement | null {
    return this.state > 0 ? this.element.querySelector(selector) : null;
  }

  /** Escape shuts an open drawer and nothing else, unless it is meant for a drag or for another window. */
  #dismiss(event: KeyboardEvent): void {
    if (event.key !== "Escape" || this.#drawer === null || isDragging()) return;
    if ((event.target as Element).closest(".application, dialog")) return;
    event.stopPropagation();
    this.shutDrawer();
  }
}
