import { redrawGames } from "../../../foundry/registry.ts";
import type { Battle } from "./battle.ts";

const briefing = new WeakSet<Battle>();

export function isBeingBriefed(battle: Battle): boolean {
  return briefing.has(battle);
}

/** Keeps the module's generals from writing orders of their own while a set-up's are being given. */
export async function whileBriefing(battle: Battle, brief: () => Promise<void>): Promise<void> {
  briefing.add(battle);
  try {
    await brief();
  } finally {
    briefing.delete(battle);
    redrawGames();
  }
}
