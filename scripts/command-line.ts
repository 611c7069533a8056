import { chmodSync } from "node:fs";
import { build } from "vite";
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
    // The module bundles these too, so they are not among the package's dependencies.
    ssr: { noExternal: ["valibot", "d3-dsv"] },
    build: {
      ssr: "cli/main.ts",
      outDir: "dist/cli",
      target: "node20",
      rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
    },
  });
  chmodSync("dist/cli/main.js", 0o755);
}
