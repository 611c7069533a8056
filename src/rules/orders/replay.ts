import * as v from "valibot";
import { isRefusal, refuse, type Refusal } from "../game.ts";
import { LIMITS, describeIssue } from "../limits.ts";
import type { ReplayResult } from "../records/replay-result.ts";
import { attempt, meetCondition, refresh, reverse, startBound, type Intent } from "./attempts.ts";
import { actionsOpenTo, percentSchema } from "./chart.ts";
import { newUnit, settleCommands, type Enlistment } from "./setup.ts";
import { recordSchema, type OrdersStep } from "./record.ts";
import { MOST_PIPS, byId, pipsSchema, type Armies, type Attempt, type Unit } from "./state.ts";

type Result = Pick<Attempt, "cost" | "chance" | "success">;

export interface OrdersOutput {
  attempts: Result[];
  pips: Record<string, number>;
  orders: Record<string, string[]>;
}

interface Replay extends Armies {
  attempts: Result[];
  /** By unit id, the attempt that a `reverse` step would change. */
  latest: Map<string, Result>;
}

export function standing({ commands, units }: Armies): Omit<OrdersOutput, "attempts"> {
  return {
    pips: Object.fromEntries(commands.map(({ id, pips }) => [id, pips])),
    orders: Object.fromEntries(units.map(({ id, order }) => [id, order?.actions ?? []])),
  };
}

function enlist(armies: Armies, enlistment: Enlistment): Unit {
  const { id, command } = enlistment;
  if (!byId(armies.commands, command)) armies.commands.push({ id: command, name: command, side: "", pips: 0 });
  const known = byId(armies.units, id);
  if (known) return Object.assign(known, enlistment);
  const unit = newUnit(enlistment);
  armies.units.push(unit);
  return unit;
}

function intentOf(step: Extract<OrdersStep, { do: Intent["kind"] }>): Intent {
  if (step.do === "face") return { kind: "face" };
  if (step.do === "act") return { kind: "act", action: step.action };
  const followUp = step.then && { condition: "", text: "", actions: step.then };
  return { kind: "order", order: { text: "", actions: step.actions, followUp }, decree: step.decree };
}

function takeUnitStep(replay: Replay, step: Extract<OrdersStep, { unit: string }>): Refusal | undefined {
  const unit = byId(replay.units, step.unit);
  if (!unit) return refuse("DOMINOES.orders.refusal.unknownUnit", { unit: step.unit });
  if (step.do === "condition") return meetCondition(unit);
  if (step.do === "engage") unit.engaged = step.engaged;
  else if (step.do === "refresh") refresh(unit);
  else if (step.do === "reverse") {
    const reversed = reverse(unit);
    if (isRefusal(reversed)) return reversed;
    const result = replay.latest.get(unit.id);
    if (result) result.success = reversed.success;
  } else {
    if (!v.is(v.optional(percentSchema), step.roll)) return refuse("DOMINOES.orders.refusal.needsRoll");
    const made = attempt(replay, unit, intentOf(step), () => step.roll);
    if (isRefusal(made)) return made;
    const result = { cost: made.cost, chance: made.chance, success: made.success };
    replay.attempts.push(result);
    if (made.kind !== "order" || made.cost) replay.latest.set(unit.id, result);
  }
  return undefined;
}

function takeStep(replay: Replay, step: OrdersStep): Refusal | undefined {
  if ("unit" in step) return takeUnitStep(replay, step);
  if (step.do === "chart") replay.options = { ...replay.options, chart: step.chart };
  else if (step.do === "muster") {
    replay.units = replay.units.filter(({ id }) => !step.remove.includes(id));
    for (const unit of step.units) enlist(replay, unit);
    if (replay.units.length > LIMITS.figures)
      return refuse("DOMINOES.orders.refusal.tooMany", { most: LIMITS.figures });
    settleCommands(replay, step.active);
  } else {
    const given = new Map(step.do === "bound" ? Object.entries(step.pips) : [[step.command, step.pips]]);
    for (const [id, pips] of given) {
      const command = byId(replay.commands, id);
      if (!command) return refuse("DOMINOES.orders.refusal.unknownCommand", { command: id });
      if (!v.is(pipsSchema, pips)) return refuse("DOMINOES.orders.refusal.badPips", { most: MOST_PIPS });
      command.pips = pips;
    }
    if (step.do === "bound") startBound(replay, given);
  }
  return undefined;
}

export function replayOrders(record: unknown): ReplayResult<OrdersOutput> {
  const invalid = (cause: string): ReplayResult<OrdersOutput> => ({
    step: 0,
    refusal: refuse("DOMINOES.records.invalid", { cause }),
  });
  const parsed = v.safeParse(recordSchema, record, { abortEarly: true });
  if (!parsed.success) return invalid(describeIssue(parsed.issues));
  const { options, units, steps } = parsed.output;

  const replay: Replay = { options, commands: [], units: [], attempts: [], latest: new Map() };
  for (const [index, { orders, engaged, ...enlistment }] of units.entries()) {
    const open = actionsOpenTo(options.chart, enlistment.tactics);
    const closed = orders.find((action) => !byId(open, action));
    if (closed) return invalid(`units.${index}.orders: "${closed}" is not open to this unit`);
    Object.assign(enlist(replay, enlistment), { engaged, order: { text: "", actions: orders } });
  }
  for (const [index, step] of steps.entries()) {
    const refusal = takeStep(replay, step);
    if (refusal) return { step: index + 1, refusal };
  }
  return { output: { attempts: replay.attempts, ...standing(replay) } };
}
