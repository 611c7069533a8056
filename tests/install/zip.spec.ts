import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { Table } from "../table.ts";
import { expect, pathsIn, ROOT, test } from "./shell.ts";

const zip = () => readFileSync(join(ROOT, "dist/module.zip"));
const code = (files) => Object.keys(files).filter((path) => /\.(js|css)$/.test(path));

test("module.zip holds the built module, every path that it names, and nothing of the practice table", () => {
  const files = unzipSync(zip());
  const paths = Object.keys(files).sort();
  const manifest = JSON.parse(strFromU8(files["module.json"]));
  expect(paths).toEqual(pathsIn(join(ROOT, "dist/dominoes")));
  expect(paths).toEqual(
    expect.arrayContaining([
      ...manifest.esmodules,
      ...manifest.styles,
      ...manifest.languages.map(({ path }) => path),
      manifest.license,
    ]),
  );
  const text = Object.values(files)
    .map((file) => strFromU8(file))
    .join("\n");
  const named = [...text.matchAll(/modules\/dominoes\/([\w/-]+\.\w+)/g)].map((match) => match[1]);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((path) => !files[path])).toEqual([]);

  expect(paths.filter((path) => /sandbox|vendor|node_modules|\.map$/.test(path))).toEqual([]);
  const ofTheTable = /The practice table has no|socket\.io|soundsPlayed/;
  expect(readFileSync(join(ROOT, "dist/sandbox/table.js"), "utf8")).toMatch(ofTheTable);
  expect(code(files).filter((path) => ofTheTable.test(strFromU8(files[path])))).toEqual([]);

  expect(manifest).toMatchObject({ id: "dominoes", socket: true });
  expect(manifest.version).toBe(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version);
  expect(manifest.compatibility, "no version is claimed as verified").toEqual({ minimum: "13" });
});

test("module.zip is within 1.5 MB", () => {
  expect(zip().length).toBeLessThanOrEqual(1_500_000);
});

test("all scripts and styles, each gzipped, are within 100,000 bytes", () => {
  const files = unzipSync(zip());
  const sizes = code(files).map((path) => gzipSync(files[path], { level: 9 }).length);
  expect(sizes.length).toBeGreaterThan(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(100_000);
});

test("the unpacked zip starts a game, under a route prefix and on plain HTTP", async ({ browser, shell }) => {
  for (const [path, content] of Object.entries(unzipSync(zip()))) {
    mkdirSync(dirname(shell.path(path)), { recursive: true });
    writeFileSync(shell.path(path), content);
  }
  const table = await new Table(browser, { moduleFolder: shell.folder, prefix: "vtt/one", plainHttp: true }).start();
  const gm = await table.join("gm");
  await gm.getByLabel("Load the Skirmish example").click();
  await expect(gm.locator("#chat .dominoes-tile").first()).toBeVisible();
  expect(await table.close()).toEqual([]);
});

test("the lock file names no registry, so it installs from any", () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});
