import type { Fate, Fight, Fighter, Recoil } from "./schema.ts";

/** Stands for the target of an attack on a unit that the viewer may not know of. */
const UNSEEN = "?";

/** A fight without the units and bases that are hidden from a viewer. What they did to others shows. */
export function fightAsSeen(fight: Fight, units: Set<string>, bases: Set<string>): Fight {
  const isKnown = (id: string): boolean => units.has(id);
  const isShown = ({ id }: { id: string }): boolean => bases.has(id);
  const recoilOf = ({ unit, from, to, friends }: Recoil): Recoil => ({
    unit,
    from: from.filter(isShown),
    to: to.filter(isShown),
    friends: friends.filter(isKnown),
  });
  const fateOf = ({ by, base, recoil, ...fate }: Fate): Fate => ({
    ...fate,
    by: by && isKnown(by) ? by : undefined,
    base: base && bases.has(base) ? base : undefined,
    recoil: recoil && recoilOf(recoil),
  });
  const fighterOf = ({ attack, fate, ...fighter }: Fighter): Fighter => ({
    ...fighter,
    attack: attack && { ...attack, target: isKnown(attack.target) ? attack.target : UNSEEN },
    fate: fate && fateOf(fate),
  });
  const fighters = fight.fighters.filter(({ unit }) => isKnown(unit)).map(fighterOf);
  return { ...fight, fighters, jostled: fight.jostled?.filter(isKnown) };
}
