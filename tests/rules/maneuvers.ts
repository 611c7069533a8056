import * as v from "valibot";
import { STANDARD_CHART } from "../../src/rules/orders/chart.ts";
import { orders } from "../../src/rules/orders/game.ts";
import { stepFrom } from "../../src/rules/orders/maneuvers/body.ts";
import { maneuverCommand } from "../../src/rules/orders/maneuvers/cost.ts";
import { planManeuver } from "../../src/rules/orders/maneuvers/plan.ts";
import { footprints, withPlaces } from "../../src/rules/orders/map-facts.ts";
import { PLAIN_UNIT } from "../../src/rules/orders/profile.ts";
import { ann, asJson, gm } from "./orders.ts";

export const PIXELS = 50;
const GRIDLESS = { type: "none", size: PIXELS, distance: 1, units: "in" };

/** A line of bases with its center at `x` and `y`. It faces south, and is red, unless it says otherwise. */
function lineOf(id, { x, y, rotation = 0, bases = 1, width = 2, height = 1, round = false }) {
  return Array.from({ length: bases }, (_, index) => {
    const step = stepFrom({ rotation }, -90, (index - (bases - 1) / 2) * width);
    const place = { x: x + step.x, y: y + step.y, width, height, rotation, round };
    return { id: index ? `${id}${index + 1}` : id, scene: "field", ...place };
  });
}

/** A battle on a field of 40 by 40 in red's first bound, with 6 pips. Its tokens follow the rules as the referee's do. */
export function field(units, { terrain = {}, grid = GRIDLESS, options = {} } = {}) {
  const all = { far: { side: "blue", x: 38, y: 39, rotation: 180 }, ...units };
  const lines = Object.entries(all).map(([id, unit]) => ({ id, unit, bases: lineOf(id, unit) }));
  const setup = {
    options: { pips: "die", scale: 1, chart: STANDARD_CHART, tracker: true, ...options },
    sides: ["red", "blue"].map((id) => ({ id, name: id, color: "#aa2222", users: [id === "red" ? "ann" : "bob"] })),
    bases: lines.flatMap(({ id: name, unit, bases }) => {
      const profile = { ...PLAIN_UNIT, unit: name, ...unit.profile };
      return bases.map(({ id }) => ({ id, name, side: unit.side ?? "red", profile }));
    }),
  };
  const size = (40 * grid.size) / grid.distance;
  const whole = { walls: [], screens: [], areas: [], ...terrain };
  const follow = ({ state, events }) => {
    game.state = state;
    game.world = withPlaces(
      game.world,
      events.flatMap((event) => (event.type === "placed" ? event.places : [])),
    );
  };
  const log = [];
  const game = {
    state: undefined,
    world: {
      scene: { id: "field", map: { x: 0, y: 0, width: size, height: size, grid } },
      bases: new Map(lines.flatMap(({ bases }) => bases.map((base) => [base.id, base]))),
      hidden: new Set(),
      newcomers: [],
      terrainUnder: () => whole,
    },
    unit: (id) => game.state.units.find((unit) => unit.id === id),
    bases: (id) => footprints(game.unit(id), game.world),
    plan: (ids, action, wish) => planManeuver(game.state, game.world, { units: [ids].flat(), action, ...wish }),
    /** Gives the decision, or the refusal's name. The d100 shows each of `rolls` in turn, and then 1. */
    send(by, command, rolls = []) {
      const random = () => ((rolls.shift() ?? 1) - 0.5) / 100;
      const parsed = v.parse(orders.schemas.command, asJson(command));
      const decision = orders.decide(game.state, parsed, { by, world: game.world, random });
      if (decision.refused) return decision.refused.split(".").at(-1);
      log.push({ earlier: game.state, events: decision.events });
      follow(decision);
      return decision;
    },
    make(ids, action, wish, rolls) {
      const command = maneuverCommand(orders.view(game.state, ann), { units: [ids].flat(), action, ...wish });
      return command.refused?.split(".").at(-1) ?? game.send(ann, command, rolls);
    },
    undo() {
      const { earlier, events } = log.pop();
      follow(orders.undo(earlier, game.state, events));
    },
  };
  game.state = orders.start(setup, { by: gm, random: () => 0, world: game.world }).state;
  game.send(gm, { do: "bound", bound: 0 }, [100, 100]);
  return game;
}

/** Each base as x, y and rotation, to a tenth. */
export function spots(bases) {
  return bases.map(({ x, y, rotation }) => [x, y, rotation].map((value) => Math.round(value * 10) / 10 + 0));
}
