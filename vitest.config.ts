import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const FILES = ["tests", "src", "cli", "sandbox", "scripts"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".test.ts"))
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`),
);

/** The host, wording and interface layers keep state in their modules, and their tests stand in for Foundry's globals. */
function needsIsolation(file: string): boolean {
  if (/^src\/(foundry|wording|ui|games|tools)\//.test(file) || /^cli\/(report|damage)\.test/.test(file)) return true;
  return /\bvi\.(mock|doMock|stubGlobal)\(|\bglobalThis\b|\/host\.ts"/.test(readFileSync(file, "utf8"));
}

/** The other files share a thread, and so load and compile the rules once between them. */
export default defineConfig({
  test: {
    testTimeout: 180_000,
    pool: "threads",
    projects: [
      {
        extends: true,
        test: { name: "shared", include: FILES.filter((file) => !needsIsolation(file)), isolate: false },
      },
      { extends: true, test: { name: "isolated", include: FILES.filter(needsIsolation) } },
    ],
  },
});
