import * as v from "valibot";
import { modifierSchema } from "../fight/numbers.ts";
import { wholeSchema } from "../limits.ts";

const multiplierSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
export const distanceSchema = v.pipe(v.number(), v.finite(), v.minValue(0));

/** A profile holds only what differs from the plain figure. A missing `move` or `range` is no limit. */
export const profileSchema = v.partial(
  v.object({
    attack: modifierSchema,
    defense: modifierSchema,
    attackMultiplier: multiplierSchema,
    defenseMultiplier: multiplierSchema,
    weapons: wholeSchema(0, 20),
    armor: wholeSchema(0, 20),
    hits: wholeSchema(1, 20),
    wounds: wholeSchema(1, 20),
    meleeAttack: modifierSchema,
    meleeDefense: modifierSchema,
    move: distanceSchema,
    range: distanceSchema,
    /** The radius, around its target, within which the first weapon takes an aim at every enemy. */
    area: distanceSchema,
  }),
);
export type Profile = v.InferOutput<typeof profileSchema>;
export type ProfileField = keyof Profile;
export const PROFILE_FIELDS = Object.keys(profileSchema.entries) as ProfileField[];

export const PLAIN: Required<Profile> = {
  attack: 0,
  defense: 0,
  attackMultiplier: 1,
  defenseMultiplier: 1,
  weapons: 1,
  armor: 0,
  hits: 1,
  wounds: 1,
  meleeAttack: 0,
  meleeDefense: 0,
  move: Infinity,
  range: Infinity,
  area: 0,
};

/** They leave out `move` and `range`, which depend on the scene's scale. */
export const READY_PROFILES = {
  militia: { attack: -1, defense: -1 },
  veteran: { attack: 1, defense: 1 },
  machineGun: { weapons: 3, meleeAttack: -2 },
  tank: { attackMultiplier: 1.5, weapons: 2, armor: 1, hits: 2, wounds: 2 },
  hero: { attack: 1, defense: 1, weapons: 2, wounds: 3 },
  minion: { attack: -1, defense: -2 },
  brute: { attack: 1, defense: -1, wounds: 4, meleeAttack: 1 },
  archer: { attack: 1, wounds: 2, meleeAttack: -2, meleeDefense: -1 },
  caster: { attack: 2, defense: -1, wounds: 2, meleeAttack: -2 },
} satisfies Record<string, Profile>;

export function stat({ profile }: { profile: Profile }, field: ProfileField): number {
  return profile[field] ?? PLAIN[field];
}

/** The profile fields of `source` that differ from the plain figure's. */
export function sparse(source: Profile): Profile {
  const differing = PROFILE_FIELDS.filter((field) => (source[field] ?? PLAIN[field]) !== PLAIN[field]);
  return Object.fromEntries(differing.map((field) => [field, source[field]]));
}

/** The ready profile that this is, apart from how far it moves and shoots. */
export function readyName({ move: _move, range: _range, ...rest }: Profile): string | undefined {
  const wanted = JSON.stringify(sparse(rest));
  const named = Object.entries<Profile>({ plain: {}, ...READY_PROFILES });
  return named.find(([, ready]) => JSON.stringify(sparse(ready)) === wanted)?.[0];
}

/** Beyond ±3 a modifier decides most fights by itself, which is worth a warning. */
export function isLopsided({ attack = 0, defense = 0 }: Profile): boolean {
  return Math.abs(attack) > 3 || Math.abs(defense) > 3;
}

/** The tiles that a figure has on the table, blind ones included. */
export function tileCount(figure: { profile: Profile }, aims: number, underFire: boolean): number {
  return underFire ? Math.max(aims, 1) + stat(figure, "armor") : aims;
}

/** The aims that each took a weapon, and whose tiles defend. An area is one weapon, even if its target has left. */
export function weaponAims<Made extends { caught?: boolean }>(aims: readonly Made[] = []): Made[] {
  return aims.filter(({ caught }, slot) => !caught || slot === 0);
}

export function weaponsLeft(figure: { profile: Profile; aims?: readonly { caught?: boolean }[] }): number {
  return Math.max(0, stat(figure, "weapons") - weaponAims(figure.aims).length);
}
