import { t } from "../../../../foundry/text.ts";
import type { Unit } from "../../../../rules/orders/state.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";
import type { Drawer } from "../../../../ui/turn-bar/turn-bar.ts";
import type { Battle } from "../../documents/battle.ts";
import type { TaskContext } from "../../../../wording/orders/phrases.ts";
import { orderContext } from "../../../../wording/orders/words.ts";
import { armiesContext, type ArmiesContext } from "../armies-context.ts";
import { briefingsOf, type Briefing } from "./briefings.ts";
import { pipsField, type PipsField } from "./calls.ts";
import { overrulesOf, pairRows, type Overrules, type PairRow } from "./fight-context.ts";
import { mayCommand } from "../../maneuvers/party.ts";

/** One entry in the choice between battles that run at once. */
interface BattleChoice {
  id: string;
  scene?: string;
  sides: { name: string }[];
  shown: boolean;
}

/** For `orders/bar/written`. */
interface WrittenOrder extends Unit {
  own: boolean;
  sealed: boolean;
  written: TaskContext[];
}

/** What the open drawer lists. */
export interface DrawerContents {
  sides?: ArmiesContext["sides"];
  battles?: BattleChoice[];
  briefings?: Briefing[];
  orders?: WrittenOrder[];
  commands?: PipsField[];
  pairs?: PairRow[];
  overrules?: Overrules;
}

export function drawersOf(view: OrdersView, unit: Unit | undefined): Drawer[] {
  const drawers: Drawer[] = [];
  if (unit) drawers.push({ id: "unit", label: t("DOMINOES.orders.bar.more") });
  if (view.options.fights && view.side && !view.over) {
    drawers.push({ id: "fight", label: t("DOMINOES.fight.bar.drawer"), icon: "fa-solid fa-burst" });
  }
  drawers.push({ id: "armies", label: t("DOMINOES.orders.setup.armies"), icon: "fa-solid fa-flag", first: true });
  if (view.briefings.length) {
    drawers.push({ id: "mission", label: t("DOMINOES.orders.bar.briefing"), icon: "fa-solid fa-envelope" });
  }
  if (view.own.length || view.sealed.length || view.over) {
    drawers.push({ id: "orders", label: t("DOMINOES.orders.bar.written"), icon: "fa-solid fa-scroll" });
  }
  if (game.user.isGM) {
    drawers.push({ id: "umpire", label: t("DOMINOES.orders.umpire.title"), icon: "fa-solid fa-gavel" });
  }
  return drawers;
}

function writtenOrders(view: OrdersView): WrittenOrder[] {
  const played = [...view.own, ...view.sealed];
  const known = view.units.filter(({ side, lost }) => view.over || (played.includes(side) && !lost));
  return known.map((unit) => ({
    ...unit,
    own: mayCommand(view, unit),
    sealed: view.sealed.includes(unit.side),
    written: orderContext(view, unit.order),
  }));
}

function ownFirst(battle: Battle): ArmiesContext["sides"] {
  return armiesContext(battle).sides.sort((one, other) => Number(other.own) - Number(one.own));
}

function choiceOf({ id, combat, view }: Battle, shown: Battle): BattleChoice {
  return { id, scene: combat?.scene?.name, sides: view.sides, shown: id === shown.id };
}

export function contentsOf(drawer: string | null, battle: Battle, battles: Battle[], unit?: Unit): DrawerContents {
  const { view } = battle;
  switch (drawer) {
    case "armies":
      return { sides: ownFirst(battle), battles: battles.map((each) => choiceOf(each, battle)) };
    case "orders":
      return { orders: writtenOrders(view) };
    case "mission":
      return { briefings: briefingsOf(view) };
    case "fight":
      return { pairs: pairRows(battle) };
    case "umpire": {
      const manned = new Set(view.units.map(({ command }) => command));
      const commands = view.commands.filter(({ id }) => manned.has(id)).map((each) => pipsField(view, each));
      return { commands, overrules: overrulesOf(view, unit) };
    }
    default:
      return {};
  }
}
