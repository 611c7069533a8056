import type { Person } from "../../src/rules/game.ts";
import type { GameMap } from "../../src/rules/geometry/map.ts";
import { actionsOpenTo, STANDARD_CHART } from "../../src/rules/orders/chart.ts";
import type { CommandTo, OrdersCommand } from "../../src/rules/orders/commands.ts";
import { RULINGS } from "../../src/rules/orders/events.ts";
import { RESULTS } from "../../src/rules/orders/fight/schema.ts";
import { wholeUnits } from "../../src/rules/orders/secrets.ts";
import type { OrdersSetup, Recruit } from "../../src/rules/orders/setup.ts";
import { PLAIN_UNIT, UNIT_CLASSES, type UnitProfile } from "../../src/rules/orders/profile.ts";
import type { OrdersState } from "../../src/rules/orders/state.ts";
import type { Footprint, MapFacts } from "../../src/rules/orders/map-facts.ts";
import { view as viewOf, type OrdersView } from "../../src/rules/orders/view.ts";
import { below, pickOne, type Random } from "../../src/rules/random.ts";
import { legalCommands } from "../rules/orders-legal.ts";

const MAP: GameMap = {
  x: 0,
  y: 0,
  width: 1500,
  height: 1500,
  grid: { type: "none", size: 50, distance: 1, units: "in" },
};

function base(id: string, side: string, profile: Partial<UnitProfile>): Recruit {
  return { id, name: id, side, profile: { ...PLAIN_UNIT, ...profile } };
}

/** Two small armies, with every class, a unit of two bases, a tactic and a battery. */
export function ordersSetup(redUsers = ["ann"], blueUsers = ["bob"]): OrdersSetup {
  return {
    options: { pips: "tile", scale: 1, chart: STANDARD_CHART, tracker: true },
    sides: [
      { id: "red", name: "Red", color: "#aa2222", users: redUsers },
      { id: "blue", name: "Blue", color: "#2222aa", users: blueUsers },
    ],
    bases: [
      base("legion", "red", { command: "Center", unit: "Legion", tactics: ["testudo"] }),
      base("legion2", "red", { command: "Center", unit: "Legion", tactics: ["testudo"] }),
      base("guard", "red", { command: "Center", class: "superior" }),
      base("battery", "red", { command: "Wing", artillery: true, range: 30 }),
      base("warband", "blue", { class: "irregular" }),
      base("archers", "blue", { range: 6 }),
      base("horse", "blue", { command: "Horse", class: "irregular", move: 8 }),
    ],
  };
}

/** The armies face each other out of reach, or with `random` lie scattered, with now and then a base lost. */
export function ordersWorld(random?: Random): MapFacts {
  const bases = new Map<string, Footprint>();
  for (const [index, { id, side }] of ordersSetup().bases.entries()) {
    if (random && random() < 0.03) continue;
    const place = random
      ? { x: below(10, random) * 2, y: below(16, random), rotation: below(4, random) * 90 }
      : { x: (index % 4) * 2, y: side === "red" ? 20 : 0, rotation: side === "red" ? 180 : 0 };
    bases.set(id, { id, scene: "field", width: 2, height: 1, round: false, ...place });
  }
  return { scene: { id: "field", map: MAP }, bases, hidden: new Set(), newcomers: [] };
}

/** How often each kind of legal command is picked, where there is one. */
const WEIGHTS = { bound: 12, act: 38, order: 15, face: 8, claim: 6, pips: 5, condition: 6, reverse: 6, rule: 9 };

/** Orders get a text that shows if it leaks, and often a follow-up. */
function writtenOut(view: OrdersView, command: CommandTo<"order">, random: Random): OrdersCommand {
  const { side, tactics } = view.units.find(({ id }) => id === command.unit);
  const actions = [pickOne(actionsOpenTo(view.options.chart, tactics), random).id];
  const text = `Secret of ${side}`;
  const pursuit = { condition: `${text}: If they run`, text: `${text}: Pursue`, actions, target: { x: 3, y: 4 } };
  const order = { ...command.order, text, followUp: random() < 0.5 ? pursuit : undefined };
  return { ...command, order, decree: view.gm && random() < 0.3 };
}

