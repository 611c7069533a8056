/**
 * Import this first in a unit test of the interface. It gives `t`, the templates and their helpers what they need of
 * Foundry, in English, with no browser. Add whatever else a test needs with `Object.assign(game, …)`.
 */
import { readFile } from "node:fs/promises";
import Handlebars from "handlebars";
import { english } from "../../scripts/language.ts";
import type { CardContent, DrawnKind } from "../../src/foundry/card-kind.ts";
import { renderTemplate } from "../../src/foundry/text.ts";
import { registerHelpers } from "../../src/ui/shared/markup.ts";

type Data = Record<string, unknown>;

const ENGLISH: unknown = english();
let translations = ENGLISH;
let fallbacks = ENGLISH;

function getProperty(from: unknown, path: string): unknown {
  return path.split(".").reduce((inner, key) => (inner as Data | undefined)?.[key], from);
}

function lookUp(key: string, fallback = true): unknown {
  return getProperty(translations, key) ?? (fallback ? getProperty(fallbacks, key) : undefined);
}

/** Stricter than Foundry, which shows a missing key or value without a word. */
function format(key: string, data?: Data): string {
  const text = lookUp(key);
  if (typeof text !== "string") throw new Error(`There is no translation of ${key}`);
  if (!data) return text;
  return text.replace(/\{([^}]+)\}/g, (_whole, name: string) => {
    if (data[name] === undefined) throw new Error(`${key} is given no {${name}}`);
    return String(data[name]);
  });
}

const i18n = {
  lang: "en",
  format,
  localize: (key: string) => format(key),
  has: (key: string, fallback = true) => typeof lookUp(key, fallback) === "string",
};

const templates = new Map<string, Handlebars.TemplateDelegate>();

async function getTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const file = new URL(path.replace("modules/dominoes", "../.."), import.meta.url);
  const template = templates.get(path) ?? Handlebars.compile(await readFile(file, "utf8"));
  templates.set(path, template);
  Handlebars.registerPartial(path, template);
  return template;
}

const handlebars = {
  getTemplate,
  loadTemplates: (paths: string[]) => Promise.all(paths.map(getTemplate)),
  renderTemplate: async (path: string, context: Data) => (await getTemplate(path))(context),
};

Object.assign(globalThis, {
  Handlebars,
  Hooks: { on: () => 0, once: () => 0, off: () => undefined, callAll: () => true },
  game: { i18n },
  foundry: { applications: { handlebars }, utils: { getProperty } },
});

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Handlebars.HelperOptions) =>
    format(String(key), Object.keys(hash).length ? hash : undefined),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Handlebars.HelperOptions) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
} as Record<string, (...values: never[]) => unknown> as Handlebars.HelperDeclareSpec);
registerHelpers();

/** Changes the reader's language. `strings` is nested as a language file is, and `english` fills its gaps. */
export function speak(lang = "en", strings = ENGLISH, english = ENGLISH): void {
  i18n.lang = lang;
  translations = strings;
  fallbacks = english;
}

/** Makes a report that has no pictures. */
export const TEXT_ALONE = { render: renderTemplate, pictures: { byTurn: new Map<number, string>(), thinned: false } };

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** The words of some HTML, with single spaces. */
export function words(html: string): string {
  return html
    .replace(/<[^>]*>/g, "")
    .replace(/&#x(\w+);/g, (_whole, code: string) => String.fromCodePoint(parseInt(code, 16)))
    .replace(/&(\w+);/g, (whole, name: string) => ENTITIES[name] ?? whole)
    .replace(/\s+/g, " ")
    .trim();
}

/** The HTML that a reader's screen draws from a card's flag. */
export async function drawn(kinds: DrawnKind[], { flags }: CardContent): Promise<string> {
  const card = flags?.dominoes.card;
  const kind = kinds.find((each) => each.kind === card?.kind);
  const parsed = card && kind?.parse(card);
  if (!kind || !parsed) throw new Error(`No kind of card can draw ${JSON.stringify(card)}`);
  return (await getTemplate(`modules/dominoes/templates/${kind.template}.hbs`))(parsed.context);
}
