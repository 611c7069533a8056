import * as v from "valibot";
import { orders } from "../../src/rules/orders/game.ts";
import { STANDARD_CHART } from "../../src/rules/orders/chart.ts";
import { pairsOf } from "../../src/rules/orders/fight/pairs.ts";
import { withPlaces } from "../../src/rules/orders/map-facts.ts";
import { PLAIN_UNIT } from "../../src/rules/orders/profile.ts";
import { wholeUnits } from "../../src/rules/orders/secrets.ts";
import { seeded } from "../../src/rules/random.ts";
import { REPLAYERS } from "../../src/rules/records/games.ts";
import { asJson, gm } from "./orders.ts";

const USERS = { red: "ann", blue: "bob", green: "cy" };
const MAP = { x: 0, y: 0, width: 1500, height: 1500, grid: { type: "none", size: 50, distance: 1, units: "in" } };
/** As the rules give them, so that tuning the chart changes no example. */
const conditions = { charge: 1, flank: 1, general: 1, unready: -2, cover: -1, testudo: -2, schiltron: -2 };

/**
 * A battle with fights, in Red's first bound, whose tokens follow the rules. A unit is `{ side, x, y, rotation, bases }`
 * and its profile. Its bases are 2 wide and 1 deep, lie in a row from `x`, and are named `a`, `a2`, `a3`. Red faces south.
 */
export function fightingBattle(units, { options, terrain, seed = 1 } = {}) {
  const random = seeded(seed);
  const [bases, recruits] = [new Map(), []];
  for (const [name, { side, x = 10, y, rotation, bases: count = 1, ...profile }] of Object.entries(units)) {
    for (let index = 0; index < count; index++) {
      const id = index ? `${name}${index + 1}` : name;
      const place = { x: x + 2 * index, y, rotation: rotation ?? (side === "red" ? 0 : 180) };
      bases.set(id, { id, scene: "field", width: 2, height: 1, round: false, ...place });
      recruits.push({ id, name: id, side, profile: { ...PLAIN_UNIT, unit: name, ...profile } });
    }
  }
  const sides = Object.entries(USERS)
    .filter(([id]) => recruits.some(({ side }) => side === id))
    .map(([id, user]) => ({ id, name: id, color: "#aa2222", users: [user] }));
  const chart = { ...STANDARD_CHART, conditions };
  const setup = v.parse(orders.schemas.setup, {
    options: { fights: true, breakAt: 1, pips: "die", chart, ...options },
    sides,
    bases: recruits,
  });
  const log = [];
  const steps = [];
  const follow = (outcome) => {
    game.state = outcome.state;
    for (const event of outcome.events) {
      v.parse(orders.schemas.event, event);
      if (event.type === "placed") game.world = withPlaces(game.world, event.places);
    }
    steps.push(...outcome.steps);
    return outcome;
  };
  const game = {
    setup,
    log,
    random,
    state: undefined,
    world: {
      scene: { id: "field", map: MAP },
      bases,
      hidden: new Set(),
      defeated: new Set(),
      newcomers: [],
      terrainUnder: () => ({ walls: [], screens: [], areas: [], ...terrain }),
    },
    unit: (id) => wholeUnits(game.state).find((unit) => unit.id === id),
    at: (id) => [game.world.bases.get(id).x, game.world.bases.get(id).y, game.world.bases.get(id).rotation],
    pairs: (viewer = gm) => pairsOf(orders.view(game.state, viewer), game.world),
    /** Gives the refusal's name or the decision. */
    send(by, fields) {
      const filled = { bound: game.state.bound, serial: game.unit(fields.unit)?.serial, cost: 1, ...fields };
      const decision = orders.decide(game.state, v.parse(orders.schemas.command, filled), {
        by,
        world: game.world,
        random,
      });
      if (decision.refused) return decision.refused.split(".").at(-1);
      log.push({ ...decision, earlier: game.state, recorded: steps.length });
      return follow(decision);
    },
    /** Leaves these tiles and rolls with their units, as an undo would. */
    rig(tiles, rolls = {}) {
      const step = { do: "keep", rolls, draws: {}, tiles: [{ bound: game.state.bound, sets: 2, tiles }] };
      follow({
        ...[...orders.replay({ ...game.record(), steps: [...game.record().steps, step] })].at(-1),
        steps: [step],
      });
    },
    /** Ends the bound with these tiles, and gives the results by unit. */
    fight(tiles, rolls) {
      if (tiles) game.rig(tiles, rolls);
      const { fighters } = game.send(gm, { do: "bound" }).events.find(({ type }) => type === "fight");
      return Object.fromEntries(fighters.flatMap(({ unit, fate }) => (fate ? [[unit, fate.result]] : [])));
    },
    undo() {
      const { earlier, events, recorded } = log.pop();
      steps.length = recorded;
      return follow(orders.undo(earlier, game.state, events));
    },
    record: () =>
      asJson({ format: 1, game: "orders", ...orders.recordSetup(setup), steps: steps.map(orders.recordStep) }),
    replay: () => REPLAYERS.orders(game.record()).output,
  };
  follow(orders.start(setup, { by: gm, random, world: game.world }));
  game.send(gm, { do: "bound" });
  return game;
}
