/** What a character sheet says of a fighter, in its own system's numbers. What it does not say is left out. */
export interface Sheet {
  armorClass?: number;
  /** When unhurt. */
  hitPoints?: number;
  attackBonus?: number;
  /** The average of one hit. */
  damage?: number;
  attacks?: number;
  /** In scene units, as `range` is. */
  speed?: number;
  range?: number;
  /** The name of the attack that the numbers are those of. */
  weapon?: string;
}

/** A finite number, or a text that is one and no more, such as "+5". */
export function numberIn(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

const LONGEST_FORMULA = 200;
const TERM = /^(?:(\d*)d(\d+)[a-z<>=\d]*|(\d+(?:\.\d+)?))$/;

function termAverage(term: string): number {
  const [found, count, faces, number] = TERM.exec(term) ?? [];
  if (!found) return NaN;
  return number ? Number(number) : (Number(count || 1) * (Number(faces) + 1)) / 2;
}

/** The average of a sum of dice and numbers, such as "2d6 + 3". A die's own modifiers are passed over. */
export function averageOf(formula: unknown): number | undefined {
  if (typeof formula !== "string") return numberIn(formula);
  if (formula.length > LONGEST_FORMULA) return undefined;
  const bare = formula.toLowerCase().replace(/\[[^\]]*]|\s/g, "");
  const terms = bare.replaceAll("+-", "-").split(/(?=[+-])/);
  const averages = terms.map((term) => (term.startsWith("-") ? -1 : 1) * termAverage(term.replace(/^[+-]/, "")));
  return numberIn(averages.reduce((sum, average) => sum + average, 0));
}
