import { pixelsPerUnit } from "../../foundry/map.ts";
import { turnOf, type Battle } from "../../foundry/orders/battle.ts";
import { actionName, isSeen } from "../../foundry/orders/words.ts";
import { notify, t, templatePath } from "../../foundry/text.ts";
import { isRefusal } from "../../rules/game.ts";
import type { Point } from "../../rules/geometry/base.ts";
import { LIMITS } from "../../rules/limits.ts";
import { actionsOpenTo } from "../../rules/orders/chart.ts";
import type { Order } from "../../rules/orders/order.ts";
import { byId, type Unit } from "../../rules/orders/state.ts";
import { orderTerms } from "../../rules/orders/terms.ts";
import { DominoesWindow, type Actions, type Field } from "../shared/window.ts";

/** The value of the target's option for a place on the map. No unit has it for an id. */
const PLACE = "prototype";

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
  #picking = new AbortController();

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
    give: async ({ decree, cost }) => {
      const { battle } = this;
      const order = this.#written();
      const give = async (id: string, terms: { cost: number; decree?: boolean }): Promise<boolean> => {
        const unit = byId(battle.view.units, id);
        return !!unit && battle.send({ do: "order", ...turnOf(unit), order, ...terms });
      };
      if (!(await give(this.unitId, { cost: Number(cost ?? 0), decree: !!decree }))) return;
      const given = this.#values("also").map((id) => give(id, { cost: 0 }));
      if ((await Promise.all(given)).every(Boolean)) await this.close();
    },
  };

  get #unit(): Unit | undefined {
    return byId(this.battle.view.units, this.unitId);
  }

  override redraw(): void {
    void (this.battle.open ? this.render({ parts: ["price"] }) : this.close());
  }

  protected context(): object {
    const { view } = this.battle;
    const unit = this.#unit;
    if (!unit) return {};
    const order = this.rendered ? this.#written() : (unit.order ?? { text: "", actions: [] });
    const terms = orderTerms(view, unit, order);
    const { chart } = view.options;
    const open = actionsOpenTo(chart, unit.tactics);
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
      targets: view.sides.map(({ id, name }) => ({
        name,
        units: view.units.filter((each) => each.side === id && each !== unit && !each.lost && isSeen(view, each)),
      })),
      mates: view.units.filter((each) => each.command === unit.command && each !== unit && !each.engaged && !each.lost),
      columns: [...new Set(open.map(({ column }) => column))],
      place: canvas.ready,
      limit: LIMITS.text,
      terms: isRefusal(terms) ? { refusal: this.battle.explain(terms) } : terms,
      unit,
      gm: game.user.isGM,
    };
  }

  protected override changed(name: string, field: Field): void {
    // Leaving a text field by a click on the button must not replace the button under that click.
    if (field.type === "checkbox") this.redraw();
    if (!name.endsWith("target")) return;
    this.#picking.abort();
    if (field.value !== PLACE) return;
    notify(t("DOMINOES.orders.form.pickPlace"));
    this.#picking = new AbortController();
    const pick = ({ clientX: x, clientY: y }: MouseEvent): void => {
      const at = canvas.canvasCoordinatesFromClient({ x, y });
      const size = canvas.scene ? pixelsPerUnit(canvas.scene) : 1;
      this.#places.set(name, { x: at.x / size, y: at.y / size });
    };
    document.getElementById("board")?.addEventListener("click", pick, { once: true, signal: this.#picking.signal });
  }

  protected override watch(): (() => void)[] {
    this.element.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.element.querySelector<HTMLElement>("[data-cost]")?.click();
    });
    this.element.querySelector("textarea")?.focus();
    return [() => this.#picking.abort()];
  }

  #values(name: string): string[] {
    const fields = this.element.querySelectorAll<Field>(`[name=${name}]:is(:checked, :not([type=checkbox]))`);
    return [...fields].map(({ value }) => value);
  }

  #written(): Order {
    const one = (name: string): string => this.#values(name).join("").trim();
    const task = (prefix: string): Order => ({
      text: one(`${prefix}text`),
      actions: this.#values(`${prefix}actions`),
      target:
        one(`${prefix}target`) === PLACE ? this.#places.get(`${prefix}target`) : one(`${prefix}target`) || undefined,
    });
    const followUp = { ...task("then-"), condition: one("condition") };
    const wanted = followUp.condition || followUp.text || followUp.actions.length;
    return { ...task(""), followUp: wanted ? followUp : undefined };
  }
}

const forms = new Map<string, OrdersForm>();

/** Opens a unit's form, or brings it forward with whatever has been typed. */
export function writeOrders(battle: Battle, { id }: Unit): true {
  const key = `${battle.id}.${id}`;
  const open = forms.get(key);
  if (open?.rendered) open.bringToFront();
  else forms.set(key, new OrdersForm(battle, id)).get(key)?.show();
  return true;
}
