export type TextData = Record<string, string | number>;

/** The part of Foundry's `game.i18n` that wording needs. */
export interface Translator {
  lang: string;
  format(key: string, data: Record<string, string>): string;
  has(key: string, fallback: boolean): boolean;
}

let translator = (): Translator => ({ lang: "en", format: (key) => key, has: () => false });

/** Says where `t` finds its strings: in Foundry, or in the command line's own copy. */
export function translateWith(source: () => Translator): void {
  translator = source;
}

/** A string of the language file, as plain text. */
export function t(key: string, data: TextData = {}): string {
  return translator().format(
    key,
    Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])),
  );
}

/** Whether there is such a string, in the reader's language or in English. */
t.has = (key: string): boolean => translator().has(key, true);

/** The reader's language. A translation may go by a code that `Intl` refuses, such as `zh_TW`. */
export function locale(): string {
  try {
    return new Intl.Locale(translator().lang.replaceAll("_", "-")).baseName;
  } catch {
    return "en";
  }
}

/** Making a formatter takes far longer than using one, and a card may hold hundreds of numbers. */
const numberFormats = new Map<string, Intl.NumberFormat>();

/** A number as the reader writes it, with a true minus sign, and to two decimals at most unless `options` say otherwise. */
t.number = (value: number, options: Intl.NumberFormatOptions = {}): string => {
  const id = translator().lang + JSON.stringify(options);
  const format =
    numberFormats.get(id) ??
    new Intl.NumberFormat(locale(), { maximumFractionDigits: 2, signDisplay: "negative", ...options });
  numberFormats.set(id, format);
  return format.format(value).replace("-", "−");
};

/** A share of 1, to the whole percent. */
t.percent = (share: number): string => t.number(share, { style: "percent", maximumFractionDigits: 0 });

/** "+1" or "−1.5". */
t.signed = (value: number): string => (value < 0 ? "−" : "+") + t.number(Math.abs(value));

/** The form of `key` that suits `count`, such as `key.one` or `key.other`. It fills `{count}` too. */
t.plural = (key: string, count: number, data: TextData = {}): string => {
  // A string that nobody has translated is shown in English, and follows English grammar.
  const other = `${key}.other`;
  const translated = translator().has(other, false);
  const form = `${key}.${new Intl.PluralRules(translated ? locale() : "en").select(count)}`;
  return t(translator().has(form, !translated) ? form : other, { count: t.number(count), ...data });
};

const LIST_STYLES = {
  commas: { type: "conjunction", style: "narrow" },
  and: { type: "conjunction", style: "long" },
  or: { type: "disjunction", style: "long" },
} as const;

export type ListStyle = keyof typeof LIST_STYLES;

/** "A, B, C", "A, B, and C" or "A, B, or C". */
t.list = (items: Iterable<string>, style: ListStyle = "commas"): string => {
  const format = new Intl.ListFormat(locale(), LIST_STYLES[style]);
  if (style !== "commas") return format.format(items);
  // German, Spanish and Polish end even their barest list with "and", so only its first separator is taken.
  const [, comma] = format.formatToParts(["A", "B", "C"]);
  return [...items].join(comma?.value);
};

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);
}
