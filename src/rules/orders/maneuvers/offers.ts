import { isRefusal } from "../../game.ts";
import { within } from "../../geometry/base.ts";
import { MOVE, REACTION, actionsOpenTo } from "../chart.ts";
import { CONTACT } from "../contact.ts";
import { footprints } from "../map-facts.ts";
import { byId, type PublicUnit } from "../state.ts";
import { bearing, frameOf, isColumn, shifted, stepFrom } from "./body.ts";
import { planManeuver } from "./plan.ts";
import { enemiesFrom } from "./targets.ts";
import type { Armies, Ground } from "./types.ts";

const MOST_OFFERS = 5;

/** What a unit might want where it stands, best first. */
function wishes(armies: Armies, ground: Ground, unit: PublicUnit): string[] {
  const bases = footprints(unit, ground);
  if (!bases.length) return [];
  const frame = frameOf(bases);
  const enemies = enemiesFrom(armies, ground, unit, frame).flatMap((enemy) => footprints(enemy, ground));
  const reform = unit.disordered ? ["reform-in-place"] : [];
  if (enemies.some((theirs) => bases.some((own) => within(own, theirs, CONTACT * armies.options.scale)))) {
    return [...reform, "fall-back-and-reform", ...unit.tactics, "halt"];
  }
  const [nearest] = enemies;
  const isBehind = nearest && Math.abs(bearing(frame, nearest)) > 110;
  const isBlocked = isRefusal(planManeuver(armies, ground, { units: [unit.id], action: MOVE }));
  return [
    ...(unit.range ? ["shoot", "charge"] : ["charge"]),
    ...reform,
    ...(isBehind ? ["turn-about"] : []),
    isBlocked ? "interpenetrate" : MOVE,
    ...(isColumn(bases) ? ["column-to-line"] : []),
    ...(unit.range && unit.engaged ? ["shoot-and-retreat"] : []),
    ...(unit.class === "irregular" ? ["turn-and-move", "wheel"] : ["wheel", "oblique", "turn-and-move"]),
    "fall-back-and-reform",
  ];
}

/** The few actions that make sense for a unit or a group where it stands, best first. It says nothing of their cost. */
export function offers(armies: Armies, ground: Ground, ids: string[]): string[] {
  const units = ids.flatMap((id) => byId(armies.units, id) ?? []);
  const [first] = units;
  if (!first) return [];
  const open = actionsOpenTo(armies.options.chart, first.tactics).map(({ id }) => id);
  if (first.side !== armies.side) return open.filter((id) => id === REACTION);
  const canBeMade = (action: string): boolean =>
    [1, -1].some((side) => {
      const frame = frameOf(units.flatMap((unit) => footprints(unit, ground)));
      const goal = action === "oblique" ? shifted(frame, stepFrom(frame, side * 45, frame.width)) : undefined;
      return !isRefusal(planManeuver(armies, ground, { units: ids, action, goal, angle: side * 90 }));
    });
  const wanted = new Set(units.flatMap((unit) => wishes(armies, ground, unit)));
  return [...wanted].filter((id) => open.includes(id) && canBeMade(id)).slice(0, MOST_OFFERS);
}
