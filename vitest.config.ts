import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["{src,cli,sandbox,scripts,tests}/**/*.test.ts"], testTimeout: 180_000 },
});
