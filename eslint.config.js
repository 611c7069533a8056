import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** `object` as a return type: alone, in a union or a list, or promised. */
const OBJECT_RETURNS = [
  "TSTypeAnnotation.returnType > TSObjectKeyword",
  "TSTypeAnnotation.returnType > :matches(TSUnionType, TSArrayType) > TSObjectKeyword",
  "TSTypeAnnotation.returnType > TSTypeReference[typeName.name='Promise'] > * > TSObjectKeyword",
];

export default defineConfig(
  { ignores: ["dist", "test-results", "playwright-report", ".practice"] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-restricted-syntax": [
        "error",
        ...OBJECT_RETURNS.map((selector) => ({ selector, message: "Name the type that is returned." })),
      ],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["{src,cli,sandbox,scripts}/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // The published types keep their released shapes.
  { files: ["src/api-types.ts"], rules: { "no-restricted-syntax": "off" } },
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
