import { looseHooks } from "../../../foundry/compat.ts";
import { remember } from "../documents/modifiers.ts";
import { runningEvening } from "../documents/evening.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { report, templatePath } from "../../../foundry/text.ts";
import { DominoesWindow, valueOf, type Actions, type Field } from "../../../ui/shared/window.ts";
import { ACTIONS, stepStakes, type ActionName } from "./actions.ts";
import { boardContext } from "./board.ts";
import { Camera } from "./camera.ts";
import { Choices } from "./choices.ts";
import { bonusContext, controlsContext, partyContext, statusContext } from "./panels.ts";
import { dragTile, markRemoval } from "./pointing.ts";
import { openRules } from "./rules-window.ts";

const CONTEXTS = {
  status: statusContext,
  board: boardContext,
  party: partyContext,
  bonus: bonusContext,
  controls: controlsContext,
};
/** What the tray shows of the world beside the game: whose turn it is, who is rolling, the roll mode and the pause. */
const WORLD_HOOKS = [
  ...["updateCombat", "deleteCombat", "updateCombatant", "deleteCombatant", "canvasReady"],
  ...["controlToken", "updateToken", "updateActor", "updateUser", "clientSettingChanged", "pauseGame"],
];

export class TrayWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-tray",
    classes: ["dominoes-tray"],
    window: { title: "DOMINOES.games.synergy.name", icon: "fa-solid fa-link", resizable: true },
    position: { width: 860, height: 620, left: 130 },
  };

  static override PARTS = Object.fromEntries(
    Object.keys(CONTEXTS).map((part) => [part, { template: templatePath(`synergy/${part}`), scrollable: [""] }]),
  );

  readonly choices = new Choices();
  #camera?: Camera;
  /** What each part was last drawn from, and the tiles that were on the board then. */
  #drawn: Record<string, string> = {};
  #bones?: Set<string | undefined>;

  protected override readonly actions: Actions = {
    ...Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, (data) => this.act(name as ActionName, data)])),
    rules: openRules,
    stakes: ({ by }) => {
      const evening = runningEvening();
      return evening && stepStakes(evening, Number(by));
    },
    zoom: ({ factor }) => (factor ? this.#camera?.zoom(Number(factor)) : this.#camera?.fit()),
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

  protected override context(): Record<string, object> {
    const evening = runningEvening();
    if (!evening) return {};
    const { choices } = this;
    const { gm, options } = evening.view;
    if (!gm) choices.rollFor(game.user.id);
    if (choices.tool !== "roll" && !options[choices.tool]) choices.useTool("roll");
    return Object.fromEntries(Object.entries(CONTEXTS).map(([part, build]) => [part, build(evening, choices)]));
  }

  protected override shows(evening: RunningGame): boolean {
    return evening.rules.name === "synergy";
  }

  override redraw(): void {
    if (runningEvening()) super.redraw();
    else this.close().catch(report);
  }

  /** Only the parts that differ are drawn, so that another player's move takes no typing away from this one. */
  protected override changedParts(): string[] {
    return Object.entries(this.context()).flatMap(([part, context]) => {
      const before = this.#drawn[part];
      this.#drawn[part] = JSON.stringify(context);
      return before === this.#drawn[part] ? [] : part;
    });
  }

  protected override changed(name: string, field: Field): void {
    const { user, memory } = this.choices;
    if (name === "carry") memory.carry = valueOf(field) === true;
    if (name === "rollTable") this.choices.rollTable = field.value;
    this.redraw();
    if (name in memory) remember(user, memory);
  }

  #typed({ name, value }: Field): void {
    if (name === "formula" || name === "label") this.choices.memory[name] = value;
    if (name === "complication") this.choices.complication = value;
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
    this.#camera = new Camera(element);
    element.addEventListener("input", (event) => this.#typed(event.target as Field));
    element.addEventListener("pointerdown", (event) => dragTile(event, element));
    for (const type of ["pointerover", "pointerleave", "focusin"])
      element.addEventListener(type, (event) => this.#mark(event));
    return WORLD_HOOKS.map((name) => {
      const id = looseHooks.on(name, () => this.redraw());
      return () => looseHooks.off(name, id);
    });
  }

  protected override async _onRender(): Promise<void> {
    const bones = [...this.element.querySelectorAll<HTMLElement>("[data-bone]")];
    for (const bone of bones) if (this.#bones?.has(bone.dataset.bone) === false) bone.classList.add("dominoes-landing");
    this.#bones = new Set(bones.map((bone) => bone.dataset.bone));
    if (!bones.length) this.#camera?.fit();
    this.#fillFields();
    this.#mark();
    await super._onRender();
  }

  protected override _onPosition = foundry.utils.debounce((): void => {
    const { left, top, width, height } = this.position;
    game.settings.set("dominoes", "synergyPlace", { left, top, width, height }).catch(report);
  }, 300);

  /** Moves the keyboard on to the next place for the tile in hand. Returns false if there is none. */
  focusNextEnd(): boolean {
    const places = [...this.element.querySelectorAll<HTMLElement>("[data-drop]")];
    const at = places.findIndex((place) => place === this.element.ownerDocument.activeElement);
    places[(at + 1) % places.length]?.focus({ preventScroll: true });
    return places.length > 0;
  }
}
