import type { Mode } from "../mode.ts";
import { t } from "../text.ts";
import { litter, PROBES, type Probe } from "./probes.ts";
import { stage, sweep, type Stage } from "./scratch.ts";
import { trialOf } from "./trial.ts";

interface Check {
  name: string;
  given: never;
  expect: unknown;
  /** Cards, stacks and turn events follow a command, so what is seen has this many seconds to come right. */
  wait?: number;
}

export interface Plan extends Stage {
  checks: Check[];
}

export interface Result {
  status: "running" | "passed" | "failed" | "skipped";
  expected?: string;
  saw?: string;
  error?: string;
}

const STUCK_AFTER = 30_000;

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

async function compare(look: (() => unknown) | undefined, { expect, wait = 0 }: Check): Promise<Result> {
  if (!look) return { status: "skipped" };
  const expected = JSON.stringify(expect);
  const see = (): string => JSON.stringify(look() ?? null);
  for (let looks = 0; looks < wait * 10 && see() !== expected; looks++) await pause(100);
  const saw = see();
  return saw === expected ? { status: "passed" } : { status: "failed", expected, saw };
}

/** Runs one check on scratch documents of its own, and removes them however it ends. */
export async function runCheck(plan: Plan, check: Check, modes: Mode[]): Promise<Result> {
  const mode = modes.find(({ game }) => game.name === check.name);
  const probe: Probe | undefined = mode ? trialOf(mode) : PROBES[check.name];
  try {
    await sweep();
    // The one row with no probe is the last, which looks for what the others left.
    const tried = probe ? stage(plan).then((combat) => probe(combat, check.given)) : litter;
    const stuck = pause(STUCK_AFTER).then(() => Promise.reject(t("DOMINOES.selfCheck.stuck")));
    return await compare(await Promise.race([tried, stuck]), check);
  } catch (error) {
    return { status: "failed", error: String(error) };
  } finally {
    await sweep();
  }
}
