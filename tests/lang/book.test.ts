import { expect, test } from "vitest";
import { readBook } from "../../scripts/book.ts";
import { language, stringsOf, TRANSLATIONS } from "../../scripts/language.ts";
import { isRefusal } from "../../src/rules/game.ts";
import { checkScenario } from "../../src/rules/scenario/read.ts";
import { wordScenario } from "../../src/wording/book.ts";

const BOOK = readBook();

const bookIn = (code: string) => new Map(stringsOf(language(code)).filter(([key]) => key.startsWith("DOMINOES.book.")));

test("lang/en/book.json says what the scenario files say, and nothing else", () => {
  const english = bookIn("en");
  const asked = new Set<string>();
  for (const { name, scenario } of BOOK) {
    const worded = wordScenario(scenario, (key) => {
      asked.add(`DOMINOES.book.${name}.${key}`);
      return english.get(`DOMINOES.book.${name}.${key}`) ?? `no key ${key}`;
    });
    expect(worded).toEqual(scenario);
  }
  expect([...english.keys()].filter((key) => !asked.has(key))).toEqual([]);
});

test.each(TRANSLATIONS)("in %s each scenario is sound, and keeps its different names apart", (code) => {
  const texts = bookIn(code);
  for (const { name, scenario } of BOOK) {
    const worded = wordScenario(scenario, (key) => texts.get(`DOMINOES.book.${name}.${key}`) ?? "");
    const checked = checkScenario(worded);
    expect(isRefusal(checked) && checked, name).toBe(false);
    const sizes = ({ figures, sides }: typeof scenario) =>
      [
        sides.map((side) => side.name),
        figures.map((figure) => figure.name),
        figures.map((figure) => "command" in figure && figure.command),
      ].map((names) => new Set(names).size);
    expect(sizes(worded), name).toEqual(sizes(scenario));
  }
});
