import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { checkedOnce } from "./checked-once.ts";

test("an item that has passed is not checked again, and reads the same", () => {
  const isEven = vi.fn((count: number) => count % 2 === 0);
  const item = v.object({ count: v.pipe(v.number(), v.check(isEven)), name: v.optional(v.string(), "plain") });
  const list = v.array(checkedOnce(item));
  const shared = { count: 2 };
  v.parse(list, [shared]);
  expect(v.parse(list, [shared, { count: 4, name: "new" }])).toEqual([
    { count: 2, name: "plain" },
    { count: 4, name: "new" },
  ]);
  expect(isEven.mock.calls).toEqual([[2], [4]]);
});

test("a bad item fails every time, with its place", () => {
  const list = v.array(checkedOnce(v.object({ count: v.number() })));
  const items = [{ count: 1 }, { count: "two" }, null];
  const places = (): unknown => v.safeParse(list, items).issues?.map((issue) => v.getDotPath(issue));
  expect([places(), places()]).toEqual([
    ["1.count", "2"],
    ["1.count", "2"],
  ]);
});
