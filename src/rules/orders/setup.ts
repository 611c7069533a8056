import * as v from "valibot";
import { refuse, type Refusal } from "../game.ts";
import { LIMITS, idSchema, listSchema, nameSchema, textSchema } from "../limits.ts";
import { unitProfileSchema } from "./profile.ts";
import { byId, optionsSchema, sidesSchema, type Enlistment, type FormationName, type OrdersState } from "./state.ts";

/** One base: a combatant with its token's name and profile. */
const recruitSchema = v.object({ id: idSchema, name: nameSchema, side: idSchema, profile: unitProfileSchema });
export type Recruit = v.InferOutput<typeof recruitSchema>;

export const setupSchema = v.object({
  options: optionsSchema,
  /** In the order of their bounds. */
  sides: sidesSchema,
  bases: listSchema(recruitSchema, LIMITS.figures),
  /** By side. They are read only at the start. */
  briefings: v.optional(v.record(idSchema, textSchema)),
});
export type OrdersSetup = v.InferOutput<typeof setupSchema>;

export function faultIn({ sides, bases }: OrdersSetup): Refusal | undefined {
  const unique = (items: { id: string }[]): boolean => new Set(items.map(({ id }) => id)).size === items.length;
  if (!unique(sides) || !unique(bases) || bases.some(({ side }) => !byId(sides, side))) {
    return refuse("DOMINOES.orders.refusal.muddled");
  }
  if (sides.some(({ name }) => !name.trim())) return refuse("DOMINOES.orders.refusal.blankSide");
  return new Set(bases.map(({ side }) => side)).size < 2 ? refuse("DOMINOES.orders.refusal.twoSides") : undefined;
}

/** Why a running battle cannot take this set-up. `busy` are the bases that play in another game. */
export function faultInMuster(
  { side }: Pick<OrdersState, "side">,
  setup: OrdersSetup,
  busy?: Set<string>,
): Refusal | undefined {
  const fault = faultIn(setup);
  if (fault) return fault;
  if (side && !byId(setup.sides, side)) return refuse("DOMINOES.orders.refusal.sideInBound");
  const taken = setup.bases.find(({ id }) => busy?.has(id));
  return taken && refuse("DOMINOES.orders.refusal.busy", { name: taken.name });
}

export function enlistmentOf(unit: Enlistment & { given?: string }): Enlistment {
  const { id, nameless, side, command, bases, move, range, artillery, tactics } = unit;
  const { type, attack, defense, general } = unit;
  const name = unit.given ?? unit.name;
  const troops = { class: unit.class, move, range, artillery, tactics, type, attack, defense, general };
  return { id, name, nameless, side, command, bases, ...troops };
}

/** Units, and the formations that the bases name. */
export interface Roster {
  units: Enlistment[];
  commands: FormationName[];
}

function freeId(base: string, taken: Set<string>): string {
  let id = base;
  for (let copy = 2; taken.has(id); copy++) id = `${copy}-${base}`.slice(0, LIMITS.name);
  return id;
}

/**
 * Adds bases to the unit that they name, among the `present` ones, or makes it; a unit takes its profile from its first
 * base. `former` units are those from before the GM changed the armies: a unit that has one of their bases takes its
 * id, and so carries on its orders and its bound.
 */
export function rosterOf(bases: Recruit[], present: Enlistment[] = [], former: Enlistment[] = []): Roster {
  const heirs = new Map(former.flatMap((unit) => unit.bases.map((id) => [id, unit] as const)));
  const taken = new Set([...present, ...former].map(({ id }) => id));
  const units = present.map(enlistmentOf);
  const commands = new Map<string, FormationName>();
  for (const { id: base, name, side, profile } of bases) {
    const { command: formationName, unit: unitName, artillery, general, attack, defense, ...numbers } = profile;
    const command = `${side}/${formationName}`.slice(0, LIMITS.name);
    if (!commands.has(command)) commands.set(command, { id: command, name: formationName, side });

    const mates = unitName && units.find((unit) => unit.command === command && unit.name === unitName);
    if (mates) {
      // A unit's general is with its first base.
      mates.bases = general && !mates.general ? [base, ...mates.bases] : [...mates.bases, base];
      if (general) mates.general = true;
      delete mates.nameless;
      continue;
    }
    const heir = heirs.get(base);
    // Orders stay behind when a base changes sides, or they would be shown to the enemy.
    const id = heir?.side === side && !byId(units, heir.id) ? heir.id : freeId(base, taken);
    taken.add(id);
    const bonuses = { attack: attack || undefined, defense: defense || undefined };
    const marks = {
      nameless: !unitName || undefined,
      artillery: artillery || undefined,
      general: general || undefined,
    };
    units.push({ id, name: unitName || name, side, command, bases: [base], ...numbers, ...bonuses, ...marks });
  }
  return { units, commands: [...commands.values()] };
}
