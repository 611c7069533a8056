import { speak, words } from "../../../tests/lang/host.ts";
import { afterEach, expect, test } from "vitest";

const render = (template: string, context: object) => Handlebars.compile(template)(context);
afterEach(() => speak());

test("a tile reads as its pips with no style sheet, and anything else lies face down", () => {
  expect(words(render("{{dominoesTile tile}}", { tile: "6-3" }))).toBe("6-3");
  const back = render("{{dominoesTile tile upright=true}}", { tile: '"><b>' });
  expect(back).toContain('class="dominoes-tile dominoes-upright dominoes-back"');
  expect(back).toContain('aria-label="A face-down tile"');
});

test("names are escaped and listed, and a hidden one is marked for the GM's screen", () => {
  const names = [{ name: "<b>" }, { hidden: true, token: 'a"b' }];
  expect(render('{{dominoesNames names style="and"}}', { names })).toBe(
    '<span class="dominoes-name">&lt;b&gt;</span> and ' +
      '<span class="dominoes-name" data-token="a&quot;b" data-unseen>Unseen enemy</span>',
  );
});

test("plurals, lists and numbers follow the reader's language, and stay text", () => {
  speak("de", { hits: { one: "ein Treffer", other: "{count} Treffer: {name}" } });
  const template =
    '{{dominoesPlural "hits" 2 name=name}}|{{dominoesList list style="or"}}|{{dominoesNumber 1.5}}|{{dominoesSigned -2}}';
  expect(render(template, { name: "<b>", list: ["<i>", "B"] })).toBe("2 Treffer: &lt;b&gt;|&lt;i&gt; oder B|1,5|−2");
});
