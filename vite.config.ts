import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses keep the parts that load on first use working under a route prefix.
  base: "./",
  publicDir: false,
  build: {
    outDir: "dist/dominoes",
    target: "es2023",
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: {
      input: "src/main.ts",
      output: {
        // Foundry revives dice and names render hooks by class name.
        minify: {
          mangle: { keepNames: { class: true, function: false } },
          compress: { keepNames: { class: true, function: false } },
        },
        entryFileNames: "scripts/[name].js",
        chunkFileNames: "scripts/[name]-[hash].js",
      },
    },
  },
});
