import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const GAMES = ["skirmish", "synergy", "orders"];
const OUTSIDE = ["sandbox", "cli", "scripts"];

/** Forbids the source files matching `files` to import from any folder named in `folders`. */
const keepOut = (files, folders) => ({
  files: [files],
  ignores: ["**/*.test.ts"],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^\\..*/(${[...folders, ...OUTSIDE].join("|")})/`,
            message: "Imports run one way: ui → foundry → referee → rules, and no game imports another.",
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ["dist", "test-results", "playwright-report", ".practice"] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["{src,cli,sandbox,scripts}/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  keepOut("src/**", []),
  keepOut("src/foundry/**", ["ui"]),
  keepOut("src/referee/**", ["ui", "foundry"]),
  keepOut("src/rules/**", ["ui", "foundry", "referee"]),
  ...GAMES.map((game) =>
    keepOut(`src/rules/${game}/**`, ["ui", "foundry", "referee", ...GAMES.filter((other) => other !== game)]),
  ),
  {
    files: ["src/{rules,referee}/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Randomness is passed in." },
        { object: "Date", property: "now", message: "Time is passed in." },
      ],
    },
  },
);
