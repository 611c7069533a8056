import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { turnOf, type Battle } from "../documents/battle.ts";
import { tabStateOf } from "../tab-state.ts";
import { actionName, unitName } from "../words.ts";
import { notify, t, templatePath } from "../../../foundry/text.ts";
import { isRefusal, refuse, type Refusal } from "../../../rules/game.ts";
import type { Point } from "../../../rules/geometry/base.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { actionsOpenTo } from "../../../rules/orders/chart.ts";
import { UNPICKED_PLACE, faultInOrder, mayTarget } from "../../../rules/orders/order-check.ts";
import type { Order } from "../../../rules/orders/order.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import { orderTerms, type Terms } from "../../../rules/orders/terms.ts";
import { DominoesWindow, type Actions, type Field } from "../../../ui/shared/window.ts";

type RenderOptions = Parameters<DominoesWindow["_configureRenderOptions"]>[0];

/** The most that the general agrees to pay, or the GM's ruling in its place. */
interface Offer {
  cost: number;
  decree?: boolean;
}

/** What the foot of the form shows. */
interface Price {
  terms?: Terms;
  refusal?: string;
  mayDecree: boolean;
}

const TARGET_FIELDS = ["target", "then-target"];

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
    return t("DOMINOES.orders.form.title", { name: this.#unit?.name ?? "" });
  }

  protected override readonly actions: Actions = {
    give: ({ decree, cost }) => this.#give({ cost: Number(cost ?? 0), decree: !!decree }),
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

  protected context(): object {
    const unit = this.#unit;
    const gm = game.user.isGM;
    if (this.#hasFields) return { ...this.#price(this.#written(), this.#values("also")), unit, gm };
    const order = unit?.order ?? { text: "", actions: [] };
    return { ...(unit && this.#fields(unit, order)), ...this.#price(order, []), unit, gm };
  }

  protected override changed(name: string, field: Field): void {
    if (TARGET_FIELDS.includes(name) && field.value === UNPICKED_PLACE) {
      this.#places.delete(name);
      this.#picking = name;
    }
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

  #fields(unit: Unit, order: Order): object {
    const { view } = this.battle;
    const { chart } = view.options;
    const open = actionsOpenTo(chart, unit.tactics);
    const others = view.units.filter((each) => each !== unit && mayTarget(unit, each));
    const task = (prefix: string, written: Partial<Order> = {}): object => {
      if (typeof written.target === "object") this.#places.set(`${prefix}target`, written.target);
      return {
        ...written,
        prefix,
        atPlace: typeof written.target === "object",
        actions: open.map((each) => ({
          ...each,
          name: actionName(chart, each.id),
          covered: written.actions?.includes(each.id),
        })),
      };
    };
    return {
      order: task("", order),
      followUp: task("then-", order.followUp),
      targets: view.sides.map(({ id, name }) => ({ name, units: others.filter(({ side }) => side === id) })),
      mates: others.filter((each) => each.command === unit.command && !each.engaged),
      columns: [...new Set(open.map(({ column }) => column))],
      place: { offered: canvas.ready, value: UNPICKED_PLACE },
      limit: LIMITS.text,
    };
  }

  #termsFor(id: string, order: Order, decree = false): Terms | Refusal {
    const { view } = this.battle;
    const unit = byId(view.units, id);
    if (view.over) return refuse("DOMINOES.orders.refusal.over");
    if (!unit || unit.lost) return refuse("DOMINOES.orders.refusal.lost");
    const terms = orderTerms(view, unit, order, decree);
    return faultInOrder(view.units, unit, order) ?? terms;
  }

  #about(id: string, refusal: Refusal): string {
    const { battle } = this;
    return t("DOMINOES.orders.form.notFor", { name: unitName(battle.view, id), why: battle.explain(refusal) });
  }

  /** Why the first of the units under "The same for" cannot have the order for nothing. */
  #faultInMates(order: Order, mates: string[]): string | undefined {
    for (const id of mates) {
      const terms = this.#termsFor(id, order);
      if (isRefusal(terms)) return this.#about(id, terms);
      if (terms.cost) return this.#about(id, refuse("DOMINOES.orders.refusal.costsNow"));
    }
    return undefined;
  }

  #price(order: Order, mates: string[]): Price {
    const terms = this.#termsFor(this.unitId, order);
    const inMates = this.#faultInMates(order, mates);
    const mayDecree = !inMates && !isRefusal(this.#termsFor(this.unitId, order, true));
    if (isRefusal(terms)) return { refusal: this.battle.explain(terms), mayDecree };
    return { terms, refusal: inMates, mayDecree };
  }

  async #give(terms: Offer): Promise<void> {
    const order = this.#written();
    const mates = this.#values("also");
    const refusal = await this.#send(this.unitId, order, terms);
    if (refusal) return this.battle.warn(refusal);
    const given = await Promise.all(mates.map((id) => this.#giveMate(id, order)));
    if (given.every(Boolean)) await this.close();
  }

  async #giveMate(id: string, order: Order): Promise<boolean> {
    const refusal = await this.#send(id, order, { cost: 0 });
    if (refusal) notify(this.#about(id, refusal), "warn");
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
    const followUp = { ...task("then-"), condition: this.#text("condition") };
    const wanted = followUp.condition || followUp.text || followUp.actions.length || followUp.target;
    return { ...task(""), followUp: wanted ? followUp : undefined };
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
