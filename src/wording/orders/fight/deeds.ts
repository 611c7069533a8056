import type { OrdersEvent } from "../../../rules/orders/events.ts";
import { rulingsOn } from "./card-data.ts";

/** What a unit's blows have done. */
interface Deeds {
  bases: number;
  recoils: number;
  disorders: number;
}

const DEED_OF = { "loses-base": "bases", recoils: "recoils", disordered: "disorders" } as const;

/** By unit, as the GM's rulings left them. A result goes to the highest attack. */
export function deedsIn(events: OrdersEvent[]): Map<string, Deeds> {
  const done = new Map<string, Deeds>();
  const overrules = events.filter(({ type }) => type === "result");
  for (const fight of events.filter((event) => event.type === "fight")) {
    const rulings = rulingsOn(fight.bound, overrules);
    for (const { unit, fate } of fight.fighters) {
      const result = rulings.get(unit) ?? fate?.result ?? "holds";
      if (!fate?.by || result === "holds") continue;
      const deeds = done.get(fate.by) ?? { bases: 0, recoils: 0, disorders: 0 };
      deeds[DEED_OF[result]] += 1;
      done.set(fate.by, deeds);
    }
  }
  return done;
}

export function bestFirst(one: Deeds, other: Deeds): number {
  return other.bases - one.bases || other.recoils - one.recoils || other.disorders - one.disorders;
}
