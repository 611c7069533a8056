import type { OrdersScenario, Scenario, SkirmishScenario } from "../rules/scenario/schema.ts";

type Order = NonNullable<OrdersScenario["figures"][number]["orders"]>;

/** Words one text of a scenario, given its key within that scenario's group, and its English. */
export type Worder = (key: string, english: string) => string;

function slug(text: string): string {
  const words = text
    .toLowerCase()
    .replaceAll("'", "")
    .match(/[a-z\d]+/g);
  return words?.join("-") ?? "";
}

/** "Musketeer 5" keeps its number. */
function wordName(name: string, word: Worder): string {
  const stem = name.replace(/ \d+$/, "");
  return word(`names.${slug(stem)}`, stem) + name.slice(stem.length);
}

function withName<Named extends { name?: string }>(named: Named, word: Worder): Named {
  return named.name ? { ...named, name: wordName(named.name, word) } : named;
}

function wordSide<Side extends Scenario["sides"][number]>(side: Side, word: Worder): Side {
  return { ...withName(side, word), briefing: side.briefing && word(`briefing.${side.id}`, side.briefing) };
}

function wordTask<Task extends Pick<Order, "text" | "target">>(task: Task, word: Worder): Task {
  const { text, target } = task;
  return {
    ...task,
    text: text && word(`orders.${slug(text)}`, text),
    ...(typeof target === "string" && { target: wordName(target, word) }),
  };
}

function wordOrder(order: Order, word: Worder): Order {
  return { ...wordTask(order, word), ...(order.followUp && { followUp: wordTask(order.followUp, word) }) };
}

function wordBattle(scenario: OrdersScenario, word: Worder): OrdersScenario {
  const figures = scenario.figures.map((unit) => ({
    ...withName(unit, word),
    ...(unit.command && { command: wordName(unit.command, word) }),
    ...(unit.orders && { orders: wordOrder(unit.orders, word) }),
  }));
  return { ...scenario, sides: scenario.sides.map((side) => wordSide(side, word)), figures };
}

function wordSkirmish(scenario: SkirmishScenario, word: Worder): SkirmishScenario {
  const { options, sides, figures } = scenario;
  const objectives = options.objectives?.map((objective) => withName(objective, word));
  return {
    ...scenario,
    options: { ...options, ...(objectives && { objectives }) },
    sides: sides.map((side) => wordSide(side, word)),
    figures: figures.map((figure) => withName(figure, word)),
  };
}

/** A scenario of the book, with each of its names and texts put through `word`. */
export function wordScenario(scenario: Scenario, word: Worder): Scenario {
  const { name, period, summary, map } = scenario;
  return {
    ...(scenario.game === "orders" ? wordBattle(scenario, word) : wordSkirmish(scenario, word)),
    name: word("name", name),
    period: period && word("period", period),
    summary: word("summary", summary),
    map: { ...map, areas: map.areas.map((area) => withName(area, word)) },
  };
}
