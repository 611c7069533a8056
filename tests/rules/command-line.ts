import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Runs `npm run -s SCRIPT -- ARGS`, as the manual says to. */
export function npmRun(script: string, args: string[]) {
  return spawnSync("npm", ["run", "-s", script, "--", ...args], { encoding: "utf8" });
}

/** The same command with no npm in between, which is most of the wait. `npm test` has just built it. */
export function commandLine(command: string, args: string[]) {
  const program = process.env.SKIP_BUILD ? ["dist/cli/main.js"] : ["--import", "tsx", "cli/main.ts"];
  return spawnSync(process.execPath, [...program, command, ...args], { encoding: "utf8" });
}

/** The path of a file that lasts as long as the test. */
export function scratchFile(content: string | Uint8Array) {
  const folder = mkdtempSync(join(tmpdir(), "dominoes-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "input"), content);
  return join(folder, "input");
}
