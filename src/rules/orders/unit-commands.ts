import { require } from "../decision.ts";
import type { Context, Person, UndoKind } from "../game.ts";
import { below, type Random } from "../random.ts";
import { mayActFor } from "../side.ts";
import type { CommandTo, OrdersCommand } from "./commands.ts";
import { contacts } from "./contact.ts";
import { planFacing } from "./maneuvers/facing.ts";
import { moveBases } from "./maneuvers/place.ts";
import { planReversal } from "./maneuvers/reversal.ts";
import { footprints, leadingBase, positionsOf, type MapFacts } from "./map-facts.ts";
import { faultInOrder } from "./order-check.ts";
import { isHiddenFrom, wholeUnit } from "./secrets.ts";
import { byId, type OrdersState, type Unit } from "./state.ts";
import { fieldsOfOrder, secretStep, type OrdersDraft } from "./steps.ts";
import { fieldOf } from "./survey.ts";
import { actionTerms, allowed, facingTerms, orderTerms, type Terms } from "./terms.ts";

const STALE = "DOMINOES.orders.refusal.stale";
/** The reasons for an action's terms that rest on the unit's orders. */
const ORDERED: Partial<Record<Terms["reason"], boolean>> = { ordered: true, engaged: false };

export function rollFor(unit: Pick<Unit, "kept">, { chance }: Terms, random: Random): number | undefined {
  if (chance === 100) return undefined;
  return unit.kept?.[0] ?? below(100, random) + 1;
}

function undoKindOf(roll: number | undefined): UndoKind {
  return roll ? "seen" : "open";
}

function act(draft: OrdersDraft, unit: Unit, command: CommandTo<"act">, context: Context<MapFacts>): UndoKind {
  const { state } = draft;
  const { action } = command;
  require(command.bound === state.bound, STALE);
  const terms = allowed(actionTerms(state, unit, action));
  require(terms.cost <= command.cost, "DOMINOES.orders.refusal.costsNow");
  const roll = rollFor(unit, terms, context.random);
  const from = positionsOf(unit, context.world);
  const ordered = ORDERED[terms.reason];
  draft.take({ do: "act", unit: unit.id, action, roll, ordered, base: leadingBase(unit.bases, context.world), from });
  return undoKindOf(roll);
}

function giveOrder(draft: OrdersDraft, unit: Unit, command: CommandTo<"order">, random: Random): UndoKind {
  const { order, decree } = command;
  const fault = faultInOrder(draft.state.units, unit, order);
  if (fault) throw fault;
  const terms = allowed(orderTerms(draft.state, unit, order, decree));
  require(terms.cost <= command.cost, "DOMINOES.orders.refusal.costsNow");
  const roll = rollFor(unit, terms, random);
  const step = secretStep(unit, { do: "order", unit: unit.id, ...fieldsOfOrder(order), decree, roll });
  draft.take(terms.cost ? { ...step, do: "dispatch", unit: unit.id, chance: terms.chance, roll } : step);
  return decree && command.drafted ? "never" : undoKindOf(roll);
}

/** The unit turns whatever its test shows. */
function face(draft: OrdersDraft, unit: Unit, { random, world }: Context<MapFacts>): UndoKind {
  const { state } = draft;
  const bases = footprints(unit, world);
  const touching = contacts({ unit, bases }, fieldOf(state.units, world), state.options.scale);
  const roll = rollFor(unit, facingTerms(state), random);
  draft.take({ do: "face", unit: unit.id, roll, from: positionsOf(unit, world), faced: touching.map(({ by }) => by) });
  const contact = touching.find(({ by }) => by === unit.contact?.by);
  // With fights, a unit that is held to its front does not turn from that enemy.
  const isHeld = state.options.fights && touching.some(({ edge }) => edge === "front");
  if (contact && !isHeld) moveBases(draft, world, planFacing(state, world, unit, contact));
  return undoKindOf(roll);
}

function reverse(draft: OrdersDraft, unit: Unit, world: MapFacts): UndoKind {
  const facts = moveBases(draft, world, planReversal(draft.state, world, unit));
  draft.take({ do: "reverse", unit: unit.id, from: positionsOf(unit, facts) });
  return "open";
}

function rule(draft: OrdersDraft, unit: string, { ruling }: CommandTo<"rule">): UndoKind {
  const earlier = draft.state;
  draft.take(ruling === "refreshed" ? { do: "refresh", unit } : { do: "rule", unit, ruling });
  require(draft.state !== earlier, STALE);
  return "open";
}

function setClaim(draft: OrdersDraft, unit: Unit, claimed: boolean): UndoKind {
  draft.take(secretStep(unit, { do: "claim", unit: unit.id, claimed }));
  require(claimed !== !!unit.claimed, STALE);
  return "open";
}

/** The unit with this id, which must be in the battle and this person's to command. */
export function unitFor(state: OrdersState, id: string, by: Person): Unit {
  const unit = byId(state.units, id);
  require(unit && !(unit.hidden && isHiddenFrom(state, id, by)), "DOMINOES.orders.refusal.unknownUnit", { unit: id });
  require(mayActFor(byId(state.sides, unit.side), by), "DOMINOES.orders.refusal.notYours");
  require(!unit.lost, "DOMINOES.orders.refusal.lost");
  return wholeUnit(state, unit);
}

export function commandUnit(
  draft: OrdersDraft,
  command: Extract<OrdersCommand, { serial: number } | { do: "rule" }>,
  context: Context<MapFacts>,
): UndoKind {
  const unit = unitFor(draft.state, command.unit, context.by);
  if (command.do === "rule") return rule(draft, unit.id, command);
  require(command.serial === unit.serial, STALE);
  switch (command.do) {
    case "act":
      return act(draft, unit, command, context);
    case "order":
      return giveOrder(draft, unit, command, context.random);
    case "face":
      return face(draft, unit, context);
    case "claim":
      require(!unit.order?.followUp?.trigger, "DOMINOES.orders.refusal.noticed");
      return setClaim(draft, unit, true);
    case "condition":
      if (!command.met) return setClaim(draft, unit, false);
      draft.take(secretStep(unit, { do: "condition", unit: unit.id }));
      return "open";
    case "reverse":
      return reverse(draft, unit, context.world);
  }
}
