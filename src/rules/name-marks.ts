import { LIMITS } from "./limits.ts";

const NUMBER = /^[1-9]\d{0,5}$/;
const LETTERS = /^[A-Z]{1,3}$/;

export function withMark(given: string, mark: string): string {
  return `${given.slice(0, LIMITS.name - mark.length - 1)} ${mark}`;
}

/** The "4" of "Grenadier 4", if that is a name for one that was given the name "Grenadier". */
export function markOf(given: string, called = ""): string | undefined {
  const mark = called.slice(called.lastIndexOf(" ") + 1);
  const isMark = NUMBER.test(mark) || LETTERS.test(mark);
  return isMark && called !== given && called === withMark(given, mark) ? mark : undefined;
}
