import * as v from "valibot";
import { colorSchema } from "../../../rules/limits.ts";
import { RESULTS, attackSchema, fateSchema, type Result } from "../../../rules/orders/fight/schema.ts";
import { tileSchema, type Tile } from "../../../rules/tiles/tile.ts";
import { cardOf } from "../../card.ts";
import { storedNameSchema, type StoredName } from "../../names.ts";
import { t } from "../../text.ts";
import {
  TONE_OF,
  armyText,
  attackTerms,
  defenseTerms,
  marginText,
  resultText,
  termsText,
  workingText,
} from "./phrases.ts";

const number = v.number();

/** Its `side` and its attack's `target` are places in the card's own lists. */
const fighterSchema = v.object({
  who: storedNameSchema,
  side: number,
  tile: tileSchema,
  disordered: v.optional(v.boolean()),
  attack: v.optional(v.object({ ...attackSchema.entries, target: number })),
  fate: v.optional(v.pick(fateSchema, ["defense", "margin", "result", "gone"])),
  /** The GM's result, in place of that of the tiles. */
  ruled: v.optional(v.picklist(RESULTS)),
});
export type StoredFighter = v.InferOutput<typeof fighterSchema>;

const dataSchema = v.object({
  round: number,
  sets: number,
  armies: v.array(v.object({ name: v.string(), color: colorSchema, bases: number, lost: number, breaksAt: number })),
  fighters: v.array(fighterSchema),
  jostled: v.array(storedNameSchema),
});
export type FightData = v.InferOutput<typeof dataSchema>;

/** Worst first. */
const HARMS = ["loses-base", "recoils", "disordered"] as const;

/** These keep the card short, whatever the size of the armies. */
const MOST_OPEN_ATTACKS = 2;
const MOST_NAMES = 4;
const MOST_ARMIES_WITH_NAMES = 2;
const MOST_ARMIES_LISTED = 4;

interface Harm {
  tone: string;
  /** "2 bases lost" */
  text: string;
  names?: StoredName[];
  /** How many are not named. */
  more?: number;
}

interface Losses {
  name: string;
  color: string;
  harms: Harm[];
  /** How it stands against its break point. */
  standing: string;
  broken: boolean;
}

interface Sum {
  tile: Tile;
  terms: string;
  working: string;
  total: string;
}

interface Row {
  who: StoredName;
  color?: string;
  tone: string;
  result: string;
  attacks: (Sum & { who: StoredName; melee: boolean; decides: boolean })[];
  defense: Sum & { sideways: boolean };
  notes: string[];
}

interface FightContext {
  title: string;
  losses: Losses[];
  rows: Row[];
  jostled: StoredName[];
  attacks: number;
  folded: boolean;
  /** Only when there is more than one. */
  sets?: number;
}

function finalResult({ ruled, fate }: StoredFighter): Result | undefined {
  return ruled ?? fate?.result;
}

function harmsTo(fighters: StoredFighter[], withNames: boolean): Harm[] {
  return HARMS.flatMap((harm) => {
    const victims = fighters.filter((each) => finalResult(each) === harm).map(({ who }) => who);
    if (!victims.length) return [];
    const told = { tone: TONE_OF[harm], text: t.plural(`DOMINOES.fight.harm.${harm}`, victims.length) };
    if (!withNames) return told;
    const names = victims.length > MOST_NAMES ? victims.slice(0, MOST_NAMES - 1) : victims;
    return { ...told, names, more: victims.length - names.length };
  });
}

/** Units are named only on a `folded` card, since an open one has a row for each. */
function lossesOf({ armies, fighters }: FightData, folded: boolean): Losses[] {
  const withNames = folded && armies.length <= MOST_ARMIES_WITH_NAMES;
  const losses = armies.map((army, place) => {
    const own = fighters.filter(({ side }) => side === place);
    const broken = army.lost > 0 && army.lost >= army.breaksAt;
    return { ...army, harms: harmsTo(own, withNames), standing: armyText(army), broken };
  });
  return losses.length > MOST_ARMIES_LISTED ? losses.filter(({ harms }) => harms.length) : losses;
}

function attacksOn(place: number, fighters: StoredFighter[]): Row["attacks"] {
  const blows = fighters.flatMap(({ attack, ...fighter }) => (attack?.target === place ? { ...fighter, attack } : []));
  blows.sort((one, other) => other.attack.total - one.attack.total);
  return blows.map(({ who, tile, attack, disordered }, rank) => ({
    who,
    tile,
    melee: attack.melee,
    decides: rank === 0 && blows.length > 1,
    terms: termsText(attackTerms(attack, disordered)),
    working: workingText(attack),
    total: t.number(attack.total),
  }));
}

function rowsOf({ armies, fighters }: FightData): Row[] {
  return fighters.flatMap(({ who, side, tile, attack, disordered, fate, ruled }, place) => {
    if (!fate) return [];
    const result = ruled ?? fate.result;
    const notes = [t("DOMINOES.fight.margin", { margin: marginText(fate.margin) })];
    if (result !== fate.result) notes.push(t("DOMINOES.fight.overruled", { result: resultText(fate.result) }));
    const defense = {
      tile,
      sideways: !attack,
      terms: termsText(defenseTerms(fate.defense, disordered)),
      working: workingText(fate.defense),
      total: t.number(fate.defense.total),
    };
    const verdict = { tone: TONE_OF[result], result: resultText(result, fate.gone) };
    return { who, color: armies[side]?.color, ...verdict, attacks: attacksOn(place, fighters), defense, notes };
  });
}

export const fightCard = cardOf({
  kind: "orders-fight",
  template: "orders/fight-card",
  data: dataSchema,
  context(data): FightContext {
    const attacks = data.fighters.filter(({ attack }) => attack).length;
    const folded = attacks > MOST_OPEN_ATTACKS || data.armies.length > MOST_ARMIES_WITH_NAMES;
    return {
      title: t("DOMINOES.fight.title", { round: data.round }),
      losses: lossesOf(data, folded),
      rows: rowsOf(data),
      jostled: data.jostled,
      attacks,
      folded,
      sets: data.sets > 1 ? data.sets : undefined,
    };
  },
});
