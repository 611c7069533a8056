import type { OrdersEvent, StoredEvent } from "../../../rules/orders/events.ts";
import type { Fighter, Result } from "../../../rules/orders/fight/schema.ts";
import { byId } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import type { StoredName } from "../../names.ts";
import type { EventOf } from "../words.ts";
import type { FightData, StoredFighter } from "./card.ts";

/** For a record that lists no sides. */
const NO_COLOR = "#888888";

/** The GM's last word on each unit's result in the fight that ended this bound. */
export function rulingsOn(bound: number, events: (OrdersEvent | StoredEvent)[]): Map<string, Result> {
  const rulings = events.filter((event) => event.type === "result" && event.bound === bound);
  return new Map(rulings.flatMap((event) => (event.type === "result" ? [[event.unit, event.result]] : [])));
}

/** How many bases more a fighter has lost by the GM's word than by the tiles. */
function extraLoss({ unit, fate }: Fighter, rulings: Map<string, Result>): number {
  const ruled = rulings.get(unit);
  return ruled ? Number(ruled === "loses-base") - Number(fate?.result === "loses-base") : 0;
}

/** The card of a fight, with the rulings among `events`. */
export function fightData(
  fight: EventOf<"fight">,
  events: (OrdersEvent | StoredEvent)[],
  { sides }: Pick<OrdersView, "sides">,
  named: (unit: string) => StoredName,
): FightData {
  const { round, sets, fighters, jostled = [] } = fight;
  const rulings = rulingsOn(fight.bound, events);
  const places = new Map(fighters.map(({ unit }, place) => [unit, place]));

  const armies = fight.armies.map(({ side, bases, lost, breaksAt }) => {
    const { name = side, color = NO_COLOR } = byId(sides, side) ?? {};
    const counted = fighters.filter((each) => each.side === side && !named(each.unit).hidden);
    const extra = counted.reduce((sum, each) => sum + extraLoss(each, rulings), 0);
    return { name, color, bases, lost: lost + extra, breaksAt };
  });

  const stored = ({ unit, side, tile, disordered, attack, fate }: Fighter): StoredFighter => ({
    who: named(unit),
    side: fight.armies.findIndex((army) => army.side === side),
    tile,
    disordered,
    attack: attack && { ...attack, target: places.get(attack.target) ?? -1 },
    fate,
    ruled: rulings.get(unit),
  });

  const bystanders = jostled.map(named).filter(({ hidden }) => !hidden);
  return { round, sets, armies, fighters: fighters.map(stored), jostled: bystanders };
}
