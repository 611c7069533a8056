import { type Data, expandObject, getProperty, merge } from "../../common/data.ts";
import { session } from "./session.ts";
import { strict } from "./strict.ts";

const translations: Data = {};
/** English, for the keys that the chosen language lacks. */
const fallback: Data = {};

/** Called between `init` and `i18nInit`: before that, every key comes back as it is. */
export function addTranslations(lang: string, file: Data): void {
  merge(lang === i18n.lang ? translations : fallback, expandObject(file));
}

function lookUp(key: string, orEnglish = true): unknown {
  return getProperty(translations, key) ?? (orEnglish ? getProperty(fallback, key) : undefined);
}

function format(key: string, data?: Data): string {
  const found = lookUp(key);
  // Foundry shows a missing key as it is, without a word.
  if (typeof found !== "string" && String(key).startsWith(`${session.manifest.id.toUpperCase()}.`)) {
    console.warn(`There is no translation of ${key}`);
  }
  const text = typeof found === "string" ? found : key;
  return data ? text.replace(/\{([^}]+)\}/g, (_whole, name: string) => String(data[name])) : text;
}

export const i18n = strict("game.i18n", {
  lang: "en",
  translations,
  format,
  getListFormatter: (options: Intl.ListFormatOptions = {}): Intl.ListFormat =>
    new Intl.ListFormat(document.documentElement.lang, options),
  has: (key: string, orEnglish = true): boolean => typeof lookUp(key, orEnglish) === "string",
  localize: (key: string, data?: Data): string => format(key, session.generation === 14 ? data : undefined),
});

export function setLanguage(lang: string): void {
  i18n.lang = lang;
  document.documentElement.lang = lang;
}
