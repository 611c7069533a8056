import * as v from "valibot";
import { orders } from "../../src/rules/orders/game.ts";
import { PLAIN_UNIT } from "../../src/rules/orders/profile.ts";
import { summaryOf } from "../../src/rules/orders/replay.ts";
import { wholeUnits } from "../../src/rules/orders/secrets.ts";
import { seeded } from "../../src/rules/random.ts";
import { REPLAYERS } from "../../src/rules/records/games.ts";
import { ordersSetup, ordersWorld } from "../soak/orders-moves.ts";

export const [gm, ann, bob] = ["gm", "ann", "bob"].map((id) => ({ id, gm: id === "gm" }));
export const ORDER = {
  text: "Hold the ford",
  actions: ["halt"],
  followUp: { condition: "If", text: "Go", actions: ["move"] },
};

export const asJson = (value) => JSON.parse(JSON.stringify(value));

/** A game with a history, as the referee keeps it. */
export function battle({ options, random = seeded(1), blue } = {}) {
  const setup = ordersSetup(["ann"], blue);
  Object.assign(setup.options, options);
  const start = orders.start(setup, { by: gm, random, world: ordersWorld() });
  const log = [];
  const steps = [...start.steps];
  const game = {
    state: start.state,
    world: ordersWorld(),
    log,
    unit: (id) => wholeUnits(game.state).find((unit) => unit.id === id),
    pips: (id = "red/Center") => summaryOf(game.state).pips[id],
    /** Fills in the preconditions as the interface would, and gives the refusal's name or the decision. */
    send(by, fields, roll) {
      const filled = { bound: game.state.bound, serial: game.unit(fields.unit)?.serial, cost: 1, ...fields };
      const context = { by, world: game.world, random: roll ? () => (roll - 0.5) / 100 : random };
      const decision = orders.decide(game.state, v.parse(orders.schemas.command, filled), context);
      if (decision.refused) return decision.refused.split(".").at(-1);
      log.push({ ...decision, by: by.id, earlier: game.state, recorded: steps.length });
      steps.push(...decision.steps);
      game.state = decision.state;
      return decision;
    },
    undo() {
      const { earlier, events, recorded } = log.pop();
      const outcome = orders.undo(earlier, game.state, events);
      steps.splice(recorded, Infinity, ...outcome.steps);
      game.state = outcome.state;
      return outcome;
    },
    hide: (...ids) => ids.forEach((id) => game.world.hidden.add(id)),
    /** As the map is read once the combatants are gone. */
    remove(...ids) {
      for (const id of ids) for (const each of [game.world.bases, game.world.hidden]) each.delete(id);
    },
    arrive(id, side, profile) {
      game.world.bases.set(id, null);
      game.world.newcomers.push({ id, name: id, side, profile: { ...PLAIN_UNIT, ...profile } });
    },
    survey: () => game.send(gm, { do: "survey" }),
    /** The GM saves the armies without these bases. */
    dismiss: (...ids) =>
      game.send(gm, { do: "muster", setup: { ...setup, bases: setup.bases.filter(({ id }) => !ids.includes(id)) } }),
    place: (id, place) => Object.assign(game.world.bases.get(id), place),
    /** As it is read back from an exported file. */
    record: () =>
      asJson({
        format: 1,
        game: "orders",
        ...orders.recordSetup(setup),
        steps: steps.map((step) => orders.recordStep(step)),
      }),
    replay: () => REPLAYERS.orders(game.record()),
  };
  return game;
}

/** Red's first bound, with 5 pips for each command and the legion in the warband's radius. */
export function joined() {
  const game = battle({ options: { pips: "die" } });
  game.place("legion", { y: 5 });
  game.send(gm, { do: "bound" }, 80);
  return game;
}
