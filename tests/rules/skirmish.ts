import * as v from "valibot";
import { isRefusal } from "../../src/rules/game.ts";
import { seeded } from "../../src/rules/random.ts";
import { skirmish } from "../../src/rules/skirmish/game.ts";

export const MAP = {
  x: 0,
  y: 0,
  width: 2000,
  height: 1000,
  grid: { type: "square", size: 100, distance: 5, units: "ft" },
} as const;

const person = (id: string) => ({ id, gm: id === "gm" });

/**
 * A skirmish in which the first side has won the first move, unless hands leave that to be chosen. `forces` gives each
 * side's figures and their profiles. Each side is played by a user of its own name. With `places` it has a map, on which
 * they say where each figure stands at any time, among its `areas`.
 */
export function startSkirmish(
  forces,
  { options = {}, teams = {}, measure = () => null, seed = 1, places = null, areas = [], auto = [] } = {},
) {
  const random = seeded(seed);
  const context = (by) => ({
    by: person(by),
    random,
    world: { measure, placeOf: (id) => places?.[id], areas: () => areas },
  });
  const setup = v.parse(skirmish.schemas.setup, {
    options,
    map: places ? MAP : undefined,
    sides: Object.keys(forces).map((id) => ({
      id,
      name: id,
      color: "#808080",
      users: [id],
      team: teams[id],
      auto: auto.includes(id),
    })),
    figures: Object.entries(forces).flatMap(([side, figures]) =>
      Object.entries(figures).map(([id, profile]) => ({ id, side, profile, place: places?.[id], ...profile })),
    ),
  });
  let last;
  do last = skirmish.start(setup, context("gm"));
  while (last.state.due !== 0 || last.state.picks);
  const earlier = [];

  const game = {
    /** The last decision. */
    get last() {
      return last;
    },
    view: (by = "gm") => skirmish.view(last.state, person(by)),
    figure: (id, by = "gm") => game.view(by).figures.find((figure) => figure.id === id),
    /** Gives the last part of the refusal's key, or null. */
    ask(command, by = "gm") {
      const whole = v.parse(skirmish.schemas.command, { turn: last.state.turn, ...command });
      const decision = skirmish.decide(last.state, whole, context(by));
      if (isRefusal(decision)) return decision.refused.split(".").at(-1);
      earlier.push(last);
      last = decision;
      return null;
    },
    send(command, by = "gm") {
      const refusal = game.ask(command, by);
      if (refusal) throw new Error(`${JSON.stringify(command)}: ${refusal}`);
      return game;
    },
    aim: (figure, target, more = {}) =>
      game.send({ do: "aim", figure, target, aims: game.figure(figure).aims.length, ...more }),
    finish: (figure) => game.send({ do: "finish", figure }),
    /** Makes each choice that is asked for, with the first tile offered. */
    choose() {
      while (game.view().choices.length) {
        const [choice] = game.view().choices;
        game.send({ do: "choose", ...choice, tile: choice.tiles[0] });
      }
      return game;
    },
    undo() {
      const before = earlier.pop();
      last = { ...before, ...skirmish.undo(before.state, last.state, last.events) };
      return game;
    },
  };
  return game;
}
