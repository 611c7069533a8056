import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { replayRecord } from "../records/replay.ts";
import { BAGS } from "./bags.ts";

const play = (id, tile, on, more) => ({ do: "play", id, tile, on, ...more });
const replay = (steps, options) => replayRecord({ format: 1, game: "synergy", options, steps });
const reason = (result) => [result.step, result.refusal.refused.split(".").at(-1)];
const LINE = [
  play("a", "1-2"),
  play("b", "2-6", "a"),
  play("c", "6-5", "b"),
  play("d", "5-4", "c"),
  play("e", "4-3", "d"),
];

test.each(readdirSync("tests/cases").filter((name) => name.startsWith("synergy-")))("%s gives its expect", (name) => {
  const record = JSON.parse(readFileSync(`tests/cases/${name}`, "utf8"));
  const result = replayRecord(record);
  expect(result.output ?? { refused: result.step }).toMatchObject(record.expect);
});

test("a field that no result depends on is ignored if it does not fit", () => {
  const steps = [play("a", "6-3", undefined, { label: 5, speaker: "Mira", mode: "loud" })];
  expect(replay(steps).output.chain).toEqual(["a"]);
});

describe("attaching", () => {
  test("a spinner must match an ordinary host", () => {
    expect(reason(replay([play("a", "6-3"), play("b", "4-4", "a")]))).toEqual([2, "noEnd"]);
  });

  test("on a spinner, a tile joins by its matching end if it has one", () => {
    const steps = [play("s", "4-4"), play("a", "5-4", "s")];
    expect(replay([...steps, play("b", "5-1", "a")]).output.chain).toHaveLength(3);
    expect(reason(replay([...steps, play("b", "4-1", "a")]))).toEqual([3, "noEnd"]);
    expect(reason(replay([steps[0], play("a", "5-4", "s", { end: 5 })]))).toEqual([2, "noEnd"]);
  });

  test("with no match on a spinner, its player picks the end", () => {
    const steps = [play("s", "4-4"), play("a", "1-2", "s", { end: 2 }), play("b", "1-6", "a")];
    expect(replay(steps).output.chain).toEqual(["s", "a", "b"]);
  });

  test("a loose tile goes back, or by the setting starts another chain", () => {
    const steps = [play("a", "6-3"), play("b", "2-3")];
    expect(replay(steps).output).toMatchObject({ chain: ["a"], boneyard: 35 });
    expect(replay(steps, { manyChains: true }).output).toMatchObject({ chain: ["a", "b"], boneyard: 34 });
  });

  test("a tile on the chain is not in the boneyard, and an id is used once", () => {
    expect(reason(replay([play("a", "6-6"), play("b", "6-6")]))).toEqual([2, "notInBoneyard"]);
    expect(reason(replay([play("a", "6-6"), play("a", "6-5")]))).toEqual([2, "sameId"]);
  });

  test("the play that empties the boneyard scores, and the chain goes back", () => {
    const steps = BAGS["2d6"].tiles.map((tile, at) => play(`t${at}`, tile));
    expect(replay(steps.slice(0, -1), { manyChains: true }).output.boneyard).toBe(1);
    expect(replay(steps, { manyChains: true }).output).toMatchObject({ chain: [], boneyard: 36, stakes: 0 });
  });
});

describe("pushing back", () => {
  test("the play that reaches the limit scores, the stakes rise and the chain goes back", () => {
    const { output } = replay(LINE.slice(0, 3), { limit: 3 });
    expect(output).toMatchObject({ chain: [], boneyard: 36, stakes: 1 });
    expect(output.rolls.at(-1).total).toBe(17);
  });

  test("among equal groups the newest stays, unless the GM keeps another", () => {
    expect(replay([...LINE, { do: "shatter", bone: "c" }]).output.chain).toEqual(["d", "e"]);
    expect(replay([...LINE, { do: "shatter", bone: "c", keep: "a" }]).output.chain).toEqual(["a", "b"]);
    expect(reason(replay([...LINE, { do: "shatter", bone: "b", keep: "d" }]))).toEqual([6, "keep"]);
    expect(reason(replay([...LINE, { do: "shatter", bone: "a", keep: "b" }]))).toEqual([6, "keep"]);
  });

  test("a Cascade is one connected group, graded without its orphans", () => {
    const cascade = (...bones) => replay([...LINE, { do: "cascade", bones }]);
    expect(cascade("b").output).toMatchObject({ chain: ["a"], complications: ["minor"] });
    expect(cascade("a", "b", "c", "d", "e").output).toMatchObject({ chain: [], complications: ["severe"] });
    expect(reason(cascade("a", "c"))).toEqual([6, "apart"]);
    expect(reason(cascade("a", "a"))).toEqual([6, "gone"]);
  });

  test("a removal leaves other chains alone", () => {
    const steps = [...LINE, play("x", "1-1"), { do: "shatter", bone: "a" }];
    expect(replay(steps, { manyChains: true }).output.chain).toEqual(["c", "d", "e", "x"]);
  });

  test("a way that is switched off is refused", () => {
    expect(reason(replay([...LINE, { do: "shatter", bone: "a" }], { shatter: false }))).toEqual([6, "off"]);
    expect(reason(replay([...LINE, { do: "cascade", bones: ["a"] }], { cascade: false }))).toEqual([6, "off"]);
  });
});

test.each([
  [[play("a", "13-1")], undefined, "steps.0.tile"],
  [[play("__proto__", "6-1")], undefined, "steps.0.id"],
  [[{ do: "cascade", bones: [] }], undefined, "steps.0.bones"],
  [[], { bag: "4d4" }, "options.bag"],
  [Array(200_001).fill(0), undefined, "more than 200000"],
])("an invalid record is refused at step 0 with its cause (%#)", (steps, options, cause) => {
  expect(replay(steps, options)).toMatchObject({
    step: 0,
    refusal: { data: { cause: expect.stringContaining(cause) } },
  });
});
