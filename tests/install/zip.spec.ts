import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin, SourceMap } from "node:module";
import { dirname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { parseAst } from "vite";
import { Table } from "../table.ts";
import { expect, pathsIn, ROOT, test } from "./shell.ts";

const zip = () => readFileSync(join(ROOT, "dist/module.zip"));
const code = (files) => Object.keys(files).filter((path) => /\.(js|css)$/.test(path));

/** A script and all that it imports statically. */
function loadedWith(files, path, loaded = new Set()) {
  if (loaded.has(path)) return loaded;
  loaded.add(path);
  for (const { source } of parseAst(strFromU8(files[path])).body) {
    if (source) loadedWith(files, posix.join(posix.dirname(path), source.value), loaded);
  }
  return loaded;
}

function startUp(files) {
  const { esmodules, styles } = JSON.parse(strFromU8(files["module.json"]));
  return [...esmodules.flatMap((path) => [...loadedWith(files, path)]), ...styles];
}

const mapOf = (files, script) => JSON.parse(strFromU8(files[`${script}.map`]));
const sourcesOf = (files, scripts) =>
  scripts.filter((path) => files[`${path}.map`]).flatMap((path) => mapOf(files, path).sources);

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
  const text = paths
    .filter((path) => !path.endsWith(".map"))
    .map((path) => strFromU8(files[path]))
    .join("\n");
  const named = [...text.matchAll(/modules\/dominoes\/([\w/-]+\.\w+)/g)].map((match) => match[1]);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((path) => !files[path])).toEqual([]);

  expect(paths.filter((path) => /sandbox|vendor|node_modules/.test(path))).toEqual([]);
  const ofTheTable = /The practice table has no|socket\.io|soundsPlayed/;
  expect(readFileSync(join(ROOT, "dist/sandbox/table.js"), "utf8")).toMatch(ofTheTable);
  expect(code(files).filter((path) => ofTheTable.test(strFromU8(files[path])))).toEqual([]);

  expect(manifest).toMatchObject({ id: "dominoes", socket: true });
  expect(manifest.version).toBe(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version);
  expect(manifest.compatibility, "no version is claimed as verified").toEqual({ minimum: "13" });
});

test("module.zip is within 3 MB", () => {
  expect(zip().length).toBeLessThanOrEqual(3_000_000);
});

test("the scripts and styles that load at start-up, each gzipped, are within 120,000 bytes", () => {
  const files = unzipSync(zip());
  const loaded = startUp(files);
  const size = loaded.reduce((sum, path) => sum + gzipSync(files[path], { level: 9 }).length, 0);
  console.log(`Start-up: ${size} bytes gzipped. module.zip: ${zip().length} bytes.`);
  expect(sourcesOf(files, loaded)).toContain("src/main.ts");
  expect(size).toBeLessThanOrEqual(120_000);
});

test("each tool has a script of its own, which does not load at start-up", () => {
  const files = unzipSync(zip());
  const windows = ["saved-games", "force-lists", "self-check", "welcome"].map((tool) => `src/tools/${tool}/window.ts`);
  const tools = [
    ...windows,
    "src/ui/forecast/window.ts",
    "src/rules/skirmish/opponent.ts",
    "src/rules/forces/workbook.ts",
  ];
  const scripts = tools.map((tool) => code(files).find((path) => sourcesOf(files, [path]).includes(tool)));
  const loaded = startUp(files);
  expect(new Set(scripts.filter((path) => path && !loaded.includes(path))).size).toBe(tools.length);
});

test("source maps lead back to the sources, and name no folder of the machine that built them", () => {
  const files = unzipSync(zip());
  const lines = strFromU8(files["scripts/main.js"]).split("\n");
  expect(lines).toContain("//# sourceMappingURL=main.js.map");
  const line = lines.findIndex((text) => text.includes("getSceneControlButtons"));
  const map = mapOf(files, "scripts/main.js");
  const origin = new SourceMap(map).findEntry(line, lines[line].indexOf("getSceneControlButtons"));
  const source = map.sourcesContent[map.sources.indexOf(origin.originalSource)];
  expect(source.split("\n")[origin.originalLine]).toContain("getSceneControlButtons");
  expect(sourcesOf(files, code(files)).filter((path) => !/^(src|node_modules)\//.test(path))).toEqual([]);
});

test("source maps hold the module's own text, and none of its libraries'", () => {
  const files = unzipSync(zip());
  const maps = code(files).flatMap((path) => (files[`${path}.map`] ? mapOf(files, path) : []));
  const held = maps.flatMap(({ sources, sourcesContent }) => sources.filter((_path, at) => sourcesContent[at]));
  expect(new Set(held.map((path) => path.split("/")[0]))).toEqual(new Set(["src"]));
});

test("the templates in the zip are proof against other packages' helpers", () => {
  const files = unzipSync(zip());
  const path = "templates/self-check/checks.hbs";
  expect(readFileSync(join(ROOT, path), "utf8")).toContain("{{status}}");
  expect(strFromU8(files[path])).toContain("{{this.status}}");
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

test("the command line imports only Node's modules and what the npm package installs from any registry", () => {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const folder = join(ROOT, "dist/cli");
  const imported = pathsIn(folder)
    .filter((path) => path.endsWith(".js"))
    .flatMap((path) => parseAst(readFileSync(join(folder, path), "utf8").replace(/^#!.*/, "")).body)
    .flatMap(({ source }) => source?.value ?? [])
    .filter((name) => !name.startsWith(".") && !isBuiltin(name));
  expect(imported).toContain("socket.io");
  expect(imported.filter((name) => !Object.hasOwn(dependencies, name))).toEqual([]);
  expect(Object.values(dependencies).filter((version) => !/^\d+\.\d+\.\d+$/.test(version))).toEqual([]);
});
