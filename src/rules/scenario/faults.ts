import { refuse, type Refusal } from "../game.ts";
import { actionsOpenTo } from "../orders/chart.ts";
import { faultInCondition, faultInLength } from "../orders/order-check.ts";
import { deployed, headcount } from "./figures.ts";
import { SCENARIO_LIMITS as MOST } from "./limits.ts";
import type { OrdersScenario, Scenario, ScenarioFigure, SkirmishScenario } from "./schema.ts";

type Faults = Generator<Refusal>;

function fault(name: string, data?: Refusal["data"]): Refusal {
  return refuse(`DOMINOES.scenario.refusal.${name}`, data);
}

function* excesses({ map, figures }: Scenario): Faults {
  const people = headcount(figures);
  if (people > MOST.figures) yield fault("tooManyFigures", { count: people, most: MOST.figures });
  const lengths = map.walls.reduce((sum, { points }) => sum + points.length - 1, 0);
  if (lengths > MOST.walls) yield fault("tooManyWalls", { count: lengths, most: MOST.walls });
}

function* twins(items: readonly { id: string }[], list: string): Faults {
  for (const [index, { id }] of items.entries()) {
    const first = items.findIndex((item) => item.id === id);
    if (first < index) yield fault("sameId", { place: `${list}.${index}.id`, id });
  }
}

function* strangers({ sides }: Scenario, named: readonly string[] | undefined, place: string): Faults {
  for (const id of named ?? []) {
    if (!sides.some((side) => side.id === id)) yield fault("noSide", { place, id });
  }
}

function* forceFaults(scenario: Scenario): Faults {
  const { map, sides, figures } = scenario;
  for (const [index, { side }] of figures.entries()) {
    yield* strangers(scenario, [side], `figures.${index}.side`);
  }
  const camps = sides
    .filter(({ id }) => figures.some(({ side }) => side === id))
    .map((side) => ("team" in side && side.team ? `team ${side.team}` : `side ${side.id}`));
  if (new Set(camps).size < 2) yield fault("twoSides");
  for (const { index, name, x, y } of deployed<ScenarioFigure>(scenario)) {
    const isOff = x < 0 || y < 0 || x > map.width || y > map.height;
    if (isOff) yield fault("offMap", { place: `figures.${index}`, name });
  }
}

function* objectiveFaults(scenario: SkirmishScenario): Faults {
  const { options, map } = scenario;
  for (const [index, { id, kind, sides }] of (options.objectives ?? []).entries()) {
    const place = `options.objectives.${index}`;
    if (!map.areas.some((area) => area.id === id && area.kind === kind)) yield fault("noArea", { place, id, kind });
    yield* strangers(scenario, sides, `${place}.sides`);
  }
}

function* orderFaults({ options, figures }: OrdersScenario): Faults {
  const units = new Set(figures.map(({ unit, name }) => unit || name));
  for (const [index, { orders, tactics }] of figures.entries()) {
    const place = `figures.${index}.orders`;
    const known = new Set(actionsOpenTo(options.chart, tactics).map(({ id }) => id));
    const most = options.orderLimit;
    if (orders && most && faultInLength(orders, most)) yield fault("longOrder", { place, most });
    if (orders?.followUp?.trigger && faultInCondition(orders)) yield fault("trigger", { place });
    for (const { actions, target } of [orders ?? [], orders?.followUp ?? []].flat()) {
      const action = actions.find((id) => !known.has(id));
      if (action) yield fault("noAction", { place, id: action });
      if (typeof target === "string" && !units.has(target)) yield fault("noUnit", { place, name: target });
    }
  }
}

function* faultsIn(scenario: Scenario): Faults {
  yield* excesses(scenario);
  yield* twins(scenario.sides, "sides");
  yield* twins(scenario.map.areas, "map.areas");
  yield* forceFaults(scenario);
  for (const [index, { sides }] of scenario.map.areas.entries()) {
    yield* strangers(scenario, sides, `map.areas.${index}.sides`);
  }
  yield* scenario.game === "orders" ? orderFaults(scenario) : objectiveFaults(scenario);
}

/** The first thing wrong with a scenario that its schema cannot see. */
export function faultIn(scenario: Scenario): Refusal | undefined {
  const [first] = faultsIn(scenario);
  return first;
}
