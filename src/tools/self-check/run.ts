import { t } from "../../foundry/text.ts";
import { Mismatch, pause, Skipped, type Check } from "../../foundry/trial/expect.ts";
import { sweep } from "../../foundry/trial/scratch.ts";

export interface Result {
  status: "running" | "passed" | "failed" | "skipped";
  expected?: string;
  saw?: string;
  error?: string;
  /** Why it was skipped. */
  why?: string;
}

const STUCK_AFTER = 30_000;

async function stuck(): Promise<never> {
  await pause(STUCK_AFTER);
  throw new Error(t("DOMINOES.selfCheck.stuck"));
}

function resultOf(thrown: unknown): Result {
  if (thrown instanceof Skipped) return { status: "skipped", why: thrown.message };
  if (thrown instanceof Mismatch) return { status: "failed", expected: thrown.expected, saw: thrown.saw };
  return { status: "failed", error: String(thrown) };
}

/** Runs one check, and removes its scratch documents however it ends. */
export async function runCheck(check: Check): Promise<Result> {
  try {
    await sweep();
    await Promise.race([check(), stuck()]);
    return { status: "passed" };
  } catch (thrown) {
    return resultOf(thrown);
  } finally {
    await sweep();
  }
}
