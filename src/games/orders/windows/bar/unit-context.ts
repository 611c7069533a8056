import { t } from "../../../../foundry/text.ts";
import { isRefusal } from "../../../../rules/game.ts";
import { MOVE, actionsOpenTo, type Action } from "../../../../rules/orders/chart.ts";
import { combatRadius } from "../../../../rules/orders/engagement.ts";
import { byId, type Attempt, type Unit } from "../../../../rules/orders/state.ts";
import { actionTerms, type Terms } from "../../../../rules/orders/terms.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";
import { combatantsIn, type Battle } from "../../documents/battle.ts";
import { allowanceOf } from "../../documents/march.ts";
import { attemptLine, type Line, type TaskContext } from "../../../../wording/orders/phrases.ts";
import { actionName, namedAttempt, orderContext, unitName } from "../../../../wording/orders/words.ts";
import { likelyActions, type LikelyAction } from "./likely.ts";

/** Sorts after every price that can be paid. */
const FORBIDDEN = 2;

type Heading = (Terms & Pick<Action, "column">) | { cost: typeof FORBIDDEN; refusal: string };
type ActionGroup = Heading & { actions: { id: string; name: string; move: Action["move"] }[] };

/** For `orders/bar/actions` and `orders/bar/unit`. */
export interface UnitContext extends Omit<Unit, "move" | "last"> {
  own: boolean;
  movable: boolean;
  color?: string;
  /** These three are inches, written out. */
  move: string;
  radius: string;
  allowed: string;
  /** The name of the unit that makes it engaged. */
  cause: string;
  last?: Attempt & Line;
  written: TaskContext[];
  groups: ActionGroup[];
  likely: (LikelyAction & { name: string })[];
  /** Why none of the likely actions can be taken, in its own bound. */
  halted?: string;
}

function headingOf(battle: Battle, unit: Unit, { id, column }: Action): Heading {
  const terms = actionTerms(battle.view, unit, id);
  return isRefusal(terms) ? { cost: FORBIDDEN, refusal: battle.explain(terms) } : { ...terms, column };
}

/** Every action of a unit, gathered under its cost, chance and reason, or under what forbids it. Cheapest first. */
function actionGroups(battle: Battle, unit: Unit): ActionGroup[] {
  const { chart } = battle.view.options;
  const groups = new Map<string, ActionGroup>();
  for (const action of actionsOpenTo(chart, unit.tactics)) {
    const heading = headingOf(battle, unit, action);
    const key = JSON.stringify(heading);
    const group: ActionGroup = groups.get(key) ?? { ...heading, actions: [] };
    groups.set(key, group);
    group.actions.push({ id: action.id, move: action.move, name: actionName(chart, action.id) });
  }
  return [...groups.values()].sort((one, other) => one.cost - other.cost);
}

/** Whether this user can give a unit orders and actions. */
export function mayCommand(view: OrdersView, unit: Unit): boolean {
  return view.own.includes(unit.side) && !view.over && !unit.lost;
}

function haltedBy(battle: Battle, unit: Unit): string | undefined {
  const terms = actionTerms(battle.view, unit, MOVE);
  return unit.side === battle.view.side && isRefusal(terms) ? battle.explain(terms) : undefined;
}

export function unitContext(battle: Battle, unit: Unit): UnitContext {
  const { view } = battle;
  const own = mayCommand(view, unit);
  const likely = own ? likelyActions(view, unit) : [];
  return {
    ...unit,
    own,
    movable: own && combatantsIn(battle, unit).every(({ token }) => token?.isOwner),
    color: byId(view.sides, unit.side)?.color,
    move: t.number(unit.move),
    radius: t.number(combatRadius(unit) ?? 0),
    allowed: t.number(allowanceOf(unit)),
    cause: unitName(view, unit.grounds.by),
    last: unit.last && { ...unit.last, ...attemptLine(namedAttempt(view, unit.last)) },
    written: orderContext(view, unit.order),
    groups: own ? actionGroups(battle, unit) : [],
    likely: likely.map((action) => ({ ...action, name: actionName(view.options.chart, action.id) })),
    halted: own && !likely.length ? haltedBy(battle, unit) : undefined,
  };
}
