import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { filesIn } from "./module.ts";
import { withoutBareNames } from "./templates.ts";

const DATA = { sum: 7, range: "<12>", rows: [{ name: "a" }, { name: "b" }], none: [], unit: { name: "c" } };

function render(template: string, hostile: boolean) {
  const handlebars = Handlebars.create();
  handlebars.registerHelper("join", (...values) => values.slice(0, -1).join("+"));
  handlebars.registerHelper("say", ({ hash }) => hash.text);
  if (hostile) {
    for (const name of ["sum", "range", "name", "row", "index", "length", "label"]) {
      handlebars.registerHelper(name, () => "TAKEN");
    }
  }
  return handlebars.compile(template)(DATA);
}

test.each([
  ["values on one line and on several", "{{sum}} {{ sum }}\r\n é😀 {{~sum~}}\n{{[sum]}}"],
  ["raw values", "{{{range}}} {{&range}} {{range}}"],
  ["attributes", `<p title="{{range}}" {{#if sum}}data-sum='{{sum}}'{{/if}}>`],
  ["values in a block, and its data", "{{#each rows}}{{@index}}{{name}}{{../sum}}{{@root.sum}}{{/each}}"],
  ["a list's length", "{{#with rows}}{{length}}{{/with}}"],
  ["block parameters", "{{#each rows as |row sum|}}{{sum}}{{row.name}}{{name}}{{/each}}{{sum}}"],
  ["the other branch of a block with parameters", "{{#each none as |sum|}}{{sum}}{{else}}{{sum}}{{/each}}"],
  [
    "chained and inverted blocks",
    "{{#if none}}{{else if sum}}{{sum}}{{/if}}{{^if none}}{{range}}{{else}}{{sum}}{{/if}}",
  ],
  ["helpers with arguments", "{{join sum (join range 1)}} {{say text=sum}} {{sum}}"],
  ["partials", `{{#*inline "row"}}{{name}}{{label}}{{/inline}}{{> row unit label=sum}}`],
  ["partial blocks", `{{#*inline "row"}}{{> @partial-block}}{{/inline}}{{#> row}}{{sum}}{{/row}}`],
  ["values after comments", "{{! {sum} }}{{sum}} {{!-- {{sum}} --}} {{sum}}\n{{!--\n--}} {{sum}}"],
  ["values after escapes", "\\{{sum}} {{sum}} \\\\{{sum}}"],
])("another package's helpers do not replace %s", (_title, template) => {
  expect(render(template, true)).toContain("TAKEN");
  expect(render(withoutBareNames(template), true)).toBe(render(template, false));
});

test("a block that a helper could take over is refused", () => {
  expect(() => withoutBareNames("\n{{#rows}}{{/rows}}")).toThrow('Line 2: put #if, #each or #with before "rows"');
});

test("no template of the module is left with a name that a helper could take, or is otherwise changed", () => {
  // This is the code that Handlebars makes for a name that may be either.
  const either = /lookupProperty\(helpers,"[^"]+"\) \|\| \((depth0|data)[^\n]*typeof helper ===/;
  const plain = (template: string) => template.replaceAll(/(\{\{[{~&\s]*@?)this\./g, "$1");
  expect(Handlebars.precompile("{{sum}}")).toMatch(either);
  for (const file of filesIn("templates")) {
    const template = readFileSync(file, "utf8");
    const built = withoutBareNames(template);
    expect(either.exec(String(Handlebars.precompile(built)))?.[0], file).toBeUndefined();
    expect(plain(built), file).toBe(plain(template));
  }
});
