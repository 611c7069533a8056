import { t } from "../../../../foundry/text.ts";
import { byId, type Formation, type Unit } from "../../../../rules/orders/state.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";
import type { BarContext, Standing } from "../../../../ui/turn-bar/turn-bar.ts";
import type { Battle } from "../../documents/battle.ts";
import { hasBound } from "../../go.ts";
import { armyStandings } from "./fight-context.ts";
import { formationName, headline, orderContext, sideName } from "../../../../wording/orders/words.ts";

/** The bar has room for the pips of so many commands. The Armies drawer has all. */
const MOST_COMMANDS = 4;

type Prompt = Pick<BarContext, "round" | "headline" | "why" | "color" | "standings">;

function stateOf({ lost, engaged, disordered }: Unit): string {
  if (lost) return t("DOMINOES.orders.log.lost");
  const state = t(engaged ? "DOMINOES.orders.bar.engaged" : "DOMINOES.orders.bar.free");
  return disordered ? t("DOMINOES.fight.bar.disordered", { state }) : state;
}

function lacksOrders(view: OrdersView, unit: Unit): boolean {
  return view.own.includes(unit.side) && !unit.order && unit.class !== "superior" && !unit.lost;
}

/** "Legion, engaged: Break their center". An order with no text goes by its actions. */
function unitLine(view: OrdersView, unit: Unit): string {
  const about = { name: unit.name, state: stateOf(unit) };
  const [task] = orderContext(view, unit.order);
  if (task) return t("DOMINOES.orders.bar.ordered", { ...about, order: task.text || task.actions });
  return t(lacksOrders(view, unit) ? "DOMINOES.orders.bar.unordered" : "DOMINOES.orders.bar.unit", about);
}

function hint(battle: Battle): string {
  const { view } = battle;
  if (view.over) return t("DOMINOES.orders.bar.published");
  if (view.sealed.length) return t("DOMINOES.orders.bar.sealed");
  if (view.units.some((unit) => unit.afresh && lacksOrders(view, unit) && !byId(view.sides, unit.side)?.auto)) {
    return t("DOMINOES.orders.bar.afresh");
  }
  if (hasBound(battle)) return t("DOMINOES.orders.bar.pick");
  if (byId(view.sides, view.side)?.auto) return t("DOMINOES.fight.bar.automatic");
  if (view.side) return t("DOMINOES.orders.bar.next", { side: sideName(view, view.next) });
  if (!view.own.length) return "";
  const isUnready = view.units.some((unit) => lacksOrders(view, unit));
  return t(isUnready ? "DOMINOES.orders.bar.deploy" : "DOMINOES.orders.bar.ready");
}

function pipsOf(view: OrdersView, { id, side, pips, awaited }: Formation): Standing {
  const left = awaited ? "?" : t.plural("DOMINOES.orders.bar.pips", pips);
  return { name: formationName(view, id), color: byId(view.sides, side)?.color ?? "", value: left, label: left };
}

/** Of the side whose bound it is. The selected unit's command is always among them. */
function pipsLeft(view: OrdersView, unit: Unit | undefined): Standing[] {
  const standing = new Set(view.units.flatMap(({ lost, command }) => (lost ? [] : command)));
  const active = view.commands.filter(({ id, active }) => active && standing.has(id));
  const selected = active.findIndex(({ id }) => id === unit?.command);
  const first = Math.max(0, selected + 1 - MOST_COMMANDS);
  return active.slice(first, first + MOST_COMMANDS).map((command) => pipsOf(view, command));
}

/** The bar's first line while a fight is being shown. */
export function showPrompt(shown: OrdersView): Prompt {
  return {
    round: t("DOMINOES.orders.bar.round", { round: shown.round }),
    headline: t("DOMINOES.fight.bar.showing"),
    why: "",
    color: byId(shown.sides, shown.side)?.color,
    standings: armyStandings(shown),
  };
}

/** The bar's first line. */
export function promptOf(battle: Battle, unit: Unit | undefined): Prompt {
  const { view } = battle;
  const why = unit ? unitLine(view, unit) : hint(battle);
  // The hint for the deployment needs the room.
  const armies = view.side ? armyStandings(view) : [];
  if (view.over || !view.side) return { round: "", headline: headline(view), why, standings: armies };
  const pips = pipsLeft(view, unit).map((each, place) => ({ ...each, apart: !place && armies.length > 0 }));
  const side = sideName(view, view.side);
  return {
    round: t("DOMINOES.orders.bar.round", { round: view.round }),
    headline: t(hasBound(battle) ? "DOMINOES.orders.bar.yours" : "DOMINOES.orders.bar.theirs", { side }),
    why,
    color: byId(view.sides, view.side)?.color,
    standings: [...armies, ...pips],
  };
}
