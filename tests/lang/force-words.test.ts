import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { language, stringsOf, TRANSLATIONS } from "../../scripts/language.ts";
import { forceWords, WORDS_FILE } from "../../scripts/translations/force-words.ts";
import { readYesNo, saysNone, saysTotal } from "../../src/rules/forces/cells.ts";
import { headingReader } from "../../src/rules/forces/headings.ts";
import type { ListKind } from "../../src/rules/forces/kind.ts";
import { readForces } from "../../src/rules/forces/list.ts";
import { withLooks } from "../../src/rules/forces/look.ts";
import { translatedWords, type Word, type WordSet } from "../../src/rules/forces/words.ts";
import { isRefusal } from "../../src/rules/game.ts";
import { ORDERS_LIST } from "../../src/rules/orders/force-list.ts";
import { SKIRMISH_LIST } from "../../src/rules/skirmish/force-list.ts";

const KINDS: Record<string, ListKind<unknown, string>> = { skirmish: SKIRMISH_LIST, orders: ORDERS_LIST };
const headingOf = headingReader({ ...withLooks(SKIRMISH_LIST).columns, ...ORDERS_LIST.columns });

/** How a list reads a word of each set. Of two meanings it can give only one. */
const READERS: Record<WordSet, (text: string) => unknown> = {
  heading: (text) => headingOf(text)?.key,
  profile: SKIRMISH_LIST.columns.profile.read,
  type: ORDERS_LIST.columns.type.read,
  class: ORDERS_LIST.columns.class.read,
  answer: (text) => (readYesNo(text) === true ? "yes" : readYesNo(text) === false && "no"),
  mark: (text) => [saysNone(text) && "none", saysTotal(text) && "total"].filter(Boolean).join(),
};

const misread = (set: WordSet, words: Word[]) => words.filter(({ text, meaning }) => READERS[set](text) !== meaning);

function rowsOf(csv: string, kind = KINDS.skirmish) {
  const list = readForces(csv, kind, { side: "A" });
  return isRefusal(list) ? list : list.rows;
}

test("the gathered words are those of the translations: npm run lang -- --words", () => {
  expect(readFileSync(WORDS_FILE, "utf8")).toBe(forceWords());
});

describe("no word means two things", () => {
  test.each(Object.keys(READERS) as WordSet[])("among the words for %s, in any language", (set) => {
    expect(translatedWords(set).length).toBeGreaterThan(TRANSLATIONS.length);
    expect(misread(set, translatedWords(set))).toEqual([]);
  });

  test("and no value is taken for a blank cell", () => {
    const values = (["profile", "type", "class"] as const).flatMap(translatedWords);
    const yes = translatedWords("answer").filter(({ meaning }) => meaning === "yes");
    expect([...values, ...yes].filter(({ text }) => saysNone(text))).toEqual([]);
  });

  test("and a planted one is found", () => {
    const planted = [{ text: "Téam", meaning: "count", rank: 0 }];
    expect(misread("heading", planted)).toEqual(planted);
  });
});

test.each(TRANSLATIONS)("the example lists in %s hold the same forces as the English ones", (code) => {
  const [english, own] = ["en", code].map((each) => new Map(stringsOf(language(each))));
  for (const [name, kind] of Object.entries(KINDS)) {
    const [wanted, read] = [english, own].map((strings) =>
      readForces(strings.get(`DOMINOES.forces.sample.${name}`), kind),
    );
    const unnamed = (key: string, value: unknown) => (["name", "side", "command"].includes(key) ? "" : value);
    expect(JSON.parse(JSON.stringify(read, unnamed))).toEqual(JSON.parse(JSON.stringify(wanted, unnamed)));
  }
});

test.each([
  ["Spanish, where Nombre is the name", "Nombre;Cantidad;Alcance\nAna;3;12"],
  ["French, where Nombre is the count", "Nombre;Nom;Portée\n3;Ana;12"],
  ["German with a line of sums", "NAME;Anzahl;Reichweite\nAna;3;12\nSumme;3;"],
  ["Polish typed without its accents", "Nazwa;Ilosc;Zasieg\nAna;3;12"],
  ["Japanese with full-width digits", "名前,数,射程（インチ）\nAna,３,１２"],
  ["three languages at once", "Nome,Anzahl,Range\nAna,3,12"],
])("reads %s", (_case, csv) => {
  expect(rowsOf(csv)).toEqual([{ name: "Ana", side: "A", count: 3, profile: { range: 12 } }]);
});

test("an English list's own Zone and Valor are left out, as a French list's Zone is not", () => {
  expect(rowsOf("Name,Zone,Valor,Time\nAna,2,7,9")).toEqual([{ name: "Ana", side: "A", count: 1, profile: {} }]);
  expect(rowsOf("Nom,Zone\nAna,2")).toMatchObject([{ profile: { area: 2 } }]);
});

test.each(["en", ...TRANSLATIONS])("a doubtful column of sizes is read under the heading that %s advises", (code) => {
  const strings = new Map(stringsOf(language(code)));
  const kind = withLooks(SKIRMISH_LIST);
  const [usual, advised] = ["column.size", "words.heading.size"].map((key) => strings.get(`DOMINOES.forces.${key}`));
  expect(rowsOf(`Name,${usual}\nAna,3`, kind)).toMatchObject({ refused: "DOMINOES.forces.error.strength" });
  expect(strings.get("DOMINOES.forces.error.strength")).toContain(advised);
  expect(rowsOf(`Name,${advised}\nAna,3`, kind)).toMatchObject([{ size: [3, 3] }]);
});

test("the Japanese ○ is yes, and no other sign is", () => {
  expect(readYesNo("○")).toBe(true);
  expect(["×", "?"].map((sign) => isRefusal(readYesNo(sign)))).toEqual([true, true]);
});
