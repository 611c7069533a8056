import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { notify, t, templatePath } from "../../../foundry/text.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import type { Point } from "../../../rules/geometry/base.ts";
import { UNPICKED_PLACE } from "../../../rules/orders/order-check.ts";
import type { Order, Trigger } from "../../../rules/orders/order.ts";
import { ORDER_PRESETS, presetActions, type OrderPreset } from "../../../rules/orders/presets.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import { DominoesWindow, type Actions, type Field, type Fields } from "../../../ui/shared/window.ts";
import { turnOf, type Battle } from "../documents/battle.ts";
import { tabStateOf } from "../tab-state.ts";
import { unitName } from "../../../wording/orders/words.ts";
import { FOLLOW_UP, ORDER, formContext, type FormContext } from "./form-context.ts";
import { billOf, priceContext, refusalFor, type Item, type PriceContext, type Sheet } from "./order-bill.ts";

type RenderOptions = Parameters<DominoesWindow["_configureRenderOptions"]>[0];

/** The most that the general agrees to pay, or the GM's ruling in its place. */
interface Offer {
  cost: number;
  decree?: boolean;
}

const TARGET_FIELDS = [`${ORDER}target`, `${FOLLOW_UP}target`];

function presetText(preset: OrderPreset): string {
  return t(`DOMINOES.orders.preset.${preset}.text`);
}

