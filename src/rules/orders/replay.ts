import * as v from "valibot";
import type { Frame } from "../game.ts";
import { wholeSchema } from "../limits.ts";
import { framesOf, invalidRecord, parseRecord } from "../records/frames.ts";
import { troopsAfter } from "./apply-muster.ts";
import { apply } from "./apply.ts";
import { actionsOpenTo } from "./chart.ts";
import { editableSecrets } from "./editing.ts";
import type { StoredEvent } from "./events.ts";
import { basesLeft } from "./fight/armies.ts";
import type { Result as FightResult } from "./fight/schema.ts";
import { recordSchema } from "./record.ts";
import { eventsFor, standingOrder } from "./secrets.ts";
import { enlistmentOf, type Roster } from "./setup.ts";
import { byId, emptyState, type Attempt, type Options, type OrdersState } from "./state.ts";

type OrdersFrame = Frame<OrdersState, StoredEvent>;
type Result = Pick<Attempt, "cost" | "chance" | "success">;

/** By unit, for each one that was aimed at. */
type Results = Record<string, FightResult>;

interface FightsOutput {
  fights: Results[];
  bases: Record<string, number>;
  disordered: string[];
  winners: string[] | null;
}

export interface OrdersOutput extends Partial<FightsOutput> {
  attempts: Result[];
  pips: Record<string, number>;
  orders: Record<string, string[]>;
}

/** The set-up fields of a record. */
export type RecordedSetup = Pick<Roster, "units" | "commands"> & Pick<OrdersState, "options" | "sides">;

/** The state before the first step. */
export function deploy({ options, sides, units, commands }: RecordedSetup): OrdersState {
  const state = emptyState(options, sides);
  return { ...state, ...troopsAfter(state, { do: "muster", units, commands, remove: [], active: [] }) };
}

const MOST_BASES = 100;

/** A record that is written by hand gives only the number of a unit's bases, which counts only in fights. */
function basesOf(bases: string[] | number, index: number, { fights }: Options): string[] {
  if (Array.isArray(bases) && (bases.length || !fights)) return bases;
  if (!fights) return [];
  const count = Array.isArray(bases) ? 1 : bases;
  if (!v.is(wholeSchema(1, MOST_BASES), count)) {
    throw invalidRecord(`units.${index}.bases: a unit has from 1 to ${MOST_BASES} bases`);
  }
  return Array.from({ length: count }, (_, base) => `${index}/${base}`);
}

export function* replay(record: unknown): Generator<OrdersFrame> {
  const { options, sides = [], commands = [], units, steps } = parseRecord(recordSchema, record);
  const enlisted = units.map((unit, index) => enlistmentOf({ ...unit, bases: basesOf(unit.bases, index, options) }));
  const state = deploy({ options, sides, commands, units: enlisted });
  // A record that is written by hand may begin in mid-battle.
  for (const [index, unit] of state.units.entries()) {
    const { orders = [], engaged = false } = units[index] ?? {};
    const open = actionsOpenTo(options.chart, unit.tactics);
    const closed = orders.find((action) => !byId(open, action));
    if (closed) throw invalidRecord(`units.${index}.orders: "${closed}" is not open to this unit`);
    unit.engaged = engaged;
    if (orders.length) editableSecrets(state, unit).order = { text: "", actions: orders };
  }
  yield* framesOf({ state, events: [] }, steps, apply);
}

export function summaryOf(state: OrdersState): Omit<OrdersOutput, "attempts"> {
  return {
    pips: Object.fromEntries(state.commands.map(({ id, pips }) => [id, pips])),
    orders: Object.fromEntries(state.units.map((unit) => [unit.id, standingOrder(state, unit)?.actions ?? []])),
  };
}

function fightsOutput({ units, over, winner }: OrdersState, fights: Results[]): FightsOutput {
  const winners = winner ? [winner] : [];
  return {
    fights,
    bases: Object.fromEntries(units.map((unit) => [unit.id, basesLeft(unit).length])),
    disordered: units.filter(({ disordered, lost }) => disordered && !lost).map(({ id }) => id),
    winners: over ? winners : null,
  };
}

export function ordersOutput(frames: Iterable<OrdersFrame>): OrdersOutput {
  const attempts: Result[] = [];
  /** By unit id, the attempt that a reversal would change. */
  const latest = new Map<string, Result>();
  const fights: Results[] = [];
  let final: OrdersState | undefined;
  for (const { state, events } of frames) {
    final = state;
    for (const event of eventsFor({ own: [], over: true }, events)) {
      if (event.type === "attempt") {
        const result = { cost: event.cost, chance: event.chance, success: event.success };
        attempts.push(result);
        if (event.kind !== "order" || event.cost) latest.set(event.unit, result);
      } else if (event.type === "reversed") {
        const result = latest.get(event.unit);
        if (result) result.success = event.success;
      } else if (event.type === "fight") {
        fights.push(
          Object.fromEntries(event.fighters.flatMap(({ unit, fate }) => (fate ? [[unit, fate.result]] : []))),
        );
      } else if (event.type === "result") {
        Object.assign(fights.at(-1) ?? {}, { [event.unit]: event.result });
      }
    }
  }
  if (!final) throw new RangeError("a replay has no frames");
  return { attempts, ...summaryOf(final), ...(final.options.fights && fightsOutput(final, fights)) };
}
