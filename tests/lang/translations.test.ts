import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { filesOf, TRANSLATIONS, type Language } from "../../scripts/language.ts";
import { faultsOf, markedCurrent } from "../../scripts/translations/check.ts";
import { readTranslation } from "../../scripts/translations/files.ts";
import { textsOf } from "../../scripts/translations/texts.ts";

describe("the translations", () => {
  const english = textsOf(filesOf("en"));

  test("are those that the manifest lists", () => {
    expect(readdirSync("lang").sort()).toEqual(["en", "made-from", ...TRANSLATIONS].sort());
  });

  test.each(TRANSLATIONS)("%s is whole and current", (code) => {
    expect(faultsOf(english, readTranslation(code))).toEqual([]);
  });
});

describe("the check of a translation", () => {
  const ENGLISH = { hello: "Hello, {name}", hits: { one: "a hit on {name}", other: "{count} hits on {name}" } };
  const HITS = {
    one: "trafienie: {name}",
    few: "{count} trafienia: {name}",
    many: "{count} trafień: {name}",
    other: "{count} trafienia: {name}",
  };
  const POLISH = { hello: "Cześć, {name}", hits: HITS };
  const texts = (group: Language, file = "a.json") => textsOf({ [file]: { D: group } });
  const madeFrom = markedCurrent(texts(ENGLISH), { code: "pl", texts: texts(POLISH), madeFrom: {} }, ["D"]);
  const found = (group: Language, { code = "pl", english = ENGLISH, record = madeFrom, file = "a.json" } = {}) =>
    faultsOf(texts(english), { code, texts: texts(group, file), madeFrom: record }).map(
      ({ kind, key }) => `${kind} ${key}`,
    );
  const { few: _few, ...withoutFew } = HITS;

  test("passes a sound one", () => expect(found(POLISH)).toEqual([]));

  test.each<[string, Language, string[]]>([
    ["a missing key", { hits: HITS }, ["missing D.hello"]],
    ["an extra key", { ...POLISH, bye: "Pa" }, ["extra D.bye"]],
    ["a blank text", { ...POLISH, hello: " " }, ["blank D.hello"]],
    ["a lost placeholder", { ...POLISH, hello: "Cześć" }, ["placeholders D.hello"]],
    ["an unknown placeholder", { ...POLISH, hello: "{name} {imię}" }, ["placeholders D.hello"]],
    ["a stray brace", { ...POLISH, hello: "{name}}" }, ["placeholders D.hello"]],
    ["a form without its count", { ...POLISH, hits: { ...HITS, few: "{name}" } }, ["placeholders D.hits"]],
    ["a missing form", { ...POLISH, hits: withoutFew }, ["plural D.hits"]],
    ["a form that the language has not", { ...POLISH, hits: { ...HITS, two: HITS.few } }, ["plural D.hits"]],
    ["one text for a plural", { ...POLISH, hits: HITS.other }, ["plural D.hits"]],
    ["a plural for one text", { ...POLISH, hello: { other: "{name}" } }, ["plural D.hello"]],
  ])("finds %s", (_fault, group, faults) => expect(found(group)).toEqual(faults));

  test("finds texts in the wrong file", () => {
    expect(found(POLISH, { file: "b.json" })).toEqual(["misplaced D.hello", "misplaced D.hits"]);
  });

  test("knows each language's forms", () => {
    expect(found(ENGLISH, { code: "fr" })).toEqual([]);
    expect(found(ENGLISH, { code: "ja" })).toEqual(["plural D.hits"]);
    expect(found({ ...ENGLISH, hits: { other: HITS.other } }, { code: "ja" })).toEqual([]);
  });

  test("finds a text whose English has changed, until that very text is marked current", () => {
    const english = { hello: "Welcome, {name}", hits: { ...ENGLISH.hits, one: "one hit on {name}" } };
    const marked = (name: string) =>
      markedCurrent(texts(english), { code: "pl", texts: texts(POLISH), madeFrom }, [name]);
    expect(found(POLISH, { english })).toEqual(["stale D.hello", "stale D.hits"]);
    expect(found(POLISH, { english, record: marked("D.hello") })).toEqual(["stale D.hits"]);
    expect(found(POLISH, { english, record: marked("D.h") })).toHaveLength(2);
    expect(found(POLISH, { record: {} })).toEqual(["unmarked D.hello", "unmarked D.hits"]);
  });
});