/** The form on which a unit's orders are written. Only its price is redrawn, so nothing that is typed is lost. */
class OrdersForm extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["dominoes-orders", "dominoes-order-form"],
    window: { icon: "fa-solid fa-feather" },
    position: { width: 370, top: 8, left: 96 },
  };

  static override PARTS = {
    form: { template: templatePath("orders/form") },
    price: { template: templatePath("orders/price") },
  };

  /** By the name of the target's field. */
  readonly #places = new Map<string, Point>();
  /** The target field that the next click on the map is for. */
  #picking?: string;
  /** By the prefix of a task's fields: the preset that its actions were ticked by, until one is changed by hand. */
  readonly #presets = new Map<string, OrderPreset>();
  #hasFields = false;

  constructor(
    private readonly battle: Battle,
    private readonly unitId: string,
  ) {
    super();
  }

  override get title(): string {
    return t("DOMINOES.orders.form.title", { name: unitName(this.battle.view, this.unitId) });
  }

  protected override readonly actions: Actions = {
    give: ({ decree, cost }) => this.#give({ cost: Number(cost ?? 0), decree: !!decree }),
    preset: ({ prefix = ORDER, preset }) => {
      const chosen = ORDER_PRESETS.find((each) => each === preset);
      if (chosen) this.#fill(prefix, chosen);
    },
    wholeCommand: () => {
      const boxes = this.#all<HTMLInputElement>("[name=also]");
      const isWhole = boxes.every(({ checked }) => checked);
      for (const box of boxes) {
        box.checked = !isWhole;
      }
      this.redraw();
    },
  };

  /** The other fields are read when the price is drawn, and when the orders are given. */
  protected override readonly fields: Fields = {
    covers: ({ dataset }) => this.#notePreset(dataset.prefix ?? ORDER, undefined),
    target: ({ name, value }) => {
      if (value !== UNPICKED_PLACE) return;
      this.#places.delete(name);
      this.#picking = name;
    },
  };

  get #unit(): Unit | undefined {
    return byId(this.battle.view.units, this.unitId);
  }

  override redraw(): void {
    if (this.battle.open) super.redraw();
    else void this.close();
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#hasFields = !options.isFirstRender;
    if (this.#hasFields) options.parts = ["price"];
  }

  protected context(): PriceContext & Partial<FormContext> {
    const { battle, unitId } = this;
    if (this.#hasFields) return priceContext(battle, this.#sheet());
    const unit = this.#unit;
    const order = unit?.order ?? { text: "", actions: [] };
    this.#notePlace(ORDER, order.target);
    this.#notePlace(FOLLOW_UP, order.followUp?.target);
    const price = priceContext(battle, { unit: unitId, order, mates: [] });
    return { ...(unit && formContext(battle.view, unit, canvas.ready)), ...price };
  }

  protected override fieldChanged(field: Field): void {
    super.fieldChanged(field);
    this.redraw();
  }

  protected override watch(): (() => void)[] {
    const closed = new AbortController();
    this.element.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.element.querySelector<HTMLElement>("[data-cost]")?.click();
    });
    this.element.addEventListener("input", () => this.redraw());
    document.getElementById("board")?.addEventListener("click", this.#pickPlace, { signal: closed.signal });
    this.element.querySelector("textarea")?.focus();
    return [() => closed.abort(), () => tabStateOf(this.battle).forms.delete(this.unitId)];
  }

  #notePlace(prefix: string, target: Order["target"]): void {
    if (typeof target === "object") this.#places.set(`${prefix}target`, target);
  }

  /** What the general has just typed stays, but not the words of the order that is being replaced. */
  #fill(prefix: string, preset: OrderPreset): void {
    const unit = this.#unit;
    if (!unit) return;
    const actions = presetActions(preset, unit, this.battle.view.options);
    for (const box of this.#all<HTMLInputElement>(`[name=${prefix}actions]`)) {
      box.checked = actions.includes(box.value);
    }
    const [text] = this.#all<HTMLTextAreaElement>(`[name=${prefix}text]`);
    const isStock = ["", text?.defaultValue.trim(), ...ORDER_PRESETS.map(presetText)].includes(
      this.#text(`${prefix}text`),
    );
    if (text && isStock) text.value = presetText(preset);
    this.#notePreset(prefix, preset);
    this.redraw();
  }

  #notePreset(prefix: string, preset: OrderPreset | undefined): void {
    if (preset) this.#presets.set(prefix, preset);
    else this.#presets.delete(prefix);
    for (const button of this.#all<HTMLElement>(`[data-action=preset][data-prefix="${prefix}"]`)) {
      button.setAttribute("aria-pressed", String(button.dataset.preset === preset));
    }
  }

  async #give({ cost, decree }: Offer): Promise<void> {
    const bill = billOf(this.battle, this.#sheet(), decree);
    if (bill.refusal) return void notify(bill.refusal, "warn");
    if (bill.cost > cost) return this.battle.warn(refuse("DOMINOES.orders.refusal.costsNow"));
    const [own, ...mates] = bill.items;
    const refusal = own && (await this.#send(own, decree));
    if (refusal) return this.battle.warn(refusal);
    const given = await Promise.all(mates.map((item) => this.#giveMate(item, decree)));
    if (given.every(Boolean)) await this.close();
  }

  async #giveMate(item: Item, decree?: boolean): Promise<boolean> {
    const refusal = await this.#send(item, decree);
    if (refusal) notify(refusalFor(this.battle, item.unit.id, refusal), "warn");
    return !refusal;
  }

  #send({ unit, order, terms }: Item, decree?: boolean): Promise<Refusal | null> {
    return this.battle.request({ do: "order", ...turnOf(unit), order, cost: terms.cost, decree });
  }

  readonly #pickPlace = ({ clientX: x, clientY: y }: MouseEvent): void => {
    const waiting = TARGET_FIELDS.filter((name) => this.#targetIn(name) === UNPICKED_PLACE);
    const name = waiting.find((each) => each === this.#picking) ?? waiting[0];
    if (!name || !canvas.scene) return;
    const at = canvas.canvasCoordinatesFromClient({ x, y });
    const size = pixelsPerUnit(canvas.scene);
    this.#places.set(name, { x: at.x / size, y: at.y / size });
    this.redraw();
  };

  #all<Found extends Element>(selector: string): Found[] {
    return [...this.element.querySelectorAll<Found>(selector)];
  }

  #values(name: string): string[] {
    return this.#all<Field>(`[name=${name}]:is(:checked, :not([type=checkbox]))`).map(({ value }) => value);
  }

  #text(name: string): string {
    return this.#values(name).join("").trim();
  }

  #targetIn(name: string): Order["target"] {
    const chosen = this.#text(name);
    if (chosen === UNPICKED_PLACE) return this.#places.get(name) ?? UNPICKED_PLACE;
    return chosen || undefined;
  }

  /** A number that is left blank is none, and the price says so. */
  #trigger(): Trigger | undefined {
    const when = this.#text("when");
    if (when === "near") return { when, within: Number.parseFloat(this.#text("within")) };
    if (when === "round") return { when, round: Number.parseFloat(this.#text("round")) };
    return when === "recoils" || when === "reached" ? { when } : undefined;
  }

  #sheet(): Sheet {
    const presets = { order: this.#presets.get(ORDER), followUp: this.#presets.get(FOLLOW_UP) };
    return { unit: this.unitId, order: this.#written(), mates: this.#values("also"), presets };
  }

  #written(): Order {
    const task = (prefix: string): Order => ({
      text: this.#text(`${prefix}text`),
      actions: this.#values(`${prefix}actions`),
      target: this.#targetIn(`${prefix}target`),
    });
    const trigger = this.#trigger();
    const followUp = { ...task(FOLLOW_UP), trigger, condition: trigger ? "" : this.#text("condition") };
    const wanted = trigger || followUp.condition || followUp.text || followUp.actions.length || followUp.target;
    return { ...task(ORDER), followUp: wanted ? followUp : undefined };
  }
}

/** Opens a unit's form, or brings it forward with whatever has been typed. */
export function showOrderForm(battle: Battle, unit: string): void {
  const { forms } = tabStateOf(battle);
  const form = forms.get(unit) ?? new OrdersForm(battle, unit);
  forms.set(unit, form);
  if (form.rendered) form.bringToFront();
  else form.show();
}
