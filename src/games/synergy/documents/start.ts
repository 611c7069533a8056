import { startGame } from "../../../foundry/lifecycle.ts";
import { warn } from "../../../foundry/text.ts";
import { isRefusal, type Refusal } from "../../../rules/game.ts";
import { synergyAdapter } from "../adapter.ts";
import type { RunningEvening } from "./evening.ts";

/** Starts an evening with these rules. If it cannot, the user is told why. */
export async function startSynergy(options: unknown): Promise<RunningEvening | undefined> {
  const started: RunningEvening | Refusal = await startGame(synergyAdapter, null, { options });
  if (!isRefusal(started)) return started;
  warn(started);
  return undefined;
}
