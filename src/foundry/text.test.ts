import { speak } from "../../tests/lang/host.ts";
import { afterEach, describe, expect, test } from "vitest";
import { renderTemplate, t } from "./text.ts";

afterEach(() => speak());

describe("a number", () => {
  test("is rounded to two decimals, and never reads as minus nothing", () => {
    expect([1 / 3, 2, 1234.5, -0.001].map((value) => t.number(value))).toEqual(["0.33", "2", "1,234.5", "0"]);
  });

  test("is written as the reader writes it", () => {
    speak("de");
    expect([t.number(1234.5), t.signed(-1.5), t.signed(0)]).toEqual(["1.234,5", "−1,5", "+0"]);
    expect(t.number(0.25, { style: "percent" })).toMatch(/^25\s%$/);
  });

  test.each([
    ["pt_BR", "1,5"],
    ["not a language", "1.5"],
  ])("survives the language code %s", (lang, written) => {
    speak(lang);
    expect(t.number(1.5)).toBe(written);
  });
});

test("a list is joined as the reader joins it", () => {
  const items = ["A", "B", "C"];
  expect([t.list(items), t.list(items, "and"), t.list(items, "or")]).toEqual(["A, B, C", "A, B, and C", "A, B, or C"]);
  speak("de");
  expect(t.list(items, "or")).toBe("A, B oder C");
});

describe("a plural", () => {
  const forms = (counts: number[]) => counts.map((count) => t.plural("hits", count, { name: "A" }));

  test("takes the form that the language has for the count", () => {
    speak("pl", {
      hits: { one: "{name}: 1 cios", few: "{count} ciosy", many: "{count} ciosów", other: "{count} ciosu" },
    });
    expect(forms([1, 22, 5, 1.5])).toEqual(["A: 1 cios", "22 ciosy", "5 ciosów", "1,5 ciosu"]);
  });

  test("takes `other` for a form that the translation lacks", () => {
    speak("pl", { hits: { other: "ciosy: {count}" } });
    expect(forms([1, 2])).toEqual(["ciosy: 1", "ciosy: 2"]);
  });

  test("keeps English grammar while it is untranslated", () => {
    speak("ru", {}, { hits: { one: "a hit", other: "{count} hits" } });
    expect(forms([1, 21])).toEqual(["a hit", "21 hits"]);
  });
});

test("users' text cannot become markup, a roll or a link", async () => {
  const html = await renderTemplate("chat/undone", { name: "<b>[[1d6]] @UUID[x]" });
  expect(html).toContain("&lt;b&gt;[<span></span>[1d6]] @<span></span>UUID[x]");
});
