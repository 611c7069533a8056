import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const MANUAL = readdirSync("docs", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...MANUAL.map((path) => join("docs", path))];

function proseOf(page: string): string {
  return readFileSync(page, "utf8").replace(/^ *```[^]*?^ *```/gm, "");
}

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  const headings = proseOf(page).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** Its links and pictures, but for those on the web. */
function targetsOf(page: string): string[] {
  const prose = proseOf(page).replace(/`[^`]*`/g, "");
  const targets = prose.match(/(?<=\]\()[^)\s]+|(?<=\b(?:src|href)=")[^"]+/g) ?? [];
  return targets.filter((target) => !/^[a-z]+:/.test(target));
}

function resolves(page: string, target: string): boolean {
  const [path, anchor] = decodeURI(target).split("#");
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
}

test("every link, anchor and picture in the manual leads somewhere", () => {
  const links = PAGES.flatMap((page) => targetsOf(page).map((target) => ({ page, target })));
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.filter(({ page, target }) => !resolves(page, target))).toEqual([]);
});

test("a missing file and a missing heading are both found out", () => {
  expect(resolves("README.md", "docs/skirmish.md#the-reveal")).toBe(true);
  expect(resolves("README.md", "docs/skirmish.md#no-such-heading")).toBe(false);
  expect(resolves("README.md", "docs/no-such-page.md")).toBe(false);
});
