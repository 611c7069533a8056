import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/chromium.ts";
import type { TableSetup } from "./tests/table.ts";

/** A test's pages live too briefly to repay V8's optimizing compilers. */
const launchOptions = {
  ...LAUNCH,
  args: [...LAUNCH.args, "--js-flags=--max-optimized-bytecode-size=0 --no-maglev --single-threaded-gc"],
};

/** Without `LONG`, the costliest tests are left out, and so are those of the practice table itself. */
const unlessLong = (tag: RegExp) => (process.env.LONG ? undefined : tag);

export default defineConfig<TableSetup>({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  testIgnore: unlessLong(/tests\/practice-table\//),
  globalSetup: "./tests/build.ts",
  fullyParallel: true,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions, actionTimeout: 20_000, viewport: { width: 1366, height: 768 } },
  projects: [
    { name: "v14", use: { generation: 14 }, grepInvert: unlessLong(/@long/) },
    { name: "v13", use: { generation: 13 }, grep: /@both/, grepInvert: unlessLong(/@both-long/) },
  ],
});
