import { join } from "node:path";
import { build } from "vite";
import { ROOT, SANDBOX_FOLDER } from "../sandbox/server/paths.ts";

/** Builds the practice table's page. It is not minified, because hook names and dice come from class names. */
export async function buildSandbox(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root: join(ROOT, "sandbox/client"),
    build: {
      outDir: SANDBOX_FOLDER,
      emptyOutDir: true,
      minify: false,
      target: "es2023",
      lib: {
        entry: "main.ts",
        name: "practiceTable",
        formats: ["iife"],
        fileName: () => "table.js",
        cssFileName: "table",
      },
      rolldownOptions: {
        external: ["pixi.js", "handlebars"],
        output: { keepNames: true, globals: { "pixi.js": "PIXI", handlebars: "Handlebars" } },
      },
    },
  });
}
