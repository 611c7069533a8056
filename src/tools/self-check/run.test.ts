import "../../../tests/lang/host.ts";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { expectSame, Skipped } from "../../foundry/trial/expect.ts";
import { sweep } from "../../foundry/trial/scratch.ts";
import { runCheck } from "./run.ts";

vi.mock("../../foundry/trial/scratch.ts", () => ({ sweep: vi.fn() }));

beforeEach(() => {
  vi.clearAllMocks();
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
});

test.each([
  [{ status: "passed" }, () => expectSame([1], [1])],
  [{ status: "failed", expected: "[1]", saw: "null" }, () => expectSame(undefined, [1])],
  [{ status: "failed", error: "Error: No fights here" }, () => Promise.reject(new Error("No fights here"))],
  [{ status: "skipped", why: "Alone" }, () => Promise.reject(new Skipped("Alone"))],
])("a check that ends as %j is swept before and after", async (result, check) => {
  expect(await runCheck(check)).toEqual(result);
  expect(sweep).toHaveBeenCalledTimes(2);
});

test("a check that never ends fails", async () => {
  const result = runCheck(() => new Promise(() => undefined));
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await result).toEqual({ status: "failed", error: "Error: Foundry did not finish this within 30 seconds." });
});
