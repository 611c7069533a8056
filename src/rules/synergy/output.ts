import type { Frame } from "../game.ts";
import type { Grade } from "./chain.ts";
import { isRoll, type SynergyEvent } from "./events.ts";
import { openRoll } from "./secrets.ts";
import { boneyard, type Score, type State } from "./state.ts";

/** What `replay` prints of an evening. */
export interface SynergyOutput {
  rolls: Score[];
  chain: string[];
  boneyard: number;
  complications: Grade[];
  stakes: number;
}

export function synergyOutput(frames: Iterable<Frame<State, SynergyEvent>>): SynergyOutput {
  const rolls: Score[] = [];
  const complications: Grade[] = [];
  let last: State | undefined;
  for (const { state, events } of frames) {
    last = state;
    for (const event of events) {
      if (event.type === "cascaded") complications.push(event.grade);
      if (!isRoll(event)) continue;
      const { natural, synergy, total, outcome } = openRoll(event);
      rolls.push({ natural, synergy, total, outcome });
    }
  }
  if (!last) throw new RangeError("a replay starts with its set-up");
  const chain = last.chain.map(({ id }) => id);
  return { rolls, chain, boneyard: boneyard(last).length, complications, stakes: last.stakes };
}
