import * as v from "valibot";
import { refuse, type Refusal } from "../game.ts";
import { LIMITS, idSchema, listSchema, nameSchema } from "../limits.ts";
import { unitProfileSchema } from "./profile.ts";
import { byId, optionsSchema, sidesSchema, type Armies, type OrdersState, type Unit } from "./state.ts";

/** One base: a combatant with its token's name and profile. */
const recruitSchema = v.object({ id: idSchema, name: nameSchema, side: idSchema, profile: unitProfileSchema });
export type Recruit = v.InferOutput<typeof recruitSchema>;

export const setupSchema = v.object({
  options: optionsSchema,
  /** In the order of their bounds. */
  sides: sidesSchema,
  bases: listSchema(recruitSchema, LIMITS.figures),
});
export type OrdersSetup = v.InferOutput<typeof setupSchema>;

/** What the rules of pips and orders know of a unit, as a record lists it. */
export type Enlistment = Pick<Unit, "id" | "command" | "class" | "tactics"> & { name?: string };

export function enlistmentOf({ id, name, command, class: unitClass, tactics }: Unit): Enlistment {
  return { id, name, command, class: unitClass, tactics };
}

export function newUnit(enlistment: Enlistment): Unit {
  const blank = { name: "", side: "", bases: [], move: 0, range: 0, engaged: false, serial: 0, done: 0 };
  return { ...blank, grounds: { why: "clear" }, ...enlistment };
}

export function faultIn({ sides, bases }: OrdersSetup): Refusal | undefined {
  const unique = (items: { id: string }[]): boolean => new Set(items.map(({ id }) => id)).size === items.length;
  if (!unique(sides) || !unique(bases) || bases.some(({ side }) => !byId(sides, side))) {
    return refuse("DOMINOES.orders.refusal.muddled");
  }
  if (sides.some(({ name }) => !name.trim())) return refuse("DOMINOES.orders.refusal.blankSide");
  return new Set(bases.map(({ side }) => side)).size < 2 ? refuse("DOMINOES.orders.refusal.twoSides") : undefined;
}

/**
 * Adds bases to the unit that they name, or makes it; a unit takes its profile from its first base. `former` units are
 * those from before the GM changed the armies: a unit that has one of their bases carries on its orders and its bound.
 */
export function recruit(state: OrdersState, bases: Recruit[], former: Unit[] = []): void {
  const heirs = new Map(former.flatMap((unit) => unit.bases.map((id) => [id, unit] as const)));
  const taken = new Set([...state.units, ...former].map(({ id }) => id));
  const placed = new Set(state.units);
  for (const { id, name, side, profile } of bases) {
    const { command: commandName, unit: unitName, artillery, ...numbers } = profile;
    const command = `${side}/${commandName}`.slice(0, LIMITS.name);
    if (!byId(state.commands, command)) state.commands.push({ id: command, name: commandName, side, pips: 0 });

    const mates = unitName && state.units.find((unit) => unit.command === command && unit.name === unitName);
    if (mates) {
      mates.bases.push(id);
      delete mates.nameless;
      continue;
    }
    let unit = heirs.get(id);
    // Orders stay behind when a base changes sides, or they would be shown to the enemy.
    if (!unit || placed.has(unit) || unit.side !== side) {
      let unitId = id;
      for (let copy = 2; taken.has(unitId); copy++) unitId = `${copy}-${id}`.slice(0, LIMITS.name);
      taken.add(unitId);
      unit = newUnit({ id: unitId, command, ...numbers });
    }
    Object.assign(unit, numbers, { name: unitName || name, side, command, bases: [id] });
    unit.nameless = !unitName || undefined;
    unit.artillery = artillery || undefined;
    placed.add(unit);
    state.units.push(unit);
  }
}

/** Drops the commands that have no units, and lets the `active` ones act. */
export function settleCommands(armies: Armies, active: string[]): void {
  const staffed = new Set(armies.units.map(({ command }) => command));
  armies.commands = armies.commands.filter(({ id }) => staffed.has(id));
  for (const command of armies.commands) command.active = active.includes(command.id) || undefined;
}
