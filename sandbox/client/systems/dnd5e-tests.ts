import { type Data, isData } from "../../common/data.ts";

/** A few of dnd5e's skills, and its abilities, as its `CONFIG.DND5E` has them once they are translated. */
export const DND5E = {
  abilities: {
    str: { label: "Strength" },
    dex: { label: "Dexterity" },
    con: { label: "Constitution" },
    int: { label: "Intelligence" },
    wis: { label: "Wisdom" },
    cha: { label: "Charisma" },
  },
  skills: {
    ath: { label: "Athletics", ability: "str" },
    prc: { label: "Perception", ability: "wis" },
    ste: { label: "Stealth", ability: "dex" },
  },
};

function part(holder: unknown, key: string): Data {
  const found = isData(holder) ? holder[key] : undefined;
  return isData(found) ? found : {};
}

/** The totals of skills and saves are only in the prepared data. A skill's `value` multiplies the proficiency bonus. */
export function prepareTests(system: Data): void {
  const { abilities } = system;
  if (!isData(abilities)) return;
  const proficiency = Number(part(system, "attributes").prof ?? 0);
  for (const ability of Object.values(abilities).filter(isData)) {
    const value = Number(ability.mod) + Number(ability.proficient ?? 0) * proficiency;
    Object.assign(ability, { checkBonus: 0, save: { ...part(ability, "save"), value } });
  }
  const skills = Object.entries(DND5E.skills).map(([id, { ability }]): [string, Data] => {
    const skill = part(system.skills, id);
    const total = Number(part(abilities, ability).mod) + Number(skill.value ?? 0) * proficiency;
    return [id, { ability, ...skill, total }];
  });
  system.skills = Object.fromEntries(skills);
}
