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

test.each([
  ["de", "A, B, C"],
  ["ja", "A、B、C"],
])("a bare list in %s has the language's commas, and no word between its items", (language, wanted) => {
  speak(language, {});
  expect(render("{{dominoesList list}}", { list: ["A", "B", "C"] })).toBe(wanted);
});

test("a phrase puts names and markup where the language wants them, and all else stays text", () => {
  speak("de", { hit: "<{target}> von {name}" });
  const template = '{{#dominoesPhrase "hit" name=(dominoesName who)}} <b>{{foe}}</b> {{/dominoesPhrase}}';
  expect(render(template, { who: { name: "{target}<" }, foe: "$&" })).toBe(
    '&lt;<b>$&amp;</b>&gt; von <span class="dominoes-name">{target}&lt;</span>',
  );
  expect(render('{{dominoesPhrase "hit" name=name target="B"}}', { name: "<i>" })).toBe("&lt;B&gt; von &lt;i&gt;");
});
