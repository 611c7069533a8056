import fc from "fast-check";
import { isRefusal } from "../../src/rules/game.ts";
import { seeded } from "../../src/rules/random.ts";
import { skirmish } from "../../src/rules/skirmish/game.ts";
import { missionWorld, skirmishMove, skirmishSetup, skirmishWorld, withMission } from "../soak/skirmish-moves.ts";

export const GM = { id: "gm", gm: true };

function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

/** Plays with asides and undos, calling `check` after each change, and then plainly to the end. Odd seeds are missions. */
export function playGame(seed, check?, { mission = seed % 2 === 1, meddling = 120 } = {}) {
  const random = seeded(seed);
  const context = { by: GM, random, world: mission ? missionWorld(random) : skirmishWorld };
  const forces = skirmishSetup(random);
  const setup = mission ? withMission(forces, random) : forces;
  const start = skirmish.start(setup, context);
  const log = [{ ...start, undo: "never" }];
  let { state } = start;
  let refusals = 0;
  for (let move = 0; move < meddling || (!state.ending && state.turn < 12); move++) {
    const last = log.at(-1);
    if (move < meddling && last.undo !== "never" && random() < 0.15) {
      const back = skirmish.undo(log.pop().before, frozen(state), last.events);
      log.at(-1).steps = [...log.at(-1).steps, ...back.steps];
      state = back.state;
    } else {
      const command = skirmishMove(state, GM, random, move < meddling ? 0.2 : 0);
      const decision = skirmish.decide(frozen(state), command, context);
      refusals = isRefusal(decision) && move >= meddling ? refusals + 1 : 0;
      if (refusals > 80) throw new Error(`stuck on ${decision.refused}`);
      if (isRefusal(decision)) continue;
      log.push({ ...frozen(decision), before: state });
      state = decision.state;
    }
    check?.(state, log.at(-1));
  }
  const steps = log.flatMap((entry) => entry.steps).map(skirmish.recordStep);
  return { state, record: { ...skirmish.recordSetup(setup), steps } };
}

export function forSeeds(seed, numRuns, run) {
  fc.assert(fc.property(fc.nat(), run), { seed, numRuns, endOnFailure: true });
}
