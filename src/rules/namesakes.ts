import { markOf, withMark } from "./name-marks.ts";

/** A figure or a unit that is to be told apart from others of its name. */
export interface Namesake {
  id: string;
  /** The name that the user gave it. */
  given: string;
  /** What the game has called it until now. */
  called?: string;
  hidden?: boolean;
}

/** One that has left the game. Its number is not given out again. */
export interface Departed {
  name?: string;
  hidden?: boolean;
}

function numberOf(given: string, called: string | undefined): number {
  return Number(markOf(given, called)) || 0;
}

/** A, B and so on to Z, and then AA. */
function letters(count: number): string {
  const last = String.fromCharCode(65 + ((count - 1) % 26));
  return count > 26 ? letters(Math.floor((count - 1) / 26)) + last : last;
}

/** Hands out names, each once. */
class Register {
  readonly names = new Map<string, string>();

  constructor(readonly taken: Set<string>) {}

  /** Says whether the name was free. */
  claim(id: string, name: string): boolean {
    if (this.taken.has(name)) return false;
    this.taken.add(name);
    this.names.set(id, name);
    return true;
  }

  /** Counts on from `last` for each that has no name yet. */
  count(members: Namesake[], markFor: (count: number) => string, last = 0): void {
    let count = last;
    for (const { id, given } of members) {
      while (!this.names.has(id)) this.claim(id, withMark(given, markFor(++count)));
    }
  }
}

function familiesOf(members: Namesake[]): Map<string, Namesake[]> {
  const families = new Map<string, Namesake[]>();
  for (const member of members) {
    const family = families.get(member.given) ?? [];
    family.push(member);
    families.set(member.given, family);
  }
  return families;
}

/** Those that everyone knows of. Nothing that is hidden has a say in their names. */
function numberTheKnown(known: Namesake[], register: Register): void {
  const families = familiesOf(known);
  const departed = [...register.taken];
  const inUse = new Set([...departed, ...families.keys()]);
  const isLastOfMany = ({ given, called }: Namesake): boolean =>
    numberOf(given, called) > 0 && departed.some((name) => numberOf(given, name) > 0);
  for (const [given, [only, other]] of families) {
    if (!only || other || inUse.has(withMark(given, "1")) || isLastOfMany(only)) continue;
    register.claim(only.id, given);
  }
  for (const { id, given, called } of known) {
    if (called && !register.names.has(id) && numberOf(given, called)) register.claim(id, called);
  }
  for (const [given, family] of families) {
    const held = family.map(({ id }) => numberOf(given, register.names.get(id)));
    // The one that has had the name to itself is the first.
    const elders = family.filter(({ called }) => called === given);
    register.count([...elders, ...family], String, Math.max(...held));
  }
}

function letterTheHidden(hidden: Namesake[], known: Namesake[], register: Register): void {
  const shared = new Set(known.map(({ given }) => given));
  for (const [given, family] of familiesOf(hidden)) {
    const isAlone = family.length === 1 && !shared.has(given);
    for (const { id, called } of family) {
      if (isAlone) register.claim(id, given);
      else if (called && markOf(given, called)) register.claim(id, called);
    }
    register.count(family, letters);
  }
}

/**
 * What each is called, by id: "Grenadier 1" to "Grenadier 12", and a name that nobody shares as it is. A number stays
 * with its bearer. One that is hidden has a letter until it is first seen, so that no gap in the numbers tells of it.
 */
export function tellApart(members: Namesake[], departed: Departed[] = []): Map<string, string> {
  const named = members.filter(({ given }) => given);
  const isKnown = ({ given, called, hidden }: Namesake): boolean => !hidden || numberOf(given, called) > 0;
  const remembered = departed.flatMap(({ name, hidden }) => (name && (!hidden || /\d$/.test(name)) ? name : []));
  const register = new Register(new Set(remembered));
  const known = named.filter(isKnown);
  const unknown = named.filter((member) => !isKnown(member));
  numberTheKnown(known, register);
  letterTheHidden(unknown, known, register);
  return register.names;
}

/** The figures of a set-up, with their namesakes told apart. */
export function numbered<Member extends { id: string; name?: string; hidden?: boolean }>(members: Member[]): Member[] {
  const names = tellApart(members.map(({ id, name = "", hidden }) => ({ id, given: name, hidden })));
  return members.map((member) => (member.name ? { ...member, name: names.get(member.id) } : member));
}
