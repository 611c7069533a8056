import { expect, test } from "vitest";
import { MAP, startSkirmish } from "../../../tests/rules/skirmish.ts";
import { replayerOf } from "../records/replayer.ts";
import { skirmish } from "./game.ts";
import { skirmishOutput } from "./replay.ts";

const at = (x) => ({ x, y: 50, width: 100, height: 100 });
const RECORD = {
  map: MAP,
  sides: ["gray", "white"],
  names: { gray: "Grays" },
  colors: { gray: "#102030" },
  figures: [
    { id: "A", side: "gray", place: at(50) },
    { id: "E", side: "white", place: at(950) },
  ],
  steps: [
    { do: "initiative", tiles: { gray: "6-5", white: "2-1" } },
    { do: "move", figure: "A", distance: 5, to: at(150) },
    { do: "place", places: { E: at(850) } },
    { do: "concede", side: "white" },
    { do: "result", winners: ["gray"], why: "concede" },
  ],
};
const replay = replayerOf(skirmish, skirmishOutput);

test("each frame tells where everything stands, on which map and for which side", () => {
  const states = [...skirmish.replay(RECORD)].map(({ state }) => state);
  expect(states[0]).toMatchObject({ map: MAP, sides: [{ name: "Grays", color: "#102030" }, { name: "white" }] });
  const standing = states.map(({ figures }) => figures.map(({ place }) => place.x).join());
  expect(standing).toEqual(["50,950", "50,950", "150,950", "150,850", "150,850", "150,850"]);
});

test("a game's record ends with its result, and a wrong one is refused", () => {
  const { steps } = startSkirmish({ gray: { A: {} }, white: { E: {} } }).send({ do: "concede", side: "white" }).last;
  expect(steps).toEqual(RECORD.steps.slice(-2));
  const wrong = RECORD.steps.with(-1, { do: "result", winners: ["white"], why: "concede" });
  expect(replay({ ...RECORD, steps: wrong })).toMatchObject({
    step: 5,
    refusal: { refused: expect.stringMatching(/wrongResult$/) },
  });
});

test("a mistake in what is only drawn does not change the outcome", () => {
  expect(replay({ ...RECORD, map: "Waterloo", names: 7, colors: { gray: "gray" } })).toEqual(replay(RECORD));
});
