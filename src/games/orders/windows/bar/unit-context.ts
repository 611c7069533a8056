import { t } from "../../../../foundry/text.ts";
import { isRefusal } from "../../../../rules/game.ts";
import { actionsOpenTo, type Action } from "../../../../rules/orders/chart.ts";
import { combatRadius } from "../../../../rules/orders/engagement.ts";
import { byId, type Attempt, type Unit } from "../../../../rules/orders/state.ts";
import type { Terms } from "../../../../rules/orders/terms.ts";
import { combatantsIn, type Battle } from "../../documents/battle.ts";
import { allowanceOf } from "../../documents/march.ts";
import { attemptLine, type Line, type TaskContext } from "../../../../wording/orders/phrases.ts";
import { actionName, namedAttempt, orderContext, unitName } from "../../../../wording/orders/words.ts";
import { mayCommand, quoteFor, type Party } from "../../maneuvers/party.ts";
import { priceLines, priceOf } from "../../maneuvers/words.ts";

/** Sorts after every price that can be paid. */
const FORBIDDEN = Number.MAX_SAFE_INTEGER;

interface Heading {
  cost: number;
  price?: string;
  refusal?: string;
  /** These two are for one unit, and `shares` for a group. */
  column?: Action["column"];
  reason?: Terms["reason"];
  shares?: string;
}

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
}

function headingOf(party: Party, { id, column }: Action): Heading {
  const quote = quoteFor(party, { action: id });
  if (isRefusal(quote)) return { cost: FORBIDDEN, refusal: party.battle.explain(quote) };
  const price = { cost: quote.cost, price: priceOf(quote) };
  if (party.units.length > 1) return { ...price, shares: priceLines(quote).join(" · ") };
  return { ...price, column, reason: quote.each[0]?.reason };
}

/** Every action of a party, gathered under its cost, chance and reason, or under what forbids it. Cheapest first. */
function actionGroups(party: Party): ActionGroup[] {
  const { chart } = party.battle.view.options;
  const tactics = party.units.flatMap((unit) => unit.tactics);
  const groups = new Map<string, ActionGroup>();
  for (const action of actionsOpenTo(chart, tactics)) {
    const heading = headingOf(party, action);
    const key = JSON.stringify(heading);
    const group: ActionGroup = groups.get(key) ?? { ...heading, actions: [] };
    groups.set(key, group);
    group.actions.push({ id: action.id, move: action.move, name: actionName(chart, action.id) });
  }
  return [...groups.values()].sort((one, other) => one.cost - other.cost);
}

export function unitContext(battle: Battle, unit: Unit, party?: Party): UnitContext {
  const { view } = battle;
  const own = mayCommand(view, unit);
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
    groups: party ? actionGroups(party) : [],
  };
}
