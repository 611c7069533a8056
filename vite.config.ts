import { relative, resolve } from "node:path";
import { defineConfig } from "vite";

/** Names a source by its place in the project or in its package, whatever machine it is built on. */
function sourceName(source: string, map: string): string {
  const path = relative(".", resolve(map, "..", source)).replaceAll("\\", "/");
  return path.replace(/^.*\/node_modules\//, "node_modules/");
}

export default defineConfig({
  // Relative addresses keep the parts that load on first use working under a route prefix.
  base: "./",
  publicDir: false,
  build: {
    outDir: "dist/dominoes",
    target: "es2023",
    modulePreload: false,
    sourcemap: true,
    rolldownOptions: {
      input: "src/main.ts",
      output: {
        // Foundry revives dice and names render hooks by class name.
        minify: {
          mangle: { keepNames: { class: true, function: false } },
          compress: { keepNames: { class: true, function: false } },
        },
        sourcemapPathTransform: sourceName,
        entryFileNames: "scripts/[name].js",
        chunkFileNames: "scripts/[name]-[hash].js",
      },
    },
  },
});
