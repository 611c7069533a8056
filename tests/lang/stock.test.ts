import { speak } from "./host.ts";
import { afterEach, expect, test } from "vitest";
import { english, language, stockIndex, stringsOf, TRANSLATIONS } from "../../scripts/language.ts";
import { forReader, STOCK_INDEX } from "../../src/wording/stock.ts";
import { taskContext } from "../../src/wording/orders/phrases.ts";
import { noteSentence } from "../../src/games/synergy/notes.ts";

const LANGUAGES = ["en", ...TRANSLATIONS].map((code) => ({ code, file: language(code) }));
const STRINGS = new Map(LANGUAGES.map(({ code, file }) => [code, new Map(stringsOf(file))]));
const KEYS = [...new Set(Object.values(english()[STOCK_INDEX]))];
const textOf = (code: string, key: string) => STRINGS.get(code).get(`DOMINOES.${key}`);

afterEach(() => speak());

test.each(LANGUAGES)("a stock text of any language reaches a reader of $code in their own", ({ code, file }) => {
  speak(code, file);
  for (const key of ["book.lesson.briefing.watch", "synergy.complications.major.2", "orders.preset.hold.text"]) {
    expect(LANGUAGES.map((writer) => forReader(textOf(writer.code, key)))).toEqual(
      LANGUAGES.map(() => textOf(code, key)),
    );
  }
  const own = KEYS.map((key) => STRINGS.get(code).get(key));
  expect(own.map(forReader)).toEqual(own);
});

test("orders and complications are worded for the reader, and users' own stay as typed", () => {
  speak("de", language("de"));
  const order = (text: string) => taskContext({ text, actions: [] }).text;
  const cascade = (text: string) => noteSentence({ type: "cascaded", grade: "minor", text, taken: [], orphans: [] });
  expect(order(textOf("ja", "orders.preset.hold.text"))).toBe(textOf("de", "orders.preset.hold.text"));
  expect(cascade(textOf("pl", "synergy.complications.minor.1"))).toContain(
    textOf("de", "synergy.complications.minor.1"),
  );
  for (const typed of ["", "Charge.", "Stand your ground. Please.", "DOMINOES.title", "constructor"]) {
    expect(order(typed)).toBe(typed);
  }
});

test("only texts that a user could have typed in their place are indexed", () => {
  const file = {
    DOMINOES: { title: "Three games with tiles", synergy: { complications: { minor: { 1: "The rope gives way." } } } },
  };
  expect(Object.values(stockIndex([file]))).toEqual(["DOMINOES.synergy.complications.minor.1"]);
});
