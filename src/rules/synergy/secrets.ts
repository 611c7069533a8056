import type { Step } from "../game.ts";
import type { Particulars, RollEvent } from "./events.ts";
import type { RollMode } from "./privacy.ts";
import type { SynergyStep } from "./steps.ts";

interface StoredStep extends Step {
  secret?: Record<string, unknown>;
}

/** A roll with its particulars, whether or not it is private. */
export type OpenRoll = Exclude<RollEvent, { secret: unknown }>;

export function isPrivate({ mode = "public" }: { mode?: RollMode }): boolean {
  return mode !== "public";
}

/** The event of a roll. */
export function concealRoll(roll: OpenRoll): RollEvent {
  if (!isPrivate(roll)) return roll;
  const { modifier, total, label, speaker, name, hidden, ...open } = roll;
  const secret: Particulars = { modifier, total, label, speaker, name, hidden };
  return { ...open, secret };
}

/** For the referee, and for those who `mayRead` it. */
export function openRoll(event: RollEvent): OpenRoll {
  if (!("secret" in event)) return event;
  const { secret, ...open } = event;
  return { ...open, ...secret };
}

/** A step as it is stored. */
export function concealStep(step: SynergyStep): StoredStep {
  if ((step.do !== "play" && step.do !== "shatter") || !isPrivate(step)) return step;
  const { modifier, label, speaker, signature, ...open } = step;
  return { ...open, secret: { modifier, label, speaker, signature } };
}

/** A stored step as a record has it. */
export function recordStep({ secret, ...open }: StoredStep): Step {
  return { ...open, ...secret };
}
