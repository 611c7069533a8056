import { isRefusal, refuse, type Context, type Person, type Refusal, type UndoKind } from "../game.ts";
import { below } from "../random.ts";
import { mayActFor } from "../side.ts";
import { attempt, counts, meetCondition, refresh, reverse, type Intent } from "./attempts.ts";
import { stepTracker } from "./bounds.ts";
import { actionsOpenTo } from "./chart.ts";
import type { CommandTo, OrdersCommand } from "./commands.ts";
import { contacts, turnToFace } from "./contact.ts";
import type { Draft, Ruling } from "./events.ts";
import { faultInOrder } from "./order-check.ts";
import { isHiddenFrom } from "./secrets.ts";
import { byId, type Attempt, type OrdersState, type Unit } from "./state.ts";
import { fieldOf } from "./survey.ts";
import { footprints, placesOf, type OrdersWorld } from "./world.ts";

const STALE = "DOMINOES.orders.refusal.stale";

function allowMove({ state }: Draft, unit: Unit, made: Attempt, world: OrdersWorld): void {
  const action = byId(actionsOpenTo(state.options.chart, unit.tactics), made.action);
  if (action) unit.march = { allowance: made.success ? action.move : "none", from: placesOf(unit, world) };
}

/** The unit turns whatever its test shows. */
function turn({ state, events }: Draft, unit: Unit, world: OrdersWorld): void {
  const bases = footprints(unit, world);
  const touching = contacts({ unit, bases }, fieldOf(state.units, world), state.options.scale);
  const contact = touching.find(({ by }) => by === unit.contact?.by);
  unit.faced = touching.map(({ by }) => by);
  if (contact) events.push({ type: "placed", places: turnToFace(bases, contact) });
}

function intentOf(command: CommandTo<"act" | "order" | "face">): Intent {
  if (command.do === "act") return { kind: "act", action: command.action };
  if (command.do === "order") return { kind: "order", order: command.order, decree: command.decree };
  return { kind: "face" };
}

function tryIt(
  draft: Draft,
  unit: Unit,
  command: CommandTo<"act" | "order" | "face">,
  { random, world }: Context<OrdersWorld>,
): UndoKind | Refusal {
  const { state, events, steps } = draft;
  if (command.do === "act" && command.bound !== state.bound) return refuse(STALE);
  const fault = command.do === "order" && faultInOrder(state.units, unit, command.order);
  if (fault) return fault;
  const made = attempt(state, unit, intentOf(command), () => unit.kept?.shift() ?? below(100, random) + 1);
  if (isRefusal(made)) return made;
  if (command.do !== "face" && made.cost > command.cost) return refuse("DOMINOES.orders.refusal.costsNow");

  const event = { type: "attempt", unit: unit.id, name: unit.name, ...made } as const;
  const step = { do: command.do, unit: unit.id, action: made.action, roll: made.roll };
  if (command.do === "order") {
    const { order, decree } = command;
    events.push({ ...event, order });
    steps.push({ ...step, actions: order.actions, then: order.followUp?.actions, decree });
  } else {
    events.push({ ...event, from: placesOf(unit, world) });
    steps.push(step);
    if (command.do === "face") turn(draft, unit, world);
    allowMove(draft, unit, made, world);
    if (counts(made)) stepTracker(state, unit.bases, world);
  }
  return made.roll ? "seen" : "open";
}

const RULED: Record<Exclude<Ruling, "refreshed">, Partial<Unit>> = {
  shelled: { shelled: "fresh" },
  unshelled: { shelled: undefined },
  cover: { cover: true },
  uncovered: { cover: undefined },
  engaged: { override: true },
  free: { override: false },
  measured: { override: undefined },
};

function rule({ events, steps }: Draft, unit: Unit, ruling: Ruling): UndoKind | Refusal {
  const before = JSON.stringify(unit);
  if (ruling === "refreshed") {
    refresh(unit);
    steps.push({ do: "refresh", unit: unit.id });
  } else Object.assign(unit, RULED[ruling]);
  events.push({ type: "ruling", unit: unit.id, name: unit.name, ruling });
  return JSON.stringify(unit) === before ? refuse(STALE) : "open";
}

function stageOf(command: CommandTo<"claim" | "condition">): "claimed" | "met" | "denied" {
  if (command.do === "claim") return "claimed";
  return command.met ? "met" : "denied";
}

function judgeCondition(
  { events, steps }: Draft,
  unit: Unit,
  command: CommandTo<"claim" | "condition">,
): UndoKind | Refusal {
  const stage = stageOf(command);
  if (!unit.order?.followUp) return refuse("DOMINOES.orders.refusal.noFollowUp");
  if (stage === "met") {
    meetCondition(unit);
    steps.push({ do: "condition", unit: unit.id });
  } else if (!!unit.claimed === (stage === "claimed")) return refuse(STALE);
  unit.claimed = stage === "claimed" || undefined;
  events.push({ type: "condition", unit: unit.id, name: unit.name, stage });
  return "open";
}

/** The unit with this id, if it is in the battle and this person's to command. */
export function unitFor(state: OrdersState, id: string, by: Person): Unit | Refusal {
  const unit = byId(state.units, id);
  const unknown = !unit || (unit.hidden && isHiddenFrom(state, id, by));
  if (unknown) return refuse("DOMINOES.orders.refusal.unknownUnit", { unit: id });
  if (!mayActFor(byId(state.sides, unit.side), by)) return refuse("DOMINOES.orders.refusal.notYours");
  return unit.lost ? refuse("DOMINOES.orders.refusal.lost") : unit;
}

export function commandUnit(
  draft: Draft,
  command: Extract<OrdersCommand, { unit: string }>,
  context: Context<OrdersWorld>,
): UndoKind | Refusal {
  const unit = unitFor(draft.state, command.unit, context.by);
  if (isRefusal(unit)) return unit;
  if (command.do === "rule") return rule(draft, unit, command.ruling);
  if (command.serial !== unit.serial) return refuse(STALE);
  if (command.do === "claim" || command.do === "condition") return judgeCondition(draft, unit, command);
  if (command.do !== "reverse") return tryIt(draft, unit, command, context);

  const reversed = reverse(unit);
  if (isRefusal(reversed)) return reversed;
  allowMove(draft, unit, reversed, context.world);
  draft.steps.push({ do: "reverse", unit: unit.id });
  draft.events.push({ type: "reversed", unit: unit.id, name: unit.name, ...reversed });
  return "open";
}
