import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scanSource } from "./source.ts";
import { scanTemplate } from "./templates.ts";
import { compare, type Use } from "./uses.ts";

/** The types allow these keys, and the code around them never asks for them. */
const NEVER_ASKED = ["DOMINOES.orders.kind.act", "DOMINOES.synergy.prompt.roll", "DOMINOES.synergy.confirm.roll"];

/** The book's keys are made from its scenarios, and the force lists' words are gathered by a script. */
const TESTED_APART = /^DOMINOES\.(book|forces\.words)\./;

/** A cell of a force list is refused without its place, which the reader of the whole list adds. */
const CELL_READERS = /(forces\/(cells|look)|force-list)\.ts:/;
const withCellPlace = (use: Use) =>
  use.fills && CELL_READERS.test(use.where) ? { ...use, fills: [...use.fills, "row", "column", "value"] } : use;

const read = (file: string) => readFileSync(file, "utf8");
const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`.replaceAll("\\", "/"))
    .filter((file) => ending.test(file));

function flatten(value, path = ""): [string, string][] {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, path ? `${path}.${key}` : key));
}

describe("the module", () => {
  const strings = filesIn("lang/en", /\.json$/).flatMap((file) => flatten(JSON.parse(read(file))));
  const source = scanSource(["src", "cli"].flatMap((folder) => filesIn(folder, /(?<!\.test)\.ts$/)));
  const templates = filesIn("templates", /\.hbs$/).map((file) => scanTemplate(file, read(file)));
  const { title, description, steps } = JSON.parse(read("assets/tour.json"));
  const tour = [title, description, ...steps.flatMap((step) => [step.title, step.content])];
  const inData = filesIn("assets", /\.json$/).flatMap((where) =>
    [...read(where).matchAll(/(DOMINOES\.[\w.-]+)/g)].map(([, key]) => ({ where, key })),
  );
  const uses = [source, ...templates]
    .flatMap((scan) => scan.uses)
    .concat(
      inData,
      tour.map((key) => ({ where: "tour", key })),
    );
  const found = compare(new Map(strings), {
    uses: uses.filter(({ key }) => !NEVER_ASKED.includes(key)).map(withCellPlace),
    words: source.words,
  });

  test("shows no text of its own", () => expect([source, ...templates].flatMap((scan) => scan.literals)).toEqual([]));
  test("uses only keys that exist", () => expect(found.missing).toEqual([]));
  test("uses every key", () => expect(found.unused.filter((key) => !TESTED_APART.test(key))).toEqual([]));
  test("fills every placeholder", () => expect(found.unfilled).toEqual([]));
  test("defines no key twice, nor as both a string and a group", () => {
    const keys = strings.map(([key]) => key).sort();
    expect(keys.filter((key, at) => `${keys[at + 1]}.`.startsWith(`${key}.`))).toEqual([]);
  });
});

describe("the scan", () => {
  const source = scanSource([], {
    "src/ui/planted.ts": `
      declare const color: "red" | "blue", other: string;
      const key = (name: string) => t(\`DOMINOES.key.\${name}\`);
      key("fire");
      t(\`DOMINOES.color.\${color}\`);
      t(\`DOMINOES.any.\${other}\`, "spelled");
      t("DOMINOES.hello", { nam: 1 });
      notify(other ? "Done" : t("DOMINOES.color.red"));
      const row = { label: "Aim", classes: "dominoes-row dominoes-wide" };
      const why = \`\${other} is pinned\`;`,
  });

  test("finds planted text in source and templates", () => {
    const template = `<b title="Close" class="one two">{{#if a}}Wait{{else}}{{localize "Go"}}{{/if}} {{name}}</b> ·`;
    const found = [...source.literals, ...scanTemplate("planted", template).literals];
    expect(found.map((line) => line.split(": ")[1])).toEqual(["Done", "Aim", "* is pinned", "Go", "Wait", "Close"]);
  });

  test("finds planted keys that are missing, unused or unfilled", () => {
    const keys = ["key.fire", "key.water", "color.red", "any.spelled", "any.forgotten", "hello"];
    expect(compare(new Map(keys.map((key) => [`DOMINOES.${key}`, key === "hello" ? "{name}" : ""])), source)).toEqual({
      missing: ["src/ui/planted.ts:5: DOMINOES.color.blue"],
      unused: ["DOMINOES.key.water", "DOMINOES.any.forgotten"],
      unfilled: ["src/ui/planted.ts:7: {name} of DOMINOES.hello"],
    });
  });

  test("looks for text in every layer that has a screen", () => {
    const folders = ["games/orders", "tools/welcome", "foundry", "rules", "referee"];
    const planted = Object.fromEntries(folders.map((folder) => [`src/${folder}/planted.ts`, `notify("Done");`]));
    expect(scanSource([], planted).literals).toEqual([
      "src/games/orders/planted.ts:1: Done",
      "src/tools/welcome/planted.ts:1: Done",
      "src/foundry/planted.ts:1: Done",
    ]);
  });

  test("finds a refusal that leaves a placeholder unfilled", () => {
    const refusals = scanSource([], {
      "src/rules/planted.ts": `
        refuse("DOMINOES.far");
        require(false, "DOMINOES.far", { rang: 1 });
        require(false, "DOMINOES.far", { range: 1 });`,
    });
    expect(compare(new Map([["DOMINOES.far", "{range}"]]), refusals).unfilled).toEqual([
      "src/rules/planted.ts:2: {range} of DOMINOES.far",
      "src/rules/planted.ts:3: {range} of DOMINOES.far",
    ]);
  });

  test("wants both forms of a plural, and a plural call for them", () => {
    const { uses, words } = scanSource([], {
      "src/ui/planted.ts": `
        t.plural("DOMINOES.hits", 2, { name: "A" });
        t.plural("DOMINOES.half", 2);
        t("DOMINOES.hits");`,
    });
    const template = scanTemplate("planted", `{{dominoesPlural "DOMINOES.hits" count}}`);
    const strings = new Map([
      ["DOMINOES.hits.one", "a hit"],
      ["DOMINOES.hits.other", "{count} hits on {name}"],
      ["DOMINOES.half.other", "{count} halves"],
    ]);
    expect(compare(strings, { uses: [...uses, ...template.uses], words })).toEqual({
      missing: ["src/ui/planted.ts:3: DOMINOES.half.one", "src/ui/planted.ts:4: DOMINOES.hits"],
      unused: [],
      unfilled: ["planted:1: {name} of DOMINOES.hits.other"],
    });
  });
});
