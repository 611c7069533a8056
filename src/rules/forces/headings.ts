import { LIMITS } from "../limits.ts";
import { bare, usualWidth } from "./cells.ts";
import type { Column } from "./kind.ts";
import { translatedWords, wordsOf } from "./words.ts";

/** These head a count in some lists, and a serial number in others. */
const NUMBER = ["number", "no", "nr", "num"];
const TRANSLATED_NUMBER = /^(numero|nummer|numer|nº|番号)$/;

/** What people call a column, in ranks. Of two headings in one list, that of the earlier rank is read. */
const RANKS: Record<string, string[][]> = {
  name: [["name"], ["unitname", "modelname", "figurename"], ["unit", "model", "figure", "character", "trooptype"]],
  side: [["side"], ["team", "player"], ["faction", "army", "nation"]],
  count: [["count"], ["quantity", "qty", "bases", "stands"], ["models", "figures"], NUMBER],
  attack: [["attack", "rangedattack", "attackranged"]],
  defense: [["defense", "rangeddefense", "defenseranged"]],
  meleeAttack: [["meleeattack", "attackmelee"]],
  meleeDefense: [["meleedefense", "defensemelee"]],
  attackMultiplier: [["attackmultiplier", "attackx"]],
  defenseMultiplier: [["defensemultiplier", "defensex"]],
  move: [["move"], ["movement"]],
  value: [["value"], ["victorypoints", "vp"]],
  arrives: [["arrives"], ["arrival", "arrivalturn", "arriveson"]],
  type: [["type"], ["unittype", "trooptypes", "troops"]],
  general: [["general"], ["commander", "leader", "cinc"]],
  tactics: [["tactics", "tactic"]],
  image: [
    ["image", "img", "imagepath", "imageurl", "imagefile", "tokenimage", "tokenimg", "tokenart"],
    ["picture", "pic", "artwork"],
    ["icon", "portrait", "photo"],
  ],
  size: [["tokensize", "gridsize", "squares", "footprint"], ["size"], ["basesize"]],
};

export interface Heading {
  key: string;
  rank: number;
  /** It may as well head serial numbers. */
  serial: boolean;
  /** A remark in its brackets may give it another meaning. */
  doubtful: boolean;
  /** It is none of the English headings. */
  translated?: boolean;
}

function word(text: string): string {
  const spelled = usualWidth(text)
    .replace(/×|(?<=[([])\*/, "x")
    .replace(/^#$/, "no");
  return bare(spelled).replace("defence", "defense").replace("armour", "armor");
}

/** The translations' headings. Each comes just after the English ones of its rank. */
const TRANSLATED = translatedWords("heading").map(({ text, meaning, rank }): [string, Heading] => {
  const serial = TRANSLATED_NUMBER.test(word(text));
  const after = serial ? LIMITS.name : rank;
  return [word(text), { key: meaning, rank: after + 0.5, serial, doubtful: false, translated: true }];
});

/** Whether a title is the usual word for the column `key`, in any language. */
export function isUsualHeading(title: string, key: string): boolean {
  const text = word(title);
  return text === key || TRANSLATED.some(([each, heading]) => each === text && heading.key === key && heading.rank < 1);
}

/** "Nombre" is Spanish for the name and French for the count. A French heading for the names settles it. */
function inFrench(titles: string[], headings: (Heading | undefined)[]): (Heading | undefined)[] {
  const french = wordsOf("fr", "heading").flatMap(({ text, meaning }) => (meaning === "name" ? word(text) : []));
  if (!titles.some((title) => french.includes(word(title)))) return headings;
  const count = { key: "count", rank: 1.25, serial: false, doubtful: false };
  return headings.map((heading, place) => (word(titles[place] ?? "") === "nombre" ? count : heading));
}

/** Headings of other languages that an English list may have for something else. */
const FALSE_FRIENDS = /^(zone|valor|time|camp|corps|nb|chef|commandant|illustration|touches|stuck|rw)$/;

/** Those are read only beside another translated heading. */
function withoutFalseFriends(titles: string[], headings: (Heading | undefined)[]): (Heading | undefined)[] {
  const isFalseFriend = (place: number): boolean => FALSE_FRIENDS.test(word(titles[place]?.split(/[([]/)[0] ?? ""));
  if (headings.some((heading, place) => heading?.translated && !isFalseFriend(place))) return headings;
  return headings.map((heading, place) => (isFalseFriend(place) ? undefined : heading));
}

/** "Troop type" heads the names only in a list that has no better column for them. */
export function headingsOf(titles: string[], columns: Record<string, Column>): (Heading | undefined)[] {
  const headings = inFrench(titles, withoutFalseFriends(titles, titles.map(headingReader(columns))));
  const isTroopType = (place: number): boolean => word(titles[place] ?? "") === "trooptype";
  const isNamed = headings.some((heading, place) => heading?.key === "name" && heading.rank < 2 && !isTroopType(place));
  if (!isNamed || !columns.type) return headings;
  return headings.map((heading, place) => (heading && isTroopType(place) ? { ...heading, key: "type" } : heading));
}

/** Makes a function that says which column a title heads: name, side, count or one of `columns`. */
export function headingReader(columns: Record<string, Column>): (title: string) => Heading | undefined {
  const keys = ["name", "side", "count", ...Object.keys(columns)];
  // Of a word that is there twice the better rank holds, and of one that is also English the English meaning.
  const known = new Map(
    TRANSLATED.filter(([, { key }]) => keys.includes(key)).sort(([, one], [, other]) => other.rank - one.rank),
  );
  for (const key of keys) {
    for (const [rank, words] of (RANKS[key] ?? [[bare(key)]]).entries()) {
      for (const each of words) known.set(each, { key, rank, serial: words === NUMBER, doubtful: false });
    }
  }
  return (cell) => {
    const title = cell.slice(0, LIMITS.name);
    const whole = known.get(word(title));
    if (whole) return { ...whole };
    const [before = "", remark = ""] = title.split(/[([（]/);
    const heading = known.get(word(before));
    if (!heading) return undefined;
    return { ...heading, doubtful: columns[heading.key]?.remarks?.test(bare(remark)) === false };
  };
}
