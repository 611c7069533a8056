import "../../tests/lang/host.ts";
import { expect, test, vi } from "vitest";
import { flagOf, writeFlags } from "./flags.ts";

class ForcedDeletion {
  readonly deletes = true;
}

async function updateUnder(generation) {
  Object.assign(game, { release: { generation } });
  Object.assign(foundry, { data: { operators: { ForcedDeletion } } });
  const update = vi.fn();
  await writeFlags({ update }, { "log.b": 2 }, ["log.a"], { render: false });
  return update.mock.calls;
}

test("v13 is told of a deletion by the key, in the one update", async () => {
  const changes = { "flags.dominoes.log.b": 2, "flags.dominoes.log.-=a": null };
  expect(await updateUnder(13)).toStrictEqual([[changes, { render: false }]]);
});

test("v14 is told of it by an operator", async () => {
  const changes = { "flags.dominoes.log.b": 2, "flags.dominoes.log.a": new ForcedDeletion() };
  expect(await updateUnder(14)).toStrictEqual([[changes, { render: false }]]);
});

test("a flag is read from our own scope alone", () => {
  const document = { flags: { dominoes: { log: { a: 1 } }, other: { side: "red" } } };
  expect([flagOf(document, "log.a"), flagOf(document, "side")]).toEqual([1, undefined]);
});
