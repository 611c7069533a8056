import { averageOf } from "../../../rules/skirmish/sheets/sheet.ts";
import { ATTRIBUTES, type Attribute, type Paths } from "./paths.ts";

const DEEPEST = 6;
const MOST_VISITED = 5_000;

/** A system's data may lead back to documents, which hold the whole world. */
function isBranch(value: unknown): value is object {
  return !!value && typeof value === "object" && !(Symbol.iterator in value) && !("documentName" in value);
}

/** The numbers and dice in an actor's `system` data by their paths, the shallowest first. */
export function numbersIn(system: unknown): Map<string, string> {
  const found = new Map<string, string>();
  const seen = new Set<unknown>();
  const queue: [path: string[], value: unknown][] = [[[], system]];
  for (const [path, value] of queue) {
    if (averageOf(value) !== undefined) found.set(path.join("."), String(value));
    if (!isBranch(value) || seen.has(value) || path.length === DEEPEST) continue;
    seen.add(value);
    for (const [key, inner] of Object.entries(value)) {
      if (queue.length < MOST_VISITED && !key.startsWith("_")) queue.push([[...path, key], inner]);
    }
  }
  return found;
}

const named = (names: string, leaf = "(\\.(value|total))?"): RegExp => new RegExp(`(^|\\.)(${names})${leaf}$`, "i");
const HEALTH = "hp|health|hitPoints|life|stamina";

const USUAL_NAMES: Record<Attribute, RegExp> = {
  hitPoints: named(HEALTH, "\\.max"),
  hitPointsLeft: named(HEALTH, "\\.(value|current)"),
  armorClass: named("ac|armou?rClass|defen[sc]e|parry|evasion"),
  attackBonus: named("attack|attackBonus|toHit|bab"),
  damage: named("damage"),
  attacks: named("attacks"),
  speed: named("speed|move|movement|walk|pace|land"),
  range: named("range|reach"),
};

/** A first answer, by the names that systems commonly use. */
export function guessPaths(paths: string[]): Paths {
  const guesses = ATTRIBUTES.flatMap((attribute): [Attribute, string][] => {
    const path = paths.find((each) => USUAL_NAMES[attribute].test(each));
    return path ? [[attribute, path]] : [];
  });
  return Object.fromEntries(guesses);
}
