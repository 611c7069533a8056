import type { Mode } from "../mode.ts";
import { t } from "../text.ts";
import { litter, PROBES, type Probe } from "./probes.ts";
import { stage, sweep, type Stage } from "./scratch.ts";
import { trialOf } from "./trial.ts";

export interface Plan extends Stage {
  checks: { name: string; given: never; expect: unknown }[];
}

export interface Result {
  status: "running" | "passed" | "failed" | "skipped";
  expected?: string;
  saw?: string;
  error?: string;
}

const STUCK_AFTER = 30_000;
/** Cards, stacks and turn events follow a command, so what is seen has this many tenths of a second to come right. */
const LOOKS = 80;

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

async function compare(look: (() => unknown) | undefined, expect: unknown): Promise<Result> {
  if (!look) return { status: "skipped" };
  const expected = JSON.stringify(expect);
  const see = (): string => JSON.stringify(look() ?? null);
  for (let looks = 0; looks < LOOKS && see() !== expected; looks++) await pause(100);
  const saw = see();
  return saw === expected ? { status: "passed" } : { status: "failed", expected, saw };
}

/** Runs one check on scratch documents of its own, and removes them however it ends. */
export async function runCheck(
  plan: Plan,
  { name, given, expect }: Plan["checks"][number],
  modes: Mode[],
): Promise<Result> {
  const mode = modes.find(({ game }) => game.name === name);
  const probe: Probe | undefined = mode ? trialOf(mode) : PROBES[name];
  try {
    await sweep();
    // The one row with no probe is the last, which looks for what the others left.
    const tried = probe ? stage(plan).then((combat) => probe(combat, given)) : litter;
    const stuck = pause(STUCK_AFTER).then(() => Promise.reject(t("DOMINOES.selfCheck.stuck")));
    return await compare(await Promise.race([tried, stuck]), expect);
  } catch (error) {
    return { status: "failed", error: String(error) };
  } finally {
    await sweep();
  }
}
