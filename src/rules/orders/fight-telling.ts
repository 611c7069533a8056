// A fight in words, for one who watches it again.
import type { Audience } from "../records/picture.ts";
import type { Fate, Fight, Fighter } from "./fight/schema.ts";

type Say = Audience["say"];

export function resultWord(say: Say, { result, gone }: Pick<Fate, "result" | "gone">): string {
  return say(`DOMINOES.fight.result.${gone ? "gone" : result}`);
}

function fateLines({ name, fate }: Fighter, { fighters }: Fight, say: Say): string[] {
  if (!fate) return [];
  const by = fighters.find(({ unit }) => unit === fate.by)?.name ?? say("DOMINOES.unseen");
  const defense = fate.defense.total;
  return [
    say("DOMINOES.fight.told", { name, by, attack: defense + fate.margin, defense, result: resultWord(say, fate) }),
  ];
}

/** `fight` is as the audience may know it. */
export function fightLines(fight: Fight, say: Say, nameOf: (unit: string) => string | undefined): string[] {
  const jostled = (fight.jostled ?? []).flatMap((unit) => nameOf(unit) ?? []);
  return [
    ...fight.fighters.flatMap((fighter) => fateLines(fighter, fight, say)),
    ...jostled.map((name) => say("DOMINOES.fight.jostledOne", { name })),
  ];
}
