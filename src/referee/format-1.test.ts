import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { OLD_GAMES } from "../../tests/format-1.ts";
import { isRefusal } from "../rules/game.ts";
import { orders } from "../rules/orders/game.ts";
import { replay } from "../rules/records/replay.ts";
import { skirmish } from "../rules/skirmish/game.ts";
import { synergy } from "../rules/synergy/game.ts";
import { history, recordOf } from "./archive.ts";
import { decideRequest } from "./decide-request.ts";
import { format1Schema, fromFormat1 } from "./format-1.ts";
import { Reader, readStored } from "./reader.ts";
import { undoTarget } from "./undo.ts";

const RULES = { skirmish, synergy, orders };
const GM = { id: "gm1", gm: true };

describe.each(OLD_GAMES.map((old, index) => [old.table.game, index, old]))("%s %i of format 1", (name, _, old) => {
  const game = RULES[name];
  const open = () => {
    const { stored, batches } = fromFormat1(game, v.parse(format1Schema, old.table), old.batches);
    return { batches, reading: new Reader(game).read(readStored(JSON.parse(JSON.stringify(stored)), game) as never) };
  };

  test("keeps its whole log, and gives a record with the same outcome", () => {
    const { reading, batches } = open();
    const { seq } = JSON.parse(old.table.books[old.table.claim].head);
    expect(history(game, reading, batches)).toHaveLength(seq);
    const record = recordOf(game, reading, batches);
    expect(record).toMatchObject(old.record);
    expect(replay(JSON.stringify(record))).toMatchObject({ output: old.output });
  });

  test("can be undone as far as before", () => {
    const { reading } = open();
    const entries = Object.values<string>(old.table.log).map((json) => JSON.parse(json));
    expect(reading.entries.map(({ key, undo }) => [key, undo]).sort()).toEqual(
      entries.map(({ key, undo }) => [key, undo]).sort(),
    );
    for (const { key } of reading.entries) {
      expect(v.is(game.schemas.state, reading.parteds.get(key).state), key).toBe(true);
    }
    const target = undoTarget(reading.entries, GM);
    if (isRefusal(target) || reading.head.closed) return;
    const request = { id: "undo", command: { do: "undo", entry: target.seq } };
    const undone = decideRequest(game, reading, request as never, { by: GM } as never, "claim");
    expect(undone).toMatchObject({ entry: { undoes: target.seq } });
  });
});

test("a game whose last entry is lost is damage, and a batch that cannot be read is kept", () => {
  const { table } = OLD_GAMES[0];
  const old = v.parse(format1Schema, table);
  expect(() => fromFormat1(RULES[table.game], { ...old, log: {} }, {})).toThrow(/is missing/);
  expect(fromFormat1(RULES[table.game], old, { torn: "[{" }).batches).toEqual({ torn: "[{" });
});
