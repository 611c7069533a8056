import { chmodSync } from "node:fs";
import { build, type Plugin } from "vite";
import project from "../package.json" with { type: "json" };
import { english } from "./language.ts";
import { reportFiles } from "./report-files.ts";

/** Replaces a file whose function `read` reads the checkout with one that has the answer. */
function builtIn(file: string, read: () => unknown): Plugin {
  return {
    name: file,
    load: (id) => (id.endsWith(file) ? `export const ${read.name} = () => (${JSON.stringify(read())});` : null),
  };
}

/** Writes `fvtt-dominoes` to `dist/cli/`, with the language and the report's templates built in. */
export async function buildCommandLine(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [builtIn("scripts/language.ts", english), builtIn("scripts/report-files.ts", reportFiles)],
    // Only the package's dependencies are installed with it. The libraries that the module bundles are not among them.
    ssr: { noExternal: true, external: Object.keys(project.dependencies) },
    build: {
      ssr: "cli/main.ts",
      outDir: "dist/cli",
      target: "node20",
      license: { fileName: "THIRD-PARTY.md" },
      rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
    },
  });
  chmodSync("dist/cli/main.js", 0o755);
}
