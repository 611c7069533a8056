// A battle in words, for one who watches it again.
import type { Audience } from "../records/picture.ts";
import { STANDARD_CHART } from "./chart.ts";
import type { OrdersEvent } from "./events.ts";
import { fightLines, resultWord } from "./fight-telling.ts";
import type { Order } from "./order.ts";
import { byId, type Attempt } from "./state.ts";
import type { OrdersView } from "./view.ts";

/** A view holds only what its audience may know, so whatever it lacks is unseen. */
export interface Teller {
  view: OrdersView;
  say: Audience["say"];
}

function knownName({ units, commands, former = [] }: OrdersView, id: string): string | undefined {
  return (byId(units, id) ?? byId(commands, id) ?? byId(former, id))?.name;
}

function sideName({ sides }: OrdersView, id: string | undefined): string {
  return byId(sides, id)?.name ?? id ?? "";
}

export function boundTitle({ view, say }: Teller): string {
  const side = byId(view.sides, view.side)?.name;
  if (side) return say("DOMINOES.orders.bound", { round: view.round, side });
  return say("DOMINOES.replay.orders.bound", { bound: view.bound });
}

function actionName({ view, say }: Teller, id: string): string {
  const { name } = byId(view.options.chart.actions, id) ?? {};
  if (name) return name;
  return byId(STANDARD_CHART.actions, id) ? say(`DOMINOES.orders.action.${id}`) : id;
}

export function verdictOf({ say }: Pick<Teller, "say">, success: boolean): string {
  return say(success ? "DOMINOES.replay.orders.success" : "DOMINOES.replay.orders.failure");
}

function attemptLine(teller: Teller, name: string, { kind, action, roll, chance, success }: Attempt): string {
  const { say } = teller;
  const deed = action ? actionName(teller, action) : say(`DOMINOES.orders.kind.${kind}`);
  if (!roll) return say("DOMINOES.replay.orders.news", { name, news: deed });
  return say("DOMINOES.replay.orders.rolled", { name, deed, roll, chance, verdict: verdictOf(teller, success) });
}

function orderLines(teller: Teller, order: Order | undefined): string[] {
  if (!order) return [];
  const { followUp } = order;
  const task = ({ text, actions }: Order): string =>
    text || teller.say.list(actions.map((id) => actionName(teller, id)));
  const lines = [teller.say("DOMINOES.replay.orders.order", { task: task(order) })];
  if (!followUp) return lines;
  const { trigger } = followUp;
  const condition = trigger ? teller.say(`DOMINOES.orders.trigger.${trigger.when}`, trigger) : followUp.condition;
  return [...lines, teller.say("DOMINOES.replay.orders.followUp", { condition, task: task(followUp) })];
}

function pipsLines({ view, say }: Teller, draws: { command: string; pips: number }[]): string[] {
  return draws.flatMap(({ command, pips }) => {
    const name = (byId(view.commands, command) ?? byId(view.former ?? [], command))?.name;
    if (name === undefined) return [];
    return say("DOMINOES.orders.log.pips", { command: name || say("DOMINOES.orders.mainBody"), pips });
  });
}

/** Nothing is told of a hidden unit: even without its name, it would give away an ambush. */
function unitLines(teller: Teller, event: Extract<OrdersEvent, { unit: string }>): string[] {
  const { view, say } = teller;
  const name = knownName(view, event.unit);
  if (name === undefined) return [];
  const news = (text: string): string[] => [say("DOMINOES.replay.orders.news", { name, news: text })];
  switch (event.type) {
    case "attempt":
      return [attemptLine(teller, name, event), ...orderLines(teller, event.order)];
    case "reversed":
      return [say("DOMINOES.replay.orders.reversed", { name, verdict: verdictOf(teller, event.success) })];
    case "ruling":
      return news(say(`DOMINOES.orders.log.ruling.${event.ruling}`));
    case "condition":
      return news(say(`DOMINOES.orders.log.condition.${event.stage}`));
    case "result":
      return news(say("DOMINOES.fight.log.result", { result: resultWord(say, event) }));
    case "modifier":
      return news(say("DOMINOES.fight.log.modifier", { modifier: event.modifier }));
    case "disordered":
    case "reformed":
    case "baseLost":
    case "baseRestored":
      return news(say(`DOMINOES.fight.log.${event.type}`));
    case "engaged":
      return news(say(event.engaged ? "DOMINOES.orders.log.engaged" : "DOMINOES.orders.log.free"));
    default:
      return news(say(`DOMINOES.orders.log.${event.type}`));
  }
}

export function linesOf(teller: Teller, event: OrdersEvent): string[] {
  const { view, say } = teller;
  if ("unit" in event) return unitLines(teller, event);
  switch (event.type) {
    case "bound":
      return [say("DOMINOES.replay.orders.begun"), ...pipsLines(teller, event.draws)];
    case "pips":
      return pipsLines(teller, [event]);
    case "fight":
      return view.fight ? fightLines(view.fight, say, (id) => knownName(view, id)) : [];
    case "broken":
    case "rallied":
      return [say(`DOMINOES.fight.log.${event.type}`, { side: sideName(view, event.side) })];
    case "afresh":
      return [say("DOMINOES.orders.log.afresh", { side: sideName(view, event.side) })];
    case "resumed":
      return [say("DOMINOES.fight.log.resumed")];
    case "over":
      if (!event.winner) return [say("DOMINOES.replay.orders.over")];
      return [say("DOMINOES.replay.won", { side: sideName(view, event.winner) })];
    default:
      return [];
  }
}
