import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    outDir: "dist/dominoes",
    target: "es2023",
    // A library imports its lazy part by a plain relative address, which also works under a route prefix.
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      preserveEntrySignatures: false,
      optimization: { inlineConst: { mode: "all", pass: 2 } },
      treeshake: { propertyReadSideEffects: false },
      output: {
        // Foundry revives dice and names render hooks by class name.
        minify: {
          mangle: { keepNames: { class: true, function: false } },
          compress: { keepNames: { class: true, function: false } },
          codegen: { removeWhitespace: true },
        },
        comments: false,
        topLevelVar: false,
        minifyInternalExports: true,
        entryFileNames: "scripts/[name].js",
        chunkFileNames: "scripts/[name]-[hash].js",
      },
    },
  },
});
