// The ways in which one monster is made a step weaker or stronger.
import { MOST_MODIFIER } from "../../fight/numbers.ts";
import { scaled } from "../../fight/reading.ts";
import { clamp } from "../../numbers.ts";
import { highEnd } from "../../tiles/tile.ts";
import { deckOf, type Options } from "../options.ts";
import { PLAIN, type Profile } from "../profile.ts";

export const ADJUSTED = [
  "attack",
  "defense",
  "attackMultiplier",
  "defenseMultiplier",
  "weapons",
  "armor",
  "hits",
  "wounds",
] as const;
type Adjusted = (typeof ADJUSTED)[number];
export type Stats = Record<Adjusted, number>;

/** At the end of its travel it changes nothing. */
export type Lever = (stats: Stats) => Stats;

/** A way to a goal that lies between two forces: from the weaker, perhaps a step `down`, and then steps `up`. */
export interface Tuning {
  down?: Lever;
  up: Lever;
}

export interface Levers {
  /** Stages, each of which is used up before the next. Within one, the levers take turns. */
  weaker: Lever[][];
  stronger: Lever[][];
  /** The plainest come first. */
  fine: Tuning[];
}

/** The least and the most that a side's tiles can come to, and its best modifier. */
interface Totals {
  least: number;
  most: number;
  best: number;
}

const MOST_COUNT = 20;
const MOST_MULTIPLIER = 100;
/** A monster gains wounds and weapons rather than outclass the party's best modifiers by more than this. */
const LEAD = { attack: 3, defense: 2 };

export function statsOf(profile: Profile): Stats {
  return { ...PLAIN, ...profile };
}

function totalsOf(party: Stats[], field: "attack" | "defense", top: number): Totals {
  return {
    least: Math.min(...party.map((stats) => stats[field])),
    most: Math.max(...party.map((stats) => stats[field] + scaled(top, stats[`${field}Multiplier`]))),
    best: Math.max(...party.map((stats) => stats[field])),
  };
}

function moved(stats: Stats, field: Adjusted, value: number): Stats {
  return { ...stats, [field]: Number(value.toFixed(6)) };
}

function raise(field: Adjusted, most: number, by = 1): Lever {
  return (stats) => (stats[field] < most ? moved(stats, field, Math.min(most, stats[field] + by)) : stats);
}

/** Takes a quarter away, so that a dragon and a goblin lose alike. */
function cut(field: Adjusted, least: number, unit = 1): Lever {
  return (stats) => {
    const by = unit * Math.max(1, Math.round(stats[field] / unit / 4));
    return stats[field] > least ? moved(stats, field, Math.max(least, stats[field] - by)) : stats;
  };
}

/** Moves a modifier, past the values at which no tile would fare differently against `totals`. */
function shift(field: "attack" | "defense", by: number, totals: Totals, top: number, most = Infinity): Lever {
  return (stats) => {
    const alwaysLoses = totals.least - scaled(top, stats[`${field}Multiplier`]) - 1;
    const alwaysWins = totals.most + 1;
    const useful = clamp(clamp(stats[field], alwaysLoses, alwaysWins) + by, alwaysLoses, alwaysWins);
    const value = clamp(Math.min(useful, most), -MOST_MODIFIER, MOST_MODIFIER);
    return (value - stats[field]) * by > 0 ? moved(stats, field, value) : stats;
  };
}

/** No lever makes a monster that the party cannot wound: a stalemate is no way to lower its chance. */
export function leversAgainst(party: Stats[], options: Options): Levers {
  const top = Math.max(...deckOf(options).map(highEnd));
  const attacks = totalsOf(party, "attack", top);
  const defenses = totalsOf(party, "defense", top);
  const attack = (by: number, most?: number): Lever => shift("attack", by, defenses, top, most);
  const defense = (by: number, most?: number): Lever => shift("defense", by, attacks, top, most);
  const toughest = attacks.best + LEAD.defense;
  const wounds = raise("wounds", MOST_COUNT);
  const weapons = raise("weapons", MOST_COUNT);
  const armor = raise("armor", MOST_COUNT);
  const plain = [wounds, attack(1), defense(1, toughest), weapons, armor];
  const multipliers = [
    raise("defenseMultiplier", MOST_MULTIPLIER, 0.2),
    raise("attackMultiplier", MOST_MULTIPLIER, 0.2),
  ];
  return {
    weaker: [
      [
        attack(-1),
        cut("wounds", 1),
        defense(-1),
        cut("weapons", 1),
        cut("armor", 0),
        cut("hits", 1),
        cut("attackMultiplier", 1, 0.5),
        cut("defenseMultiplier", 1, 0.5),
      ],
    ],
    stronger: [
      [attack(1, defenses.best + LEAD.attack), wounds, defense(1, toughest), weapons],
      [attack(1), armor],
      [raise("attackMultiplier", MOST_MULTIPLIER)],
    ],
    fine: [
      ...plain.map((up) => ({ up })),
      { down: attack(-1), up: wounds },
      { down: defense(-1), up: wounds },
      { down: cut("wounds", 1), up: attack(1) },
      { down: attack(-1), up: weapons },
      { down: cut("weapons", 1), up: wounds },
      { down: cut("wounds", 1), up: armor },
      { down: defense(-1), up: weapons },
      // Half a pip decides only the ties.
      { up: attack(0.5) },
      { up: defense(0.5, toughest + 0.5) },
      ...multipliers.flatMap((up) => [{ up }, { down: cut("wounds", 1), up }, { down: attack(-1), up }]),
    ],
  };
}
