import { briefingPart, type Part, type Sealing, type Secrecy, type Split } from "../secrecy.ts";
import type { OrdersCommand } from "./commands.ts";
import { UNKNOWN_SIDE, byId, type OrdersState } from "./state.ts";

/** These may write a text, or bring back an earlier one. */
const LONG: OrdersCommand["do"][] = ["order", "claim", "condition", "reverse"];

const NO_SECRETS: OrdersState["secret"] = {};

function parts({ sides, briefed = [] }: OrdersState): Record<string, Part> {
  const all: Record<string, Part> = {};
  for (const { id: side, name, users } of sides) {
    // The map may set off a follow-up in the course of anyone's command.
    all[side] = { side, name, users, needed: true, covered: true };
    if (briefed.includes(side)) all[briefingPart(side)] = { side, name, users, needed: false, covered: false };
  }
  return all;
}

function split({ briefings = {}, ...state }: OrdersState): Split<OrdersState> {
  const own: Split<OrdersState>["own"] = { ...state.secret };
  for (const [side, text] of Object.entries(briefings)) own[briefingPart(side)] = { text };
  return { open: { ...state, secret: NO_SECRETS }, own };
}

/** The units of a side whose part is missing stand in as if they had no orders. */
function join(open: OrdersState, own: Split<OrdersState>["own"]): OrdersState {
  let state = open;
  for (const { id } of open.sides) {
    const orders = own[id] as OrdersState["secret"][string] | undefined;
    const briefing = own[briefingPart(id)] as { text?: string } | undefined;
    if (orders) state = { ...state, secret: { ...state.secret, [id]: orders } };
    if (briefing?.text) state = { ...state, briefings: { ...state.briefings, [id]: briefing.text } };
  }
  return state;
}

/** A unit's `serial` counts its secret changes of orders too. */
function unitWithSerial(command: OrdersCommand): string | undefined {
  if ("serial" in command) return command.unit;
  return "units" in command ? command.units[0]?.unit : undefined;
}

function sealing(command: OrdersCommand, { units }: OrdersState): Sealing | undefined {
  const unit = unitWithSerial(command);
  if (unit === undefined) return undefined;
  return { part: byId(units, unit)?.side ?? UNKNOWN_SIDE, long: LONG.includes(command.do) };
}

export const secrecy: Secrecy<OrdersState, OrdersCommand> = { parts, split, join, sealing };
