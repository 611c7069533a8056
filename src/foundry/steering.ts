import { t } from "./text.ts";

/** A game system may hold a write up, with a question for the GM. Cards and statuses must not wait for ever. */
const STUCK_AFTER = 15_000;

const steered = new Set<Combat.Implementation>();

/** Whether this tab is stepping the tracker. What the game system writes in answer carries no options of ours. */
export function steering(combat: Combat.Implementation): boolean {
  return steered.has(combat);
}

export async function steer(combat: Combat.Implementation, write: () => Promise<unknown>): Promise<void> {
  let timer: number | undefined;
  const stuck = new Promise((_, reject) => {
    timer = window.setTimeout(() => reject(new Error(t("DOMINOES.tracker.stuck"))), STUCK_AFTER);
  });
  steered.add(combat);
  try {
    await Promise.race([write(), stuck]);
  } finally {
    clearTimeout(timer);
    steered.delete(combat);
  }
}
