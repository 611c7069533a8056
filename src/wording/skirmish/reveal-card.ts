import { cardOf } from "../card.ts";
import { nameText, type StoredName } from "../names.ts";
import { t } from "../text.ts";
import type { Result } from "../../rules/skirmish/state.ts";
import { ends, type Tile } from "../../rules/tiles/tile.ts";
import { coverTerm, termTexts, type Terms } from "./phrases.ts";
import type { StoredSide } from "./cast.ts";
import { lossesOf, type SideLosses } from "./losses.ts";
import { revealSchema, rulingSchema, type RevealData, type Ruling, type StoredFate } from "./reveal-data.ts";
import { scoreRow, type ScoreRow } from "./scoring.ts";

/** A turn with more aims than this has its arithmetic folded away. */
const MOST_UNFOLDED = 6;
/** The score takes room too. */
const MOST_UNFOLDED_IN_MISSION = 2;

interface Sum {
  tile: Tile;
  /** "4 × 1.5 +1 −1 cover =", or nothing when the total is the bare pips. */
  working: string;
  total: string;
}

interface Named {
  who: StoredName;
  /** The same as plain text. */
  name: string;
}

interface FateRow extends Named {
  side: StoredSide | undefined;
  result: Result;
  attacks: (Sum & Named & { melee: boolean; decides: boolean })[];
  defense: Sum & { sideways: boolean; spare: Tile[]; end: "near" | "far" };
  notes: string[];
}

interface RevealContext {
  turn: number;
  /** Given if more than one set was opened. */
  sets: number | null;
  aims: number;
  folded: boolean;
  losses: SideLosses[];
  scores: (Partial<StoredSide> & ScoreRow)[];
  fights: { number: number; rows: FateRow[] }[];
}

function arithmetic({ tile, pips, multiplier, bonus, total }: StoredFate["defense"], extras: Terms = {}): Sum {
  const terms: string[] = [];
  if (multiplier !== undefined) terms.push(`× ${t.number(multiplier)}`);
  if (bonus) terms.push(t.signed(bonus));
  terms.push(...termTexts(extras));
  return { tile, working: terms.length ? `${pips} ${terms.join(" ")} =` : "", total: t.number(total) };
}

function notesOn(fate: StoredFate, ruled: Result | undefined): string[] {
  const { defense, attacks, tiles = 1, hits = 1, wounds = 1, wounded = 0, armor, result, doomed } = fate;
  const overruled = !!ruled && ruled !== result;
  const notes: string[] = [];
  if (hits > 1) {
    notes.push(
      t.plural(attacks.length < hits ? "DOMINOES.skirmish.note.tooFewHits" : "DOMINOES.skirmish.note.hits", hits),
    );
  }
  if (tiles > 1) notes.push(t.plural("DOMINOES.skirmish.note.best", tiles));
  if (armor) notes.push(t("DOMINOES.skirmish.note.armor", { count: armor }));
  if (result === "wounded" && !overruled) notes.push(t("DOMINOES.skirmish.note.wounds", { wounded, wounds }));
  if (defense.meleeBonus && attacks.some(({ melee }) => melee)) {
    notes.push(t("DOMINOES.skirmish.note.melee", { value: t.signed(defense.meleeBonus) }));
  }
  if (doomed && !ruled) notes.push(t("DOMINOES.skirmish.note.doomed"));
  if (overruled) notes.push(t("DOMINOES.skirmish.note.overruled"));
  return notes;
}

function named({ names }: RevealData, place: number): Named {
  const who = names[place] ?? {};
  return { who, name: nameText(who) };
}

function fateRow(fate: StoredFate, data: RevealData, ruled: Result | undefined): FateRow {
  const { defense, attacks, spare = [] } = fate;
  const [near] = ends(defense.tile);
  return {
    ...named(data, fate.who),
    side: data.sides[fate.side],
    result: ruled ?? fate.result,
    attacks: attacks.map((attack) => ({
      ...named(data, attack.who),
      ...arithmetic(attack, {
        melee: attack.meleeBonus,
        modifier: attack.modifier,
        ...coverTerm(attack.cover, attack.coverCause),
      }),
      melee: !!attack.melee,
      decides: !!attack.counts && attacks.length > 1,
    })),
    defense: {
      ...arithmetic(defense),
      sideways: !!defense.sideways,
      spare,
      end: near === defense.pips ? "near" : "far",
    },
    notes: notesOn(fate, ruled),
  };
}

function context(data: RevealData, rulings: Ruling[]): RevealContext {
  const ruled = new Map(rulings.map(({ who, result }) => [who, result]));
  const aims = data.fights.flat().reduce((sum, { attacks }) => sum + attacks.length, 0);
  const folded = aims > (data.scoring ? MOST_UNFOLDED_IN_MISSION : MOST_UNFOLDED);
  return {
    turn: data.turn,
    aims,
    folded,
    losses: lossesOf(data, ruled, folded),
    scores: data.scoring?.map((scored, seat) => ({ ...data.sides[seat], ...scoreRow(scored) })) ?? [],
    sets: data.sets > 1 ? data.sets : null,
    fights: data.fights.map((fight, index) => ({
      number: index + 1,
      rows: fight.map((fate) => fateRow(fate, data, ruled.get(fate.who))),
    })),
  };
}

/** Its rows are the GM's rulings, so that one can be added without sending the reveal again. */
export const revealCard = cardOf({
  kind: "skirmish-reveal",
  template: "skirmish/reveal-card",
  partials: ["skirmish/firefights"],
  fallback: "skirmish/reveal-summary",
  data: revealSchema,
  row: rulingSchema,
  context,
});
