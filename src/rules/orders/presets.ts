import { actionsOpenTo, type Action } from "./chart.ts";
import { USUAL_ORDER_LIMIT } from "./order.ts";
import { byId, type Enlistment, type Options } from "./state.ts";

export const ORDER_PRESETS = ["attack", "hold", "skirmish", "support", "withdraw"] as const;
export type OrderPreset = (typeof ORDER_PRESETS)[number];

type Troops = Pick<Enlistment, "class" | "range" | "artillery" | "tactics">;

/** The most useful first. The later ones stand in for those that do not suit a unit. */
const WISHES: Record<OrderPreset, string[]> = {
  attack: [
    "move",
    "charge",
    "wheel",
    "move-and-shoot",
    "reform-forward",
    "turn-and-move",
    "shoot",
    "fall-back-and-reform",
  ],
  hold: ["shoot", "schiltron", "reform-in-place", "halt", "turn-and-move", "turn-about", "fall-back-and-reform"],
  skirmish: [
    "shoot",
    "move-and-shoot",
    "shoot-and-retreat",
    "fall-back-and-reform",
    "move",
    "turn-and-move",
    "turn-about",
  ],
  support: ["move", "shoot", "wheel", "interpenetrate", "charge", "turn-and-move", "fall-back-and-reform"],
  withdraw: ["fall-back-and-reform", "turn-about", "move", "shoot-and-retreat", "interpenetrate", "turn-and-move"],
};

const SHOOTING = ["shoot", "move-and-shoot", "shoot-and-retreat"];

/** One Regular maneuver would halve the chance that irregulars take the order, and they would test for it anyway. */
function suits({ id, column }: Action, unit: Troops): boolean {
  if (unit.class === "irregular" && column === "regular") return false;
  if (SHOOTING.includes(id)) return unit.range > 0;
  return id !== "charge" || !unit.artillery;
}

/** The actions of a preset order, fitted to a unit and to the battle's chart and limit. */
export function presetActions(preset: OrderPreset, unit: Troops, { chart, orderLimit }: Options): string[] {
  const suitable = actionsOpenTo(chart, unit.tactics).filter((action) => suits(action, unit));
  const most = Math.min(orderLimit ?? USUAL_ORDER_LIMIT, USUAL_ORDER_LIMIT);
  return WISHES[preset].filter((id) => byId(suitable, id)).slice(0, most);
}
