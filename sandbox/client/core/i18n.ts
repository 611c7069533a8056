import { type Data, expandObject, getProperty, merge } from "../../common/data.ts";
import { session } from "./session.ts";
import { strict } from "./strict.ts";

const translations: Data = {};

/** Called between `init` and `i18nInit`: before that, every key comes back as it is. */
export function addTranslations(file: Data): void {
  merge(translations, expandObject(file));
}

function format(key: string, data?: Data): string {
  const found = getProperty(translations, key);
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
  getListFormatter: (options: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat("en", options),
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",
  localize: (key: string, data?: Data): string => format(key, session.generation === 14 ? data : undefined),
});