function legalMove(view: OrdersView, random: Random): OrdersCommand | undefined {
  const legal = legalCommands(view);
  const kinds = Object.entries(WEIGHTS)
    .filter(([kind]) => legal.some((command) => command.do === kind))
    .flatMap(([kind, weight]) => Array<string>(weight).fill(kind));
  if (!kinds.length) return undefined;
  const kind = pickOne(kinds, random);
  const command = pickOne(
    legal.filter((each) => each.do === kind),
    random,
  );
  return command.do === "order" ? writtenOut(view, command, random) : command;
}

/** For any unit, and whether or not it is allowed. */
function wildMove(state: OrdersState, random: Random): OrdersCommand {
  const { bound } = state;
  const unit = pickOne(wholeUnits(state), random);
  const turn = { unit: unit.id, serial: unit.serial };
  const action = pickOne(STANDARD_CHART.actions, random).id;
  const formation = pickOne(state.commands, random);
  const from = unit.bases.map((id) => ({ id, x: below(20, random), y: below(20, random), rotation: 0 }));
  return pickOne<OrdersCommand>(
    [
      { do: "bound", bound },
      { do: "act", ...turn, bound, action, cost: below(2, random) },
      { do: "march", bound, units: [{ ...turn, from }] },
      { do: "order", ...turn, order: { text: `Secret of ${unit.side}`, actions: [action] }, cost: 1 },
      { do: "face", ...turn },
      { do: "claim", ...turn },
      { do: "reverse", ...turn },
      { do: "rule", unit: unit.id, ruling: pickOne(RULINGS, random) },
      { do: "pips", bound, command: formation.id, was: formation.pips, pips: below(14, random) },
    ],
    random,
  );
}

function regrouping(state: OrdersState, random: Random): OrdersCommand {
  const setup = { ...ordersSetup(), sides: state.sides };
  setup.options = { ...state.options, chart: { ...STANDARD_CHART, facing: pickOne([50, 70], random) } };
  Object.assign(pickOne(setup.bases, random).profile, {
    class: pickOne(UNIT_CLASSES, random),
    command: pickOne(["Center", "Reserve"], random),
  });
  if (random() < 0.3) setup.bases.reverse();
  return { do: "muster", setup };
}

const MANEUVERS = ["charge", "charge", "shoot", "move", "turn-and-move", "wheel", "fall-back-and-reform", "turn-about"];

/** A maneuver, an aim, the end of the bound, or now and then the GM's word on a fight. */
export function fightMove(state: OrdersState, person: Person, random: Random): OrdersCommand {
  const { bound } = state;
  const units = wholeUnits(state);
  const { id: unit, disordered, fallen } = pickOne(units, random);
  if (person.gm && random() < 0.3) {
    const { fighters = [], bound: ended = 0 } = state.fight ?? {};
    if (fighters.length && random() < 0.6) {
      return { do: "result", unit: pickOne(fighters, random).unit, bound: ended, result: pickOne(RESULTS, random) };
    }
    return pickOne<OrdersCommand>(
      [
        { do: "modifier", unit, bound, modifier: below(5, random) - 2 },
        { do: "disorder", unit, disordered: !disordered },
        { do: "base", unit, fallen: !fallen },
        { do: "base", unit: units.find((each) => each.fallen)?.id ?? unit, fallen: false },
      ],
      random,
    );
  }
  const moving = units.filter(({ side, lost }) => side === state.side && !lost);
  if (!moving.length || random() < 0.3) return { do: "bound", bound };
  const { id, serial } = pickOne(moving, random);
  if (random() < 0.1) return { do: "aim", unit: id, bound, target: unit };
  const angle = random() < 0.5 ? below(180, random) - 90 : undefined;
  return { do: "maneuver", bound, units: [{ unit: id, serial }], action: pickOne(MANEUVERS, random), cost: 1, angle };
}

/** A command that `person` might send. Most are legal; only a fight ends the game. */
export function ordersMove(state: OrdersState, person: Person, random: Random): OrdersCommand {
  if (person.gm && !state.bound) return { do: "bound", bound: 0 };
  if (person.gm && random() < 0.03) return regrouping(state, random);
  if (state.options.fights && random() < 0.6) return fightMove(state, person, random);
  const legal = random() < 0.8 ? legalMove(viewOf(state, person), random) : undefined;
  return legal ?? wildMove(state, random);
}
