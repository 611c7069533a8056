import { chmodSync } from "node:fs";
import { build } from "vite";
import project from "../package.json" with { type: "json" };
import { english } from "./language.ts";

/** Writes `fvtt-dominoes` to `dist/cli/`, with the language built in: the package holds no `lang/` folder of its own. */
export async function buildCommandLine(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [
      {
        name: "language",
        load: (id) =>
          id.endsWith("scripts/language.ts") ? `export const english = () => (${JSON.stringify(english())});` : null,
      },
    ],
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
