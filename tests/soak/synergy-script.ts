import { boneyard } from "../../src/rules/synergy/state.ts";
import { BAGS } from "../../src/rules/synergy/bags.ts";
import { synergy } from "../../src/rules/synergy/game.ts";
import type { Synergy } from "../../src/rules/synergy/outline.ts";
import { synergyMove, synergySetup, synergyFacts } from "./synergy-moves.ts";
import { PLAYERS, type Script } from "./script.ts";

export const synergyScript: Script<Synergy> = {
  game: synergy,
  setup: () => synergySetup,
  figures: () => [],
  members: () => [],
  world: () => synergyFacts([...PLAYERS, "gm1", "gm2"]),
  survey: () => null,
  replayed: (state) => ({
    chain: state.chain.map(({ id }) => id),
    boneyard: boneyard(state).length,
    stakes: state.stakes,
  }),
  shown: () => [],
  move(state, by, random) {
    const move = synergyMove(state, by, random, PLAYERS);
    return move.do === "play" && random() < 0.2 ? { ...move, sheet: true } : move;
  },
  carded: ["played", "shattered", "cascaded", "cleared", "dealt"],
  tiles: ({ options }) => BAGS[options.bag].tiles,
};
