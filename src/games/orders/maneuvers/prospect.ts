import { isRefusal, type Refusal } from "../../../rules/game.ts";
import { toBase, type Point } from "../../../rules/geometry/base.ts";
import { pairsOf, type Pair } from "../../../rules/orders/fight/pairs.ts";
import { frameOf } from "../../../rules/orders/maneuvers/body.ts";
import { enemiesFrom } from "../../../rules/orders/maneuvers/targets.ts";
import { planManeuver } from "../../../rules/orders/maneuvers/plan.ts";
import type { Plan } from "../../../rules/orders/maneuvers/types.ts";
import { footprints, withPlaces, type Footprint } from "../../../rules/orders/map-facts.ts";
import type { PublicUnit } from "../../../rules/orders/state.ts";
import type { Intent } from "./intent.ts";
import { kindOf, quoteFor, type Party, type Quote } from "./party.ts";

/** What a maneuver would cost, and where it would end. */
export interface Prospect extends Quote {
  intent: Intent;
  plan: Plan;
}

export function prospectOf(party: Party, intent: Intent): Prospect | Refusal {
  const quote = quoteFor(party, intent);
  if (isRefusal(quote)) return quote;
  const plan = planManeuver(party.battle.view, party.facts, { ...intent, units: quote.units.map(({ id }) => id) });
  return isRefusal(plan) ? plan : { ...quote, intent, plan };
}

/** The aims by and at these units, if the maneuver succeeded and the bound then ended. */
export function pairsAfter(party: Party, { intent, plan }: Prospect): Pair[] {
  const { view } = party.battle;
  if (!view.options.fights) return [];
  const kind = kindOf(party, intent.action);
  const moves = new Map(plan.moves.map((move) => [move.unit, move]));
  const units = view.units.map((unit) => {
    const target = moves.get(unit.id)?.target;
    return target ? { ...unit, target, charged: kind?.shape === "charge", shoots: !!kind?.shoots } : unit;
  });
  const places = plan.moves.flatMap(({ bases }) => bases);
  const pairs = pairsOf({ ...view, units }, withPlaces(party.facts, places));
  return [...pairs.filter(({ unit }) => moves.has(unit)), ...pairs.filter(({ target }) => moves.has(target))];
}

export function basesOf({ units, facts }: Pick<Party, "units" | "facts">): Footprint[] {
  return units.flatMap((unit) => footprints(unit, facts));
}

/** Whether the party stands on the scene that the canvas shows. */
export function isViewed(party: Party): boolean {
  return canvas.ready && basesOf(party).some(({ scene }) => scene === canvas.scene?.id);
}

/** Those that this user knows to be on the map, from the nearest. */
export function enemiesOf(party: Party): PublicUnit[] {
  const [[unit], bases] = [party.units, basesOf(party)];
  return unit && bases.length ? enemiesFrom(party.battle.view, party.facts, unit, frameOf(bases)) : [];
}

export function enemyAt(party: Party, point: Point): PublicUnit | undefined {
  const covers = (base: Footprint): boolean => {
    const { x, y } = toBase(base, point);
    return base.scene === canvas.scene?.id && Math.abs(x) <= base.width / 2 && Math.abs(y) <= base.height / 2;
  };
  return enemiesOf(party).find((enemy) => footprints(enemy, party.facts).some(covers));
}

/** Whether a maneuver can be made, and some unit then charges or shoots at the very enemy that it names. */
export function reachesTarget(prospect: Prospect | Refusal): prospect is Prospect {
  return !isRefusal(prospect) && prospect.plan.moves.some(({ target }) => target === prospect.intent.target);
}

/** The cheaper of a shot and a charge, if either can be made. At one price, troops that can shoot do. */
export function likelyAgainst(party: Party, target: string): Intent | undefined {
  const open = ["shoot", "charge"].map((action) => prospectOf(party, { action, target })).filter(reachesTarget);
  return open.toSorted((one, other) => one.cost - other.cost)[0]?.intent;
}
