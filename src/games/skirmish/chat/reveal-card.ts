import type { Mention } from "../../../foundry/names.ts";
import { t } from "../../../foundry/text.ts";
import type { Attack, EventOf, Fate, Fighter } from "../../../rules/skirmish/events.ts";
import type { Result, Seat } from "../../../rules/skirmish/state.ts";
import { ends, type Tile } from "../../../rules/tiles/tile.ts";
import { signed } from "../../../ui/shared/markup.ts";
import type { Cast } from "./cast.ts";
import { rounded } from "../wording.ts";

/** The results that the GM has changed or confirmed since a reveal, by figure. */
export type Rulings = ReadonlyMap<string, Result>;

interface Sum {
  working: string;
  total: number;
}

interface FateRow {
  who: Mention;
  side: Seat | undefined;
  result: Result;
  defense: Fate["defense"] & Sum & { spare: Tile[]; end: "near" | "far" };
  attacks: (Attack & Sum & { who: Mention; decides: boolean })[];
  notes: string;
}

export interface RevealContext {
  turn: number;
  sets: number | false;
  fights: { number: number; rows: FateRow[] }[];
}

/** "4 × 1.5 +1 cover −1 = 6", or the bare pips when nothing changes them. */
function arithmetic(
  { pips, multiplier, bonus, total }: { pips: number; multiplier: number; bonus: number; total: number },
  extras: Partial<Record<"melee" | "modifier" | "cover", number>> = {},
): Sum {
  const terms = [
    multiplier === 1 ? "" : `× ${rounded(multiplier)}`,
    bonus ? signed(bonus) : "",
    ...Object.entries(extras).map(([name, value]) =>
      value ? t(`DOMINOES.skirmish.term.${name}`, { value: signed(value) }) : "",
    ),
  ].filter(Boolean);
  return { working: terms.length ? `${pips} ${terms.join(" ")} =` : "", total: rounded(total) };
}

function notesOn({ aims, sideways }: Fighter, fate: Fate, ruled: Result | undefined): string {
  const { defense, attacks, hits, wounds, wounded, result, doomed } = fate;
  const tiles = aims.length + sideways.length;
  const overruled = !!ruled && ruled !== result;
  const notes = [
    hits > 1 &&
      t(attacks.length < hits ? "DOMINOES.skirmish.note.tooFewHits" : "DOMINOES.skirmish.note.hits", { hits }),
    tiles > 1 && t("DOMINOES.skirmish.note.best", { count: tiles }),
    fate.armor > 0 && t("DOMINOES.skirmish.note.armor", { count: fate.armor }),
    result === "wounded" && !overruled && t("DOMINOES.skirmish.note.wounds", { wounded, wounds }),
    defense.meleeBonus !== 0 &&
      attacks.some(({ melee }) => melee) &&
      t("DOMINOES.skirmish.note.melee", { value: signed(defense.meleeBonus) }),
    doomed && !ruled && t("DOMINOES.skirmish.note.doomed"),
    overruled && t("DOMINOES.skirmish.note.overruled"),
  ];
  return notes.filter(Boolean).join(" ");
}

function fateRow(fighter: Fighter, fate: Fate, cast: Cast, ruled: Result | undefined): FateRow {
  const { defense, attacks } = fate;
  const spare = [...fighter.sideways];
  if (defense.sideways) spare.splice(spare.indexOf(defense.tile), 1);
  return {
    who: cast.figure(fighter.figure),
    side: cast.side(fighter.side),
    result: ruled ?? fate.result,
    defense: {
      ...defense,
      ...arithmetic(defense),
      spare,
      end: ends(defense.tile)[0] === defense.pips ? "near" : "far",
    },
    attacks: attacks.map((attack) => ({
      ...attack,
      ...arithmetic(attack, { melee: attack.meleeBonus, modifier: attack.modifier, cover: attack.cover }),
      who: cast.figure(attack.figure),
      decides: attack.counts && attacks.length > 1,
    })),
    notes: notesOn(fighter, fate, ruled),
  };
}

export function revealContext({ turn, sets, fights }: EventOf<"reveal">, cast: Cast, rulings: Rulings): RevealContext {
  const rowsOf = (fight: Fighter[]): FateRow[] =>
    fight.flatMap((each) => (each.fate ? fateRow(each, each.fate, cast, rulings.get(each.figure)) : []));
  return {
    turn,
    sets: sets > 1 && sets,
    fights: fights.map((fight, index) => ({ number: index + 1, rows: rowsOf(fight) })),
  };
}
