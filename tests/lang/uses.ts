/** Stands in a key for a part whose value is known only at run time. */
export const ANY = "*";

export interface Use {
  where: string;
  key: string;
  /** The placeholders that the call fills, if the scan can tell. */
  fills?: string[];
  /** Whether the call asks for a plural form of the key, if the scan can tell. */
  plural?: boolean;
}

export interface Scan {
  uses: Use[];
  /** Text for users that does not come from the language file. */
  literals: string[];
  /** Every name and string that could be such a part. */
  words: Set<string>;
}

function pattern(key: string) {
  return new RegExp(`^${key.replaceAll(".", "\\.").replaceAll(ANY, "([^.]+)")}$`);
}

/** The plural categories of English. */
const FORMS = ["one", "other"];

function matchesOf(key: string, strings: Map<string, string>) {
  if (!key.includes(ANY)) return strings.has(key) ? [key] : [];
  const wanted = pattern(key);
  return [...strings.keys()].filter((each) => wanted.test(each));
}

/** A use of a plural is a use of each of its forms, and fills `{count}`. */
function formsOf(use: Use, strings: Map<string, string>): Use[] {
  const { key, fills } = use;
  const plural = use.plural ?? (!matchesOf(key, strings).length && matchesOf(`${key}.other`, strings).length > 0);
  if (!plural) return [use];
  return FORMS.map((form) => ({ ...use, key: `${key}.${form}`, fills: fills && [...fills, "count"] }));
}

/**
 * Compares the keys with their uses. A key with an `ANY` part has to match some key, and vouches only for those whose
 * part is a number or is spelled out somewhere in the source. That such a key exists for every value cannot be shown
 * here: the practice table warns of a missing key, which fails the browser test that asked for it.
 */
export function compare(strings: Map<string, string>, { uses, words }: Omit<Scan, "literals">) {
  const unused = new Set(strings.keys());
  const missing = new Set<string>();
  const unfilled = new Set<string>();
  for (const { where, key, fills } of uses.flatMap((use) => formsOf(use, strings))) {
    const wanted = pattern(key);
    const matches = matchesOf(key, strings);
    if (!matches.length) missing.add(`${where}: ${key}`);
    for (const match of matches) {
      const [, ...parts] = wanted.exec(match);
      if (parts.every((part) => words.has(part) || /^\d+$/.test(part))) unused.delete(match);
    }
    for (const [, name] of strings.get(key)?.matchAll(/\{(\w+)\}/g) ?? []) {
      if (fills && !fills.includes(name)) unfilled.add(`${where}: {${name}} of ${key}`);
    }
  }
  return { missing: [...missing], unused: [...unused], unfilled: [...unfilled] };
}
