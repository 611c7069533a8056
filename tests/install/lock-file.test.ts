import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the lock file names no registry, so a checkout installs from any", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  expect(Object.keys(packages)).toContain("node_modules/vite");
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});
