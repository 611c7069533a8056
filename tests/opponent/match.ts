import { isRefusal } from "../../src/rules/game.ts";
import { pickOne, seeded } from "../../src/rules/random.ts";
import { skirmish } from "../../src/rules/skirmish/game.ts";
import { legalCommands, readyFigures } from "../../src/rules/skirmish/legal.ts";
import { opponent, type Policy } from "../../src/rules/skirmish/opponent.ts";
import { PRESETS, type Options } from "../../src/rules/skirmish/options.ts";
import { READY_PROFILES, type Profile } from "../../src/rules/skirmish/profile.ts";

const { militia, veteran, machineGun, tank } = READY_PROFILES;
export const FORCES = {
  plain: Array<Profile>(10).fill({}),
  mixed: [militia, militia, militia, militia, veteran, veteran, veteran, machineGun, machineGun, tank],
};

const playerOf = (side: string) => ({ id: side, gm: false, sides: [side] });

/** Fires every weapon at a uniformly random enemy. */
const atRandom: Policy = async (view, _field, random) => {
  const ready = readyFigures(view);
  if (!ready.length) return pickOne(legalCommands(view), random);
  const figure = view.acting ? ready[0] : pickOne(ready, random);
  const aims = legalCommands(view, [figure]).filter((command) => command.do === "aim");
  return aims.length ? pickOne(aims, random) : { do: "finish", turn: view.turn, figure: figure.id };
};

/** Whether the module's side wins one game against random fire, with mirrored forces and everyone in range. */
export async function opponentWins(
  force: Profile[],
  seed: number,
  options: Options = PRESETS.asWritten,
): Promise<boolean> {
  const random = seeded(seed);
  const context = { by: { id: "gm", gm: true }, random, world: { measure: () => null } };
  const ids = seed % 2 ? ["module", "random"] : ["random", "module"];
  const sides = ids.map((id) => ({ id, name: id, color: "#808080", users: [] }));
  const figures = ids.flatMap((side) => force.map((profile, index) => ({ id: side + index, side, profile })));
  let outcome = skirmish.start({ options: { ...options, turnLimit: 100 }, sides, figures }, context);
  while (!isRefusal(outcome)) {
    const { state } = outcome;
    if (state.ending) return state.ending.winners.includes("module");
    const own = skirmish.view(state, playerOf("module"));
    const modulesGo = !!own.next || own.side === "module" || own.choices.some(({ side }) => side === "module");
    const by = playerOf(modulesGo ? "module" : "random");
    const command = await (modulesGo ? opponent(own, null, random) : atRandom(skirmish.view(state, by), null, random));
    outcome = skirmish.decide(state, command, { ...context, by });
  }
  throw new Error(outcome.refused);
}

export async function wins(force: Profile[], games: number, options?: Options): Promise<number> {
  let won = 0;
  for (let seed = 0; seed < games; seed++) if (await opponentWins(force, seed, options)) won++;
  return won;
}
