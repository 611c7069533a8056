import { digest, type Texts, type Wording } from "./texts.ts";

/** By key, the digest of the English that a translation was made from. */
export type MadeFrom = Record<string, string>;

export interface Translation {
  code: string;
  texts: Texts;
  madeFrom: MadeFrom;
}

export interface Fault {
  kind: "missing" | "extra" | "misplaced" | "blank" | "plural" | "placeholders" | "unmarked" | "stale";
  key: string;
  detail: string;
}

type Found = [kind: Fault["kind"], detail: string];

function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(/\{[^{}]*\}|[{}]/g))].sort();
}

function textFaults(text: string, needed: string[], allowed: string[]): Found[] {
  if (!text.trim()) return [["blank", "has no text"]];
  const used = placeholdersIn(text);
  const lacking = needed.filter((name) => !used.includes(name));
  const unknown = used.filter((name) => !allowed.includes(name));
  return [
    ...lacking.map((name): Found => ["placeholders", `lacks ${name}`]),
    ...unknown.map((name): Found => ["placeholders", `has ${name}, which nothing fills`]),
  ];
}

/** A form that no count below a thousand takes, such as the French one for millions, may be left out. */
function formsOf(code: string): { all: string[]; needed: string[] } {
  const rules = new Intl.PluralRules(code);
  const usual = Array.from({ length: 1_000 }, (_, count) => rules.select(count));
  return { all: rules.resolvedOptions().pluralCategories, needed: [...new Set([...usual, "other"])] };
}

type Forms = ReturnType<typeof formsOf>;

function pluralFaults(english: Record<string, string>, plural: Record<string, string>, forms: Forms): Found[] {
  const allowed = placeholdersIn(`{count}${Object.values(english).join("")}`);
  const lacking = forms.needed.filter((form) => !(form in plural));
  const inForms = Object.entries(plural).flatMap(([form, text]): Found[] => {
    if (!forms.all.includes(form)) return [["plural", `has the form "${form}", which this language has not`]];
    const needed = placeholdersIn(english[form] ?? english.other ?? "");
    return textFaults(text, needed, allowed).map(([kind, detail]) => [kind, `"${form}" ${detail}`]);
  });
  return [...lacking.map((form): Found => ["plural", `lacks the form "${form}"`]), ...inForms];
}

function wordingFaults(english: Wording, wording: Wording, forms: Forms): Found[] {
  if (typeof english === "string") {
    if (typeof wording !== "string") return [["plural", "must be one text, not a plural"]];
    return english.trim() ? textFaults(wording, placeholdersIn(english), placeholdersIn(english)) : [];
  }
  if (typeof wording === "string") return [["plural", `must have the forms ${forms.needed.join(", ")}`]];
  return pluralFaults(english, wording, forms);
}

function ageFaults(english: Wording, madeFrom: string | undefined): Found[] {
  if (!madeFrom) return [["unmarked", "is not yet marked current"]];
  return madeFrom === digest(english) ? [] : [["stale", `the English is now ${JSON.stringify(english)}`]];
}

/** All that is wrong with a translation, short of its meaning. */
export function faultsOf(english: Texts, { code, texts, madeFrom }: Translation): Fault[] {
  const forms = formsOf(code);
  const faultsAt = (key: string): Found[] => {
    const [source, text] = [english.get(key), texts.get(key)];
    if (!source) return [["extra", `is in ${text?.file}, and English has no such key`]];
    if (!text) return [["missing", `${source.file} has ${JSON.stringify(source.wording)}`]];
    const placed: Found[] = text.file === source.file ? [] : [["misplaced", `belongs in ${source.file}`]];
    return [
      ...placed,
      ...wordingFaults(source.wording, text.wording, forms),
      ...ageFaults(source.wording, madeFrom[key]),
    ];
  };
  const keys = [...new Set([...english.keys(), ...texts.keys()])];
  return keys.flatMap((key) => faultsAt(key).map(([kind, detail]) => ({ kind, key, detail })));
}

/** Whether `key` is `name`, or lies in the group of that name. */
export function isUnder(key: string, name: string): boolean {
  return `${key}.`.startsWith(`${name}.`);
}

/** The record, once the texts under `names` are taken to say what the English says now. */
export function markedCurrent(english: Texts, { texts, madeFrom }: Translation, names: string[]): MadeFrom {
  const entries = [...english].flatMap(([key, { wording }]) => {
    const mark = names.some((name) => isUnder(key, name)) ? digest(wording) : madeFrom[key];
    return mark && texts.has(key) ? [[key, mark] as const] : [];
  });
  return Object.fromEntries(entries);
}
