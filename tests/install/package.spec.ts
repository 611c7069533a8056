import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { ready } from "../table.ts";
import { expect, pathsIn, ROOT, test } from "./shell.ts";

test.describe.configure({ timeout: 400_000 });

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** Installs the package in the shell's own folder, and tries each of its commands there. */
async function tryPackage(shell, page, source) {
  writeFileSync(shell.path("package.json"), "{}");
  await shell.ok(["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source]);
  const cli = shell.path("node_modules/.bin/fvtt-dominoes");

  expect(await shell.ok([cli, "--help"])).toMatch(/play.*install.*replay.*report.*forecast/s);

  copyFileSync(join(ROOT, "tests/cases/skirmish-worked-example.json"), shell.path("game.json"));
  expect(JSON.parse(await shell.ok([cli, "replay", "game.json"]))).toMatchObject(
    readJson(shell.path("game.json")).expect,
  );
  const missing = await shell.run([cli, "replay", "missing.json"]);
  expect(JSON.parse(missing.stdout).reason, "a sentence, not a language key").toContain("missing.json");

  await shell.ok([cli, "report", "game.json"]);
  expect(readFileSync(shell.path("game.html"), "utf8")).toMatch(/data:image\/svg.*Turn 1: the reveal/s);

  writeFileSync(shell.path("forces.csv"), "name,side\nAnn,Red\nBob,Blue\n");
  expect(await shell.ok([cli, "forecast", "forces.csv"])).toMatch(/Red.*\d%/);

  shell.mkdir("foundry/Data");
  await shell.ok([cli, "install", "foundry"]);
  expect(pathsIn(shell.path("foundry/Data/modules/dominoes"))).toEqual(pathsIn(join(ROOT, "dist/dominoes")));

  const failures = [];
  page.on("response", (response) => response.ok() || response.status() < 400 || failures.push(response.url()));
  await page.addInitScript(() => location.host && localStorage.setItem("core.noCanvas", "true"));
  await page.goto(await shell.start([cli, "play", "--port", "0"]).prints(/http:\S+(?=\n)/));
  await ready(page);
  await page.getByRole("button", { name: "Load the Skirmish example" }).click();
  await expect(page.locator("#chat .dominoes-tile").first()).toBeVisible();
  expect(failures).toEqual([]);
}

test("a release is stamped from its repository, and its npm package works outside the checkout @long", async ({
  shell,
  page,
}) => {
  const cwd = shell.checkout();
  const env = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "some/fork", GITHUB_REF_NAME: "v7.8.9" };
  const stamp = ["npx", "tsx", "scripts/stamp.ts"];
  expect(await shell.run(stamp, { cwd, env: { ...env, GITHUB_REF_NAME: "main" } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not "main"'),
  });
  expect(readJson(cwd, "module.json")).toEqual(readJson(ROOT, "module.json"));

  await shell.ok(stamp, { cwd, env });
  await shell.ok(["npm", "pack"], { cwd });
  const manifest = readJson(cwd, "dist/dominoes/module.json");
  expect(manifest).toMatchObject({
    version: "7.8.9",
    manifest: "https://git.example/some/fork/releases/latest/download/module.json",
    download: "https://git.example/some/fork/releases/download/v7.8.9/module.zip",
  });
  const zipped = unzipSync(readFileSync(join(cwd, "dist/module.zip")))["module.json"];
  expect(JSON.parse(Buffer.from(zipped).toString())).toEqual(manifest);

  await tryPackage(shell, page, join(cwd, "fvtt-dominoes-7.8.9.tgz"));
});

test("the npm package builds itself from a git URL @long", async ({ shell, page }) => {
  const cwd = shell.checkout();
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Sources"]]) await shell.ok([...git, ...args], { cwd });
  await tryPackage(shell, page, `git+${pathToFileURL(cwd)}`);
});
