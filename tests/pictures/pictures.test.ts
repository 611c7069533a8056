import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { PICTURES } from "./all.ts";
import { fileOf } from "./picture.ts";

const FILES = readdirSync("docs/images").sort();

const PAGES = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".md"))
  .map((path) => `docs/${path}`)
  .concat("README.md");

test("each picture of the manual has a script, and each script a picture", () => {
  const scripted = Object.entries(PICTURES).map(([name, picture]) => fileOf(name, picture));
  expect(scripted.sort()).toEqual(FILES);
});

test("each picture is on some page, and no page shows one that is missing", () => {
  const shown = PAGES.flatMap((page) => readFileSync(page, "utf8").match(/(?<=\bimages\/)[\w-]+\.\w+/g) ?? []);
  expect([...new Set(shown)].sort()).toEqual(FILES);
});

test("no picture is over 1.5 MB", () => {
  expect(FILES.filter((file) => statSync(`docs/images/${file}`).size > 1_500_000)).toEqual([]);
});
