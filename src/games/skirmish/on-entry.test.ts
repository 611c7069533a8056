import { play, twoASide } from "../../../tests/skirmish/headless.ts";
import { afterEach, expect, test, vi } from "vitest";
import { alertGo, endAlert } from "../../ui/shared/announce.ts";
import { onEntry } from "./on-entry.ts";

vi.mock("../../ui/shared/announce.ts", () => ({ alertGo: vi.fn(), announce: vi.fn(), endAlert: vi.fn() }));
vi.mock("./controls.ts", async (original) => ({ ...(await original()), selectForced: vi.fn() }));
afterEach(() => vi.useRealTimers());

test("the alert of a player's go is taken down when the GM has acted for them", () => {
  vi.useFakeTimers();
  const table = play(twoASide());
  const alertsAfter = (figure: string) => {
    table.hold(figure);
    onEntry(table.entries.at(-1), table.as("blue"));
    vi.runAllTimers();
    return [alertGo, endAlert].map((each) => vi.mocked(each).mock.calls.length);
  };
  expect(alertsAfter("a")).toEqual([1, 0]);
  expect(alertsAfter("x")).toEqual([1, 1]);
});
