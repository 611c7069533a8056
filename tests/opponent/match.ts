import { isRefusal } from "../../src/rules/game.ts";
import { pickOne, seeded, type Random } from "../../src/rules/random.ts";
import type { Command } from "../../src/rules/skirmish/commands.ts";
import { skirmish } from "../../src/rules/skirmish/game.ts";
import { opponent } from "../../src/rules/skirmish/opponent.ts";
import { PRESETS, type Options } from "../../src/rules/skirmish/options.ts";
import { READY_PROFILES, stat, type Profile } from "../../src/rules/skirmish/profile.ts";
import type { View } from "../../src/rules/skirmish/view.ts";

const { militia, veteran, machineGun, tank } = READY_PROFILES;
export const FORCES = {
  plain: Array<Profile>(10).fill({}),
  mixed: [militia, militia, militia, militia, veteran, veteran, veteran, machineGun, machineGun, tank],
};

/** Fires every weapon at a uniformly random enemy. */
function atRandom({ turn, acting, pickable, figures, targets, choices }: View, random: Random): Command {
  const choice = choices.find(({ tiles }) => tiles.length);
  if (choice) return { do: "choose", turn, ...choice, tile: pickOne(choice.tiles, random) };
  const id = acting?.figure ?? pickOne(pickable, random);
  const figure = figures.find((each) => each.id === id);
  if (figure?.status !== "standing" || !stat(figure, "weapons")) return { do: "finish", turn, figure: id };
  return { do: "aim", turn, figure: id, aims: figure.aims.length, target: pickOne(targets, random) };
}

/** Whether the module's side wins one game against random fire, with mirrored forces and everyone in range. */
export function opponentWins(force: Profile[], seed: number, options: Options = PRESETS.asWritten): boolean {
  const random = seeded(seed);
  const context = { by: { id: "gm", gm: true }, random, world: { measure: () => null } };
  const ids = seed % 2 ? ["module", "random"] : ["random", "module"];
  const sides = ids.map((id) => ({ id, name: id, color: "#808080", users: [id] }));
  const figures = ids.flatMap((side) => force.map((profile, index) => ({ id: side + index, side, profile })));
  let outcome = skirmish.start({ options: { ...options, turnLimit: 100 }, sides, figures }, context);
  while (!isRefusal(outcome)) {
    const { state } = outcome;
    if (state.ending) return state.ending.winners.includes("module");
    const view = skirmish.view(state, { id: "module", gm: false });
    const command = view.next
      ? { do: view.next, turn: view.turn }
      : (opponent(view, "module", null)?.command ??
        atRandom(skirmish.view(state, { id: "random", gm: false }), random));
    outcome = skirmish.decide(state, command, context);
  }
  throw new Error(outcome.refused);
}

export function wins(force: Profile[], games: number, options?: Options): number {
  return Array.from({ length: games }, (_, seed) => opponentWins(force, seed, options)).filter(Boolean).length;
}
