import { afterEach, expect, test } from "vitest";
import { t } from "../../src/wording/text.ts";
import { speak } from "./host.ts";

afterEach(() => speak());

test.each([
  ["en", "−1.5"],
  ["de", "−1,5"],
])("in %s a total below zero has the same minus sign as the modifier that caused it", (language, written) => {
  speak(language);
  expect([t.number(-1.5), t.signed(-1.5)]).toEqual([written, written]);
});
