import { conditionsOf } from "../chart.ts";
import type { Armies, Ground } from "../maneuvers/types.ts";
import { byId, type PublicUnit } from "../state.ts";
import { aimsOf, type PlannedAim } from "./aims.ts";
import { mixed, oddsOf, type Odds } from "./odds.ts";
import { attackBonus, defenseBonus, fightersIn, setsFor } from "./results.ts";

export interface Pair extends PlannedAim {
  /** The target does not aim, and so defends with its tile's higher end. */
  sideways: boolean;
  /** The attacker has a facing test to come, which `odds` allow for and `modifier` does not. */
  untested: boolean;
  /** What becomes of the target under all the attacks on it. */
  odds: Odds;
}

interface Lead {
  lead: number;
  untested: boolean;
}

/** Each facing test to come doubles the cases to count. */
const MOST_TESTS = 4;

function isUntested({ contact, unready }: PublicUnit): boolean {
  return !!contact && !unready;
}

function oddsOver({ options: { chart } }: Armies, leads: Lead[], count: (leads: number[]) => Odds): Odds {
  const branch = (settled: number[], [next, ...rest]: Lead[], tests: number): Odds => {
    if (!next) return count(settled);
    if (!next.untested || tests === MOST_TESTS) return branch([...settled, next.lead], rest, tests);
    const passed = branch([...settled, next.lead], rest, tests + 1);
    const failed = branch([...settled, next.lead + conditionsOf(chart).unready], rest, tests + 1);
    return mixed(passed, failed, chart.facing / 100);
  };
  return branch([], leads, 0);
}

/** The fight that would end the bound now. Given a view, it leaves out the units that are hidden from the viewer. */
export function pairsOf(battle: Armies, facts: Ground): Pair[] {
  const aims = aimsOf(battle, facts);
  const sets = setsFor(fightersIn(aims).length);
  const attacks = aims.flatMap((aim) => {
    const [unit, target] = [byId(battle.units, aim.unit), byId(battle.units, aim.target)];
    if (!unit || !target) return [];
    return { aim, lead: attackBonus(unit) + aim.modifier - defenseBonus(target), untested: isUntested(unit) };
  });
  return attacks.map(({ aim, untested }) => {
    const sideways = !aims.some(({ unit }) => unit === aim.target);
    const onTarget = attacks.filter((each) => each.aim.target === aim.target);
    return { ...aim, sideways, untested, odds: oddsOver(battle, onTarget, (leads) => oddsOf(leads, sideways, sets)) };
  });
}
