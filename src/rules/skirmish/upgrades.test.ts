import * as v from "valibot";
import { expect, test } from "vitest";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { skirmish } from "./game.ts";

const [upgrade, forSealing] = skirmish.upgrades;

function version1() {
  const { state } = startSkirmish({ gray: { A: {}, B: {} }, white: { E: {} } }).last;
  const [gray, white] = state.sides;
  const [A, B, E] = state.figures;
  return {
    ...state,
    sides: [{ ...gray, hand: ["6-5", "2-2"], bid: "2-2" }, white],
    figures: [{ ...A, tiles: ["1-0", "3-4"], shown: 1 }, B, { ...E, tiles: ["5-5"] }],
    removed: [{ id: "F", side: "white" }],
  };
}

test("hands, bids and face-down tiles move under their side's secret, and face-up ones stay", () => {
  const old = version1();
  const before = JSON.stringify(old);
  const state = upgrade.state(old);
  expect(state.secret).toEqual({
    gray: { hand: ["6-5", "2-2"], bid: "2-2", tiles: { A: ["3-4"] } },
    white: { tiles: { E: ["5-5"] } },
  });
  expect(state.figures.map(({ tiles }) => tiles)).toEqual([["1-0"], undefined, undefined]);
  expect(v.parse(skirmish.schemas.state, state)).toStrictEqual(state);
  expect(JSON.stringify(old)).toBe(before);
});

test("an old step's tiles become its side's secret, and its record is as it was", () => {
  const old = [
    { do: "deal", hands: { gray: ["6-5"], white: ["4-1"] } },
    { do: "tile", figure: "F", slot: 0, tile: "1-4" },
    { do: "keep", sets: 1, hands: { gray: ["6-5"] }, tiles: { A: ["3-4"], Forgotten: ["2-0"] } },
    { do: "act", figure: "A" },
  ];
  const { steps } = upgrade.entry({ events: [], steps: old }, version1());
  expect(steps).toEqual([
    { do: "deal", sides: ["gray", "white"], secret: { gray: { hand: ["6-5"] }, white: { hand: ["4-1"] } } },
    { do: "tile", figure: "F", slot: 0, secret: { white: { tile: "1-4" } } },
    {
      do: "keep",
      sets: 1,
      sides: ["gray", ""],
      secret: { gray: { hand: ["6-5"], tiles: { A: ["3-4"] } }, "": { tiles: { Forgotten: ["2-0"] } } },
    },
    { do: "act", figure: "A" },
  ]);
  expect(steps.map(skirmish.recordStep)).toEqual(old);
});

test("a briefing leaves an old change of seats, and an old deal names the sides that it was for", () => {
  const side = { id: "gray", name: "Gray", color: "#808080", users: ["ann"] };
  const change = { do: "side", side: { ...side, briefing: "Take the hill." } };
  const deal = { do: "deal", secret: { gray: { hand: ["6-5"] }, white: { hand: ["4-1"] } } };
  expect(forSealing.entry({ events: [{ type: "amend", change }], steps: [change, deal] }, version1())).toEqual({
    events: [{ type: "amend", change: { do: "side", side } }],
    steps: [
      { do: "side", side },
      { ...deal, sides: ["gray", "white"] },
    ],
  });
});
