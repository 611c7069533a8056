import * as v from "valibot";
import { report } from "./text.ts";

declare global {
  interface SettingConfig {
    "dominoes.gms": string;
  }
}

/** Everyone who has been a GM of this world, with the time at which they were first seen to be one no longer. */
const termsSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.nullable(v.number()))), {});

function terms(): Record<string, number | null> {
  return v.parse(termsSchema, game.settings.get("dominoes", "gms"));
}

/** When a user last ceased to be a GM, or 0. */
export function lastDemotion(): number {
  return Math.max(0, ...Object.values(terms()).map((until) => until ?? 0));
}

async function noteGms(): Promise<void> {
  if (!game.user.isActiveGM) return;
  const known = terms();
  const ended = Object.entries(known).map(([id, until]) => [id, until ?? Date.now()]);
  const serving = game.users.filter(({ isGM }) => isGM).map(({ id }) => [id, null]);
  const json = JSON.stringify(Object.fromEntries([...ended, ...serving]));
  if (json !== JSON.stringify(known)) await game.settings.set("dominoes", "gms", json);
}

/** Foundry keeps no history of roles, and a GM's cards must stand after that user has become a player. */
export function registerFormerGms(): void {
  game.settings.register("dominoes", "gms", { scope: "world", config: false, type: String, default: "{}" });
  Hooks.once("ready", () => void noteGms().catch(report));
  Hooks.on("updateUser", (_user, changed) => {
    if ("role" in changed) noteGms().catch(report);
  });
}

export function writtenByPlayer({ author, timestamp }: ChatMessage.Implementation): boolean {
  if (!author || author.isGM) return false;
  const until = terms()[author.id];
  const neverGm = until === undefined;
  if (neverGm) return true;
  // The end of a term that nobody has noted yet is taken to be now.
  return timestamp > (until ?? Infinity);
}
