import { LIMITS } from "../limits.ts";
import { bare } from "./cells.ts";
import type { Column } from "./kind.ts";

/** These head a count in some lists, and a serial number in others. */
const NUMBER = ["number", "no", "nr", "num"];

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
}

function word(text: string): string {
  const spelled = text.replace(/×|(?<=[([])\*/, "x").replace(/^#$/, "no");
  return bare(spelled).replace("defence", "defense").replace("armour", "armor");
}

/** "Troop type" heads the names only in a list that has no better column for them. */
export function headingsOf(titles: string[], columns: Record<string, Column>): (Heading | undefined)[] {
  const headings = titles.map(headingReader(columns));
  const isTroopType = (place: number): boolean => word(titles[place] ?? "") === "trooptype";
  const isNamed = headings.some((heading, place) => heading?.key === "name" && heading.rank < 2 && !isTroopType(place));
  if (!isNamed || !columns.type) return headings;
  return headings.map((heading, place) => (heading && isTroopType(place) ? { ...heading, key: "type" } : heading));
}

/** Makes a function that says which column a title heads: name, side, count or one of `columns`. */
export function headingReader(columns: Record<string, Column>): (title: string) => Heading | undefined {
  const known = new Map<string, Heading>();
  for (const key of ["name", "side", "count", ...Object.keys(columns)]) {
    for (const [rank, words] of (RANKS[key] ?? [[bare(key)]]).entries()) {
      for (const each of words) known.set(each, { key, rank, serial: words === NUMBER, doubtful: false });
    }
  }
  return (cell) => {
    const title = cell.slice(0, LIMITS.name);
    const whole = known.get(word(title));
    if (whole) return { ...whole };
    const [before = "", remark = ""] = title.split(/[([]/);
    const heading = known.get(word(before));
    if (!heading) return undefined;
    return { ...heading, doubtful: columns[heading.key]?.remarks?.test(bare(remark)) === false };
  };
}
