import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { ROOT } from "../../sandbox/server/paths.ts";
import { test as base, expect } from "../table.ts";

export { expect, ROOT };

export const CLI = join(ROOT, "dist/cli/main.js");

/** Without what `npm test` sets, which would point a nested npm back at this checkout. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_(local_prefix|loglevel))|GITHUB_|GIT_(DIR|INDEX|WORK)|FOUNDRY_|FORCE_COLOR)/.test(
        name,
      ),
  ),
);

export function pathsIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

/** A terminal in an empty folder outside the checkout. */
class Shell {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "dominoes-")));
  readonly #stops = [];

  path(...parts: string[]) {
    return join(this.folder, ...parts);
  }

  mkdir(path: string) {
    mkdirSync(this.path(path), { recursive: true });
    return this.path(path);
  }

  /** Copies the project's sources, so that a build there leaves alone the one that other tests are using. */
  checkout() {
    const copy = this.mkdir("checkout");
    const skipped = [".git", ".practice", "dist", "docs", "node_modules", "test-results", "tests"];
    for (const name of readdirSync(ROOT)) {
      if (!skipped.includes(name)) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    }
    symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
    return copy;
  }

  run([program, ...args]: string[], { cwd = this.folder, env = {} } = {}) {
    return new Promise((resolve) =>
      execFile(program, args, { cwd, env: { ...ENV, ...env } }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      ),
    );
  }

  /** Gives the output of a command that must succeed. */
  async ok(command: string[], options = {}) {
    const { code, stdout, stderr } = await this.run(command, options);
    expect(code, `${command.join(" ")}\n${stderr}`).toBe(0);
    return stdout;
  }

  /** Starts a command that keeps running. `prints` waits for more output that matches. */
  start([program, ...args]: string[], { cwd = this.folder } = {}) {
    const child = spawn(program, args, { cwd, env: ENV });
    const exit = once(child, "exit");
    let unread = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        unread += text;
      });
    }
    const stop = async (signal = "SIGTERM") => {
      child.kill(signal);
      return (await exit)[0];
    };
    this.#stops.push(stop);
    const prints = async (pattern: RegExp) => {
      await expect.poll(() => unread, { timeout: 90_000, intervals: [100] }).toMatch(pattern);
      const match = pattern.exec(unread);
      unread = unread.slice(match.index + match[0].length);
      return match[0];
    };
    return { prints, stop, exit: exit.then(([code]) => code), unread: () => unread };
  }

  async close() {
    for (const stop of this.#stops) await stop();
    rmSync(this.folder, { recursive: true });
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  shell: async ({}, use) => {
    const shell = new Shell();
    await use(shell);
    await shell.close();
  },
});
