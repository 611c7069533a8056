import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, expect, pathsIn, test } from "./shell.ts";

const refused = (cause) => ({ code: 1, stderr: expect.stringContaining(cause) });

test("install replaces an earlier copy, and leaves anything else alone", async ({ shell }) => {
  const module = shell.path("foundry/Data/modules/dominoes");
  expect(await shell.run([CLI, "install", "foundry"])).toMatchObject(refused("does not exist"));
  shell.mkdir("foundry");
  expect(await shell.run([CLI, "install", "foundry"])).toMatchObject(refused("has no Data folder"));

  writeFileSync(join(shell.mkdir("foundry/Data/modules/dominoes"), "notes.txt"), "mine");
  expect(await shell.run([CLI, "install", "foundry"])).toMatchObject(refused("left alone"));
  expect(pathsIn(module)).toEqual(["notes.txt"]);

  writeFileSync(join(module, "module.json"), '{"id": "dominoes", "version": "0.0.1"}');
  expect(await shell.ok([CLI, "install", "foundry/Data/modules"])).toContain(module);
  expect(pathsIn(module)).toContain("scripts/dominoes.js");
  expect(pathsIn(module)).not.toContain("notes.txt");
  expect(readdirSync(shell.path("foundry/Data/modules"))).toEqual(["dominoes"]);
});

test("play names a bad option, and never overwrites a world that it cannot read", async ({ shell }) => {
  expect(await shell.run([CLI, "play", "--generation", "12"])).toMatchObject(refused("13 or 14"));
  expect(await shell.run([CLI, "play", "--port", "many"])).toMatchObject(refused('not "many"'));
  expect(await shell.run([CLI, "deal"])).toMatchObject({ ...refused('Unknown command "deal"'), code: 2 });

  const folder = shell.mkdir(".practice");
  writeFileSync(join(folder, "world.json"), '{"Scene": [');
  expect(await shell.run([CLI, "play", "--port", "0"])).toMatchObject(refused("is not a saved world"));
  const play = shell.start([CLI, "play", "--port", "0", "--fresh"]);
  const port = await play.prints(/(?<=127\.0\.0\.1:)\d+(?=\/)/);
  expect(await shell.run([CLI, "play", "--port", port, "--world", "other"])).toMatchObject(refused("in use"));
  expect(await play.stop()).toBe(0);
  expect(pathsIn(folder).map((file) => readFileSync(join(folder, file), "utf8"))).toContain('{"Scene": [');
});

test("npm run dev writes only what changed into Foundry's folder, and outlives a broken source @long", async ({
  shell,
}) => {
  const cwd = shell.checkout();
  const module = join(shell.mkdir("foundry/Data"), "modules/dominoes");
  const dev = shell.start([join(cwd, "node_modules/.bin/tsx"), "scripts/dev.ts", shell.path("foundry")], { cwd });
  await dev.prints(/Watching for changes/);
  const stamp = () => statSync(join(module, "scripts/dominoes.js")).mtimeMs;
  const before = stamp();

  const language = join(cwd, "lang/en/core.json");
  renameSync(language, shell.path("core.json"));
  writeFileSync(language, "{");
  await dev.prints(/Not updated: .*JSON/);
  renameSync(shell.path("core.json"), language);
  appendFileSync(join(cwd, "styles/shared.css"), ".dominoes-edited { color: red }");
  await dev.prints(/Updated styles\/dominoes.css, styles\/report.css\n/);
  expect(readFileSync(join(module, "styles/dominoes.css"), "utf8")).toContain("dominoes-edited");
  appendFileSync(join(cwd, "templates/chat/void.hbs"), "{{edited}}");
  await dev.prints(/Updated templates\/chat\/void.hbs\n/);
  expect(readFileSync(join(module, "templates/chat/void.hbs"), "utf8")).toContain("{{this.edited}}");
  expect(stamp()).toBe(before);
  expect(existsSync(join(module, "lang/en.json"))).toBe(true);
});
