import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { notify, t, templatePath } from "../../../foundry/text.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import type { Point } from "../../../rules/geometry/base.ts";
import { UNPICKED_PLACE } from "../../../rules/orders/order-check.ts";
import type { Order } from "../../../rules/orders/order.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import { DominoesWindow, type Actions, type Field, type Fields } from "../../../ui/shared/window.ts";
import { turnOf, type Battle } from "../documents/battle.ts";
import { tabStateOf } from "../tab-state.ts";
import { unitName } from "../../../wording/orders/words.ts";
import {
  FOLLOW_UP,
  ORDER,
  formContext,
  priceContext,
  refusalFor,
  type FormContext,
  type PriceContext,
} from "./form-context.ts";

type RenderOptions = Parameters<DominoesWindow["_configureRenderOptions"]>[0];

/** The most that the general agrees to pay, or the GM's ruling in its place. */
interface Offer {
  cost: number;
  decree?: boolean;
}

const TARGET_FIELDS = [`${ORDER}target`, `${FOLLOW_UP}target`];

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
  };

  /** The other fields are read when the price is drawn, and when the orders are given. */
  protected override readonly fields: Fields = {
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
    if (this.#hasFields) return priceContext(battle, unitId, this.#written(), this.#values("also"));
    const unit = this.#unit;
    const order = unit?.order ?? { text: "", actions: [] };
    this.#notePlace(ORDER, order.target);
    this.#notePlace(FOLLOW_UP, order.followUp?.target);
    return { ...(unit && formContext(battle.view, unit, canvas.ready)), ...priceContext(battle, unitId, order, []) };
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

  async #give(offer: Offer): Promise<void> {
    const order = this.#written();
    const mates = this.#values("also");
    const refusal = await this.#send(this.unitId, order, offer);
    if (refusal) return this.battle.warn(refusal);
    const given = await Promise.all(mates.map((id) => this.#giveMate(id, order)));
    if (given.every(Boolean)) await this.close();
  }

  async #giveMate(id: string, order: Order): Promise<boolean> {
    const refusal = await this.#send(id, order, { cost: 0 });
    if (refusal) notify(refusalFor(this.battle, id, refusal), "warn");
    return !refusal;
  }

  async #send(id: string, order: Order, offer: Offer): Promise<Refusal | null> {
    const unit = byId(this.battle.view.units, id);
    if (!unit) return refuse("DOMINOES.orders.refusal.lost");
    return this.battle.request({ do: "order", ...turnOf(unit), order, ...offer });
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

  #values(name: string): string[] {
    const fields = this.element.querySelectorAll<Field>(`[name=${name}]:is(:checked, :not([type=checkbox]))`);
    return [...fields].map(({ value }) => value);
  }

  #text(name: string): string {
    return this.#values(name).join("").trim();
  }

  #targetIn(name: string): Order["target"] {
    const chosen = this.#text(name);
    if (chosen === UNPICKED_PLACE) return this.#places.get(name) ?? UNPICKED_PLACE;
    return chosen || undefined;
  }

  #written(): Order {
    const task = (prefix: string): Order => ({
      text: this.#text(`${prefix}text`),
      actions: this.#values(`${prefix}actions`),
      target: this.#targetIn(`${prefix}target`),
    });
    const followUp = { ...task(FOLLOW_UP), condition: this.#text("condition") };
    const wanted = followUp.condition || followUp.text || followUp.actions.length || followUp.target;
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
