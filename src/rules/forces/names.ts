import { LIMITS } from "../limits.ts";
import type { ForceRow } from "./kind.ts";

/** Gives each name once: a second "Legion" is "Legion 2", as two units of one name would be taken for one. */
export function namer(used: Set<string>): (name: string, numbered: boolean) => string {
  return (name, numbered) => {
    const withNumber = (number: number): string => `${name.slice(0, LIMITS.name - `${number}`.length - 1)} ${number}`;
    let unique = numbered ? withNumber(1) : name;
    for (let number = 2; used.has(unique); number++) unique = withNumber(number);
    used.add(unique);
    return unique;
  };
}

function grouped<P>(rows: ForceRow<P>[], nameOf: (name: string) => string): ForceRow<P>[][] {
  const groups = new Map<string, ForceRow<P>[]>();
  for (const row of rows) {
    const key = JSON.stringify([row.side, nameOf(row.name), row.profile, row.image, row.size]);
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()];
}

function merged<P>(rows: ForceRow<P>[]): ForceRow<P>[] {
  return grouped(rows, (name) => name).flatMap((group) => (group[0] ? { ...group[0], count: group.length } : []));
}

const stemOf = (name: string): string => name.replace(/ \d+$/, "");

/**
 * Makes one row of like figures, each given as a row of one. A number is dropped only where placing the row gives it
 * back: "Rifleman 1" and "Rifleman 2" are two riflemen, but "MG 34" and "MG 42" keep their names.
 */
export function gatherFigures<P>(figures: ForceRow<P>[]): ForceRow<P>[] {
  return grouped(figures, stemOf).flatMap((group) => {
    const names = new Set(group.map(({ name }) => name));
    const stem = stemOf(group[0]?.name ?? "");
    const counted = group.length > 1 && group.every((_, index) => names.has(`${stem} ${index + 1}`));
    return merged(counted ? group.map((figure) => ({ ...figure, name: stem })) : group);
  });
}
