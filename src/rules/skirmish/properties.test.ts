import * as v from "valibot";
import { expect, test } from "vitest";
import { forSeeds, GM, playGame } from "../../../tests/rules/random-skirmish.ts";
import { isRefusal } from "../game.ts";
import { pickOne, seeded } from "../random.ts";
import { upright } from "../tiles/tile.ts";
import { boneyardOf, heldTiles } from "./boneyard.ts";
import { skirmish } from "./game.ts";
import { legalCommands, moveRefusal } from "./legal.ts";
import { deckOf } from "./options.ts";
import { copies } from "../fight/sets.ts";

test("play never sticks, and its record replays to the very state through previews, undos and overrules", () => {
  forSeeds(1, 50, (seed) => {
    const { state, record } = playGame(seed);
    const frames = [...skirmish.replay(JSON.parse(JSON.stringify(record)))];
    const unseated = state.sides.map((side) => ({ ...side, users: [] }));
    expect(frames).toHaveLength(record.steps.length + 1);
    expect(frames.at(-1).state).toStrictEqual({ ...state, sides: unseated });
    expect(frames[0].state.figures.map(({ place }) => place)).toEqual(record.figures.map(({ place }) => place));
  });
});

test("what a view calls legal is allowed, and it foretells the answer to any move", () => {
  const context = { world: { measure: () => null } };
  forSeeds(3, 4, (seed) => {
    const random = seeded(seed);
    playGame(seed, (state) => {
      const by = pickOne([GM, { id: "ann", gm: false }, { id: "bob", gm: false }], random);
      const view = skirmish.view(state, by);
      const answer = (command) => skirmish.decide(state, command, { ...context, random, by });
      expect(legalCommands(view).map(answer).filter(isRefusal)).toEqual([]);
      for (const { id } of view.figures) {
        const move = { do: "move", turn: view.turn, figure: id, distance: 7 };
        const [foretold, given] = [moveRefusal(view, move), answer(move)];
        // The referee's reason may name a hidden figure, of which the view knows nothing.
        if (state.acting && !view.acting) expect(!!foretold).toBe(isRefusal(given));
        else expect(foretold).toEqual(isRefusal(given) ? given : null);
      }
    });
  });
});

/** The tiles written in a value, but for what lies under a `secret` key or has been shown to all. */
function tilesOutsideSecrets(value) {
  const isPublic = (key, part) =>
    ["draws", "options", "faceUp"].includes(key) || /^(initiative|reveal)$/.test(part?.do ?? part?.type);
  const text = JSON.stringify(value, (key, part) => (key === "secret" || isPublic(key, part) ? null : part));
  return text.match(/"\d+-\d+"/g) ?? [];
}

test("outside `secret`, a state holds only the tiles that an onlooker sees, and steps and events only shown ones", () => {
  forSeeds(4, 10, (seed) => {
    playGame(seed, (state, { events, steps }) => {
      const { figures } = skirmish.view({ ...state, hidden: [] }, { id: "onlooker", gm: false });
      expect(tilesOutsideSecrets(state)).toEqual(tilesOutsideSecrets(figures));
      expect(tilesOutsideSecrets([events, steps])).toEqual([]);
      for (const [id, tiles] of Object.entries(steps.at(-1)?.faceUp ?? {})) {
        expect(state.figures.find((figure) => figure.id === id).tiles).toEqual(tiles);
      }
      for (const [side, { tiles = {} }] of Object.entries(state.secret ?? {})) {
        for (const id of Object.keys(tiles)) expect(figures.find((figure) => figure.id === id).side).toBe(side);
      }
    });
  });
});

test("every tile is in one place, and states and events are plain JSON that fits the schemas", () => {
  forSeeds(2, 15, (seed) => {
    playGame(seed, (state, { events }) => {
      const all = [...boneyardOf(state).tiles, ...heldTiles(state, state.figures)].map(upright);
      expect(all.sort().join()).toBe(copies(deckOf(state.options), state.sets).sort().join());
      expect(v.parse(skirmish.schemas.state, JSON.parse(JSON.stringify(state)))).toStrictEqual(state);
      expect(events.map((event) => v.parse(skirmish.schemas.event, event))).toStrictEqual(events);
    });
  });
});
