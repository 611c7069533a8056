import { isRefusal } from "../../game.ts";
import type { Work } from "../../geometry/flood.ts";
import { MOVE } from "../chart.ts";
import type { OrdersCommand } from "../commands.ts";
import type { MapFacts } from "../map-facts.ts";
import { formationOf } from "../state.ts";
import { actionTerms } from "../terms.ts";
import type { OrdersView } from "../view.ts";
import { nextOrder } from "./briefing.ts";
import { rush } from "./recruit.ts";
import { search } from "./search.ts";
import { Situation, type Course, type Troop } from "./situation.ts";
import { weigh, type Choice } from "./tactics.ts";

/**
 * A player of Orders: it gives a side's next command, or null if nothing is asked of that side now. It awaits `pause`
 * between slices of its work.
 */
export type General = (
  view: OrdersView,
  facts: MapFacts,
  side: string,
  pause?: () => Promise<void> | void,
) => Promise<OrdersCommand | null>;

function mayAct({ view }: Situation, { unit }: Troop): boolean {
  return [MOVE, ...(unit.order?.actions ?? [])].some((action) => !isRefusal(actionTerms(view, unit, action)));
}

/** Those nearest to the enemy go first, and so make room. Nobody goes twice before all have gone once. */
function marchingOrder(situation: Situation): Troop[] {
  const away = ({ frame }: Troop): number => situation.clearance(frame);
  const able = situation.friends.filter((troop) => mayAct(situation, troop));
  return able.sort((one, other) => one.unit.done - other.unit.done || away(one) - away(other));
}

/** Weighs each unit once, and hands the pips of a command to the units that gain most by them. */
class Staff {
  readonly #choices = new Map<Troop, Choice>();

  constructor(
    private readonly situation: Situation,
    private readonly able: Troop[],
  ) {}

  *courseFor(troop: Troop): Work<Course | undefined> {
    if (!this.situation.foes.length) return yield* search(this.situation, troop);
    if (!this.situation.skill.odds) return yield* rush(this.situation, troop);
    const { best, free, gain } = yield* this.#choiceOf(troop);
    if (best === free || !this.situation.skill.foresight) return best;
    const { pips } = formationOf(this.situation.view, troop.unit);
    const rivals = this.able.filter((other) => other !== troop && other.unit.command === troop.unit.command);
    if (rivals.length < pips) return best;
    let needier = 0;
    for (const rival of rivals) {
      if ((yield* this.#choiceOf(rival)).gain > gain) needier++;
    }
    return needier < pips ? best : free;
  }

  *#choiceOf(troop: Troop): Work<Choice> {
    const choice = this.#choices.get(troop) ?? (yield* weigh(this.situation, troop));
    this.#choices.set(troop, choice);
    return choice;
  }
}

function* nextManeuver(situation: Situation): Work<OrdersCommand | undefined> {
  const able = marchingOrder(situation);
  const staff = new Staff(situation, able);
  for (const troop of able) {
    const course = yield* staff.courseFor(troop);
    const units = [{ unit: troop.unit.id, serial: troop.unit.serial }];
    if (course) return { do: "maneuver", bound: situation.view.bound, units, cost: course.terms.cost, ...course.wish };
    yield;
  }
  return undefined;
}

/** With fights, the end of the bound makes these tests. */
function nextFacing({ view, friends }: Situation): OrdersCommand | undefined {
  const flanked = view.options.fights ? undefined : friends.find(({ unit }) => unit.contact);
  return flanked && { do: "face", unit: flanked.unit.id, serial: flanked.unit.serial };
}

function* think(view: OrdersView, facts: MapFacts, side: string): Work<OrdersCommand | null> {
  if (view.over) return null;
  const situation = new Situation(view, facts, side);
  const chore = nextFacing(situation) ?? nextOrder(situation);
  if (chore) return chore;
  if (view.side !== side || view.commands.some((formation) => formation.side === side && formation.awaited)) {
    return null;
  }
  const maneuver = yield* nextManeuver(situation);
  return maneuver ?? { do: "bound", bound: view.bound };
}

/** It plays at the level that the view gives its side, and leaves nothing to chance. */
export const general: General = async (view, facts, side, pause) => {
  const thinking = think(view, facts, side);
  for (let slice = thinking.next(); ; slice = thinking.next()) {
    if (slice.done) return slice.value;
    await pause?.();
  }
};
