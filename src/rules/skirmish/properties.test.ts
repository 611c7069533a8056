import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { skirmishMove, skirmishSetup, skirmishWorld } from "../../../tests/soak/skirmish-moves.ts";
import { isRefusal } from "../game.ts";
import { seeded } from "../random.ts";
import { upright } from "../tiles/tile.ts";
import { skirmish } from "./game.ts";
import { deckOf } from "./options.ts";
import { replaySkirmish } from "./replay.ts";
import { copies } from "./boneyard.ts";

const GM = { id: "gm", gm: true };

function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Plays with asides and undos, calling `check` after each change, and then plainly to the end. */
function playGame(seed, check) {
  const random = seeded(seed);
  const context = { by: GM, random, world: skirmishWorld };
  const setup = skirmishSetup(random);
  const start = skirmish.start(setup, context);
  const log = [{ ...start, undo: "never" }];
  let { state } = start;
  let refusals = 0;
  for (let move = 0; move < 120 || (!state.ending && state.turn < 12); move++) {
    const last = log.at(-1);
    if (move < 120 && last.undo !== "never" && random() < 0.15) {
      const back = skirmish.undo(log.pop().before, state, last.events);
      log.at(-1).steps = [...log.at(-1).steps, ...back.steps];
      state = back.state;
    } else {
      const command = skirmishMove(state, GM, random, move < 120 ? 0.2 : 0);
      const decision = skirmish.decide(frozen(state), command, context);
      refusals = isRefusal(decision) && move >= 120 ? refusals + 1 : 0;
      if (refusals > 80) throw new Error(`stuck on ${decision.refused}`);
      if (isRefusal(decision)) continue;
      log.push({ ...decision, before: state });
      state = decision.state;
    }
    check?.(state, log.at(-1).events);
  }
  return { state, record: { ...skirmish.recordSetup(setup), steps: log.flatMap(({ steps }) => steps) } };
}

test("play never sticks, and its record replays to the same end through previews, undos and overrules", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { state, record } = playGame(seed);
      const { phase, side, turn, figures, ending } = skirmish.view(state, GM);
      expect(replaySkirmish(JSON.parse(JSON.stringify(record)))).toMatchObject({
        output: {
          phase,
          side,
          turn,
          figures: Object.fromEntries(figures.map(({ id, status }) => [id, status])),
          winners: ending?.winners ?? null,
        },
      });
    }),
    { seed: 1, numRuns: 80, endOnFailure: true },
  );
});

test("every tile is in one place, and states and events are plain JSON that fits the schemas", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      playGame(seed, (state, events) => {
        const { boneyard, places } = skirmish.stacks(state);
        const all = [...boneyard, ...places.flatMap(({ tiles }) => tiles)].map(upright);
        expect(all.sort().join()).toBe(copies(deckOf(state.options), state.sets).sort().join());
        expect(v.parse(skirmish.schemas.state, JSON.parse(JSON.stringify(state)))).toStrictEqual(state);
        expect(events.map((event) => v.parse(skirmish.schemas.event, event))).toStrictEqual(events);
      });
    }),
    { seed: 2, numRuns: 15, endOnFailure: true },
  );
});
