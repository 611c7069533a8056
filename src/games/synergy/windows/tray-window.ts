import type { RunningGame } from "../../../foundry/running-game.ts";
import { report, templatePath } from "../../../foundry/text.ts";
import { DominoesWindow, isChecked, type Actions, type Field, type Fields } from "../../../ui/shared/window.ts";
import { runningEvening } from "../documents/evening.ts";
import { ACTIONS, stepStakes, type ActionName } from "./actions.ts";
import { Camera } from "./camera.ts";
import { Choices } from "./choices.ts";
import { openCall } from "./open-call.ts";
import { openRules } from "./open-rules.ts";
import { dragTile, markRemoval } from "./pointing.ts";
import { TRAY_PARTS, trayContext, type TrayContext } from "./tray-context.ts";
import { placeOf, rememberPlace, traySize, type TraySize } from "./tray-size.ts";

export class TrayWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-tray",
    classes: ["dominoes-tray"],
    window: { title: "DOMINOES.games.synergy.name", icon: "fa-solid fa-link", resizable: true },
  };

  static override PARTS = Object.fromEntries(
    TRAY_PARTS.map((part) => [part, { template: templatePath(`synergy/${part}`), scrollable: [""] }]),
  );

  readonly choices = new Choices();
  #camera?: Camera;
  /** The size that the frame has. */
  #size?: TraySize;
  /** What each part was last drawn from, and the tiles that were on the board then. */
  #drawn: Record<string, string> = {};
  #bones?: Set<string | undefined>;

  protected override readonly actions: Actions = {
    ...Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, (data) => this.act(name as ActionName, data)])),
    rules: openRules,
    call: openCall,
    resize: async () => {
      await game.settings.set("dominoes", "synergyCompact", traySize() !== "compact");
      this.redraw();
    },
    stakes: ({ by }) => {
      const evening = runningEvening();
      return evening && stepStakes(evening, Number(by));
    },
    zoom: ({ factor }) => (factor ? this.#camera?.zoom(Number(factor)) : this.#camera?.fit()),
  };

  protected override readonly fields: Fields = {
    formula: () => this.choices.remember(),
    label: () => this.choices.remember(),
    carry: (field) => this.choices.remember({ carry: isChecked(field) }),
    rollTable: ({ value }) => {
      this.choices.rollTable = value || undefined;
    },
  };

  /** What each keystroke does, so that the totals follow the typing. */
  readonly #typedFields: Fields = {
    formula: ({ value }) => {
      this.choices.memory.formula = value;
    },
    label: ({ value }) => {
      this.choices.memory.label = value;
    },
    complication: ({ value }) => {
      this.choices.complication = value;
    },
  };

  /** `rendered` is false during each redraw. */
  get isOpen(): boolean {
    return this.state > 0;
  }

  /** One thing at a time: until a command is answered, the buttons are those of the game before it. */
  async act(name: ActionName, data: DOMStringMap = {}): Promise<void> {
    const evening = runningEvening();
    const { element } = this;
    if (!evening || element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await ACTIONS[name](evening, this.choices, data);
    } finally {
      element.ariaBusy = null;
    }
    if (!this.isOpen) return;
    this.#fillFields();
    this.#mark();
    // A redraw waits for the pointer to be let go, but a tile that is being dragged needs its lit ends now.
    const parts = this.changedParts();
    if (parts.length) await this.render({ parts });
  }

  /** Acts from outside, and brings the keyboard into the tray, where it follows the play from button to end and back. */
  async enter(name: ActionName, data?: DOMStringMap): Promise<void> {
    if (!this.isOpen) await this.render({ force: true });
    this.element.querySelector<HTMLElement>("[data-focus-first]")?.focus({ preventScroll: true });
    await this.act(name, data);
  }

  protected override context(): Partial<TrayContext> {
    const evening = runningEvening();
    return evening ? trayContext(evening, this.choices, traySize()) : {};
  }

  protected override shows(running: RunningGame): boolean {
    return running.rules.name === "synergy";
  }

  override redraw(): void {
    if (runningEvening()) super.redraw();
    else this.close().catch(report);
  }

  /** Only the parts that differ are drawn, so that another player's move takes no typing away from this one. */
  protected override changedParts(): string[] {
    const changed: string[] = [];
    for (const [part, context] of Object.entries(this.context())) {
      const json = JSON.stringify(context);
      if (json !== this.#drawn[part]) changed.push(part);
      this.#drawn[part] = json;
    }
    return changed;
  }

  protected override fieldChanged(field: Field): void {
    super.fieldChanged(field);
    this.redraw();
  }

  #typed(field: Field): void {
    const name = field.dataset.field;
    if (name) this.#typedFields[name]?.(field);
    this.redraw();
  }

  #fillFields(): void {
    const { memory, complication } = this.choices;
    for (const [name, value] of Object.entries({ formula: memory.formula, label: memory.label, complication })) {
      const field = this.element.querySelector<HTMLInputElement>(`[name="${name}"]`);
      if (field && field.value !== value) field.value = value;
    }
  }

  #mark(event?: Event): void {
    const evening = runningEvening();
    const pointedAt = (event?.target as Element | undefined)?.closest<HTMLElement>("button[data-bone]")?.dataset.bone;
    if (evening?.view.gm) markRemoval(this.element, evening, this.choices, pointedAt);
  }

  protected override watch(): (() => void)[] {
    const { element } = this;
    this.#drawn = {};
    this.#bones = undefined;
    this.#size = undefined;
    this.#camera = new Camera(element);
    element.addEventListener("input", (event) => this.#typed(event.target as Field));
    element.addEventListener("pointerdown", (event) => dragTile(event, element));
    for (const type of ["pointerover", "pointerleave", "focusin"]) {
      element.addEventListener(type, (event) => this.#mark(event));
    }
    return [];
  }

  #fitFrame(): void {
    const size = traySize();
    const before = this.#size;
    this.element.classList.toggle("dominoes-compact", size === "compact");
    if (size === before) return;
    if (before) rememberPlace(before, this.position).catch(report);
    this.#size = size;
    this.#bones = undefined;
    this.setPosition(placeOf(size));
  }

  protected override async _onRender(): Promise<void> {
    this.#fitFrame();
    const bones = [...this.element.querySelectorAll<HTMLElement>("[data-bone]")];
    const before = this.#bones;
    const newcomers = before ? bones.filter((bone) => !before.has(bone.dataset.bone)) : [];
    for (const bone of newcomers) bone.classList.add("dominoes-landing");
    this.#bones = new Set(bones.map((bone) => bone.dataset.bone));
    if (!bones.length) this.#camera?.fit();
    this.#fillFields();
    this.#mark();
    await super._onRender();
  }

  protected override _onPosition = foundry.utils.debounce((): void => {
    if (this.#size) rememberPlace(this.#size, this.position).catch(report);
  }, 300);

  /** Moves the keyboard on to the next place for the tile in hand. Returns false if there is none. */
  focusNextEnd(): boolean {
    const places = [...this.element.querySelectorAll<HTMLElement>("[data-drop]")];
    const at = places.findIndex((place) => place === this.element.ownerDocument.activeElement);
    places[(at + 1) % places.length]?.focus({ preventScroll: true });
    return places.length > 0;
  }
}
