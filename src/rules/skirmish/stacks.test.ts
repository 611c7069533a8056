import { expect, test } from "vitest";
import { forSeeds, GM, playGame } from "../../../tests/rules/random-skirmish.ts";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { copies } from "../fight/sets.ts";
import { upright } from "../tiles/tile.ts";
import { heldTiles } from "./boneyard.ts";
import { deckOf } from "./options.ts";
import { blankFaces, stacksOf } from "./stacks.ts";
import { view } from "./view.ts";

const FORCES = { gray: { A: {}, B: {} }, white: { D: {}, E: {} } };
const spelled = (tiles) => tiles.map(upright).sort().join();

test("the plan is the same whatever the secret tiles are, and counts every tile once", () => {
  let secrets = 0;
  forSeeds(2, 6, (seed) => {
    playGame(seed, (state) => {
      const plan = stacksOf(state);
      const secret = JSON.parse(JSON.stringify(state.secret ?? {}).replace(/"\d+-\d+"/g, '"0-0"'));
      expect(stacksOf({ ...state, secret })).toEqual(plan);

      const whole = copies(deckOf(state.options), state.sets);
      const faces = [...plan.boneyard, ...plan.places.flatMap(({ tiles }) => tiles)];
      const blanks = [plan, ...plan.places].reduce((sum, each) => sum + (each.blanks ?? 0), 0);
      expect(faces.length + blanks).toBe(whole.length);
      if (state.options.preview === "none") expect(spelled(faces)).toBe(spelled(whole));

      const umpire = view(state, GM);
      const known = plan.places.map(({ key }) => blankFaces(umpire, key));
      expect(known.map(({ length }) => length)).toEqual(plan.places.map((place) => place.blanks ?? 0));
      expect(spelled(known.flat())).toBe(spelled(heldTiles(state, [])));
      secrets += known.flat().length;
    });
  });
  expect(secrets).toBeGreaterThan(0);
});

test("a side knows its own blanks, and the enemy does not", () => {
  const hands = startSkirmish(FORCES, { options: { preview: "hand", hand: 4 } });
  expect(stacksOf(hands.last.state)).toMatchObject({ boneyard: [], blanks: 20 });
  expect(blankFaces(hands.view("gray"), "hand-gray")).toEqual(hands.last.state.secret.gray.hand);
  expect(blankFaces(hands.view("white"), "hand-gray")).toEqual([]);

  const peek = startSkirmish(FORCES, { options: { preview: "peek" } }).aim("A", "E");
  expect(stacksOf(peek.last.state)).toMatchObject({ boneyard: [], blanks: 27 });
  expect(blankFaces(peek.view("gray"), "laid-gray")).toEqual(peek.last.state.secret.gray.tiles.A);
  expect(blankFaces(peek.view("white"), "laid-gray")).toEqual([]);
});
