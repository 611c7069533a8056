import type { Person } from "../../src/rules/game.ts";
import { actionsOpenTo, STANDARD_CHART } from "../../src/rules/orders/chart.ts";
import type { OrdersCommand } from "../../src/rules/orders/commands.ts";
import { RULINGS } from "../../src/rules/orders/events.ts";
import type { OrdersSetup, Recruit } from "../../src/rules/orders/setup.ts";
import { PLAIN_UNIT, UNIT_CLASSES, type UnitProfile } from "../../src/rules/orders/profile.ts";
import type { OrdersState } from "../../src/rules/orders/state.ts";
import type { Footprint, OrdersWorld } from "../../src/rules/orders/world.ts";
import { below, pickOne, type Random } from "../../src/rules/random.ts";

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
export function ordersWorld(random?: Random): OrdersWorld {
  const bases = new Map<string, Footprint>();
  for (const [index, { id, side }] of ordersSetup().bases.entries()) {
    if (random && random() < 0.03) continue;
    const place = random
      ? { x: below(10, random) * 2, y: below(16, random), rotation: below(4, random) * 90 }
      : { x: (index % 4) * 2, y: side === "red" ? 20 : 0, rotation: side === "red" ? 180 : 0 };
    bases.set(id, { id, scene: "field", width: 2, height: 1, round: false, ...place });
  }
  return { bases, hidden: new Set(), newcomers: [] };
}

/** A command that `person` might send. Most are legal; none ends the game. */
export function ordersMove(state: OrdersState, person: Person, random: Random): OrdersCommand {
  const { bound } = state;
  const own = state.units.filter(
    (unit) => person.gm || state.sides.some(({ id, users }) => id === unit.side && users.includes(person.id)),
  );
  const unit = pickOne(own.length && random() < 0.95 ? own : state.units, random);
  const turn = { unit: unit.id, serial: unit.serial };
  const action = (): string => pickOne(actionsOpenTo(state.options.chart, unit.tactics), random).id;
  const command = pickOne(state.commands, random);
  const dice = below(person.gm ? 100 : 75, random);

  if (dice < 12 || (!bound && person.gm)) return { do: "bound", bound };
  if (dice < 50) return { do: "act", ...turn, bound, action: action(), cost: 1 };
  if (dice < 65) {
    const followUp = random() < 0.5 ? { condition: "If they run", text: "Pursue", actions: [action()] } : undefined;
    const order = { text: `Secret of ${unit.side}`, actions: [action(), action()], followUp };
    return { do: "order", ...turn, order, cost: 1, decree: person.gm && random() < 0.3 };
  }
  if (dice < 68) return { do: "face", ...turn };
  if (dice < 72) return { do: "claim", ...turn };
  if (dice < 77) return { do: "pips", bound, command: command.id, was: command.pips, pips: below(7, random) };
  if (dice < 82) return { do: "condition", ...turn, met: random() < 0.8 };
  if (dice < 88) return { do: "reverse", ...turn };
  if (dice < 97) return { do: "rule", unit: unit.id, ruling: pickOne(RULINGS, random) };

  const setup = { ...ordersSetup(), sides: state.sides };
  setup.options = { ...state.options, chart: { ...STANDARD_CHART, facing: pickOne([50, 70], random) } };
  Object.assign(pickOne(setup.bases, random).profile, {
    class: pickOne(UNIT_CLASSES, random),
    command: pickOne(["Center", "Reserve"], random),
  });
  return { do: "muster", setup };
}
