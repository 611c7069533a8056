import type { HeldKey } from "../referee/secrets/keys.ts";
import { flagOf } from "./flags.ts";
import { worldScope } from "./gm-secrets/vault.ts";
import { keyring } from "./keys.ts";
import { unread } from "./past-games.ts";
import { allGames, unreadable } from "./registry.ts";

/** The scopes of this world's keys: its own, and those of its games, since an unreadable one may yet be repaired. */
export function scopesOfWorld(): Set<string> {
  const others = [...unreadable.keys(), ...unread].map((holder) => String(flagOf(holder, "table.id")));
  return new Set([worldScope(), ...allGames().map(({ id }) => id), ...others]);
}

/** A browser keeps the keys of every world at one address together. */
export function keysOfWorld(): HeldKey[] {
  const scopes = scopesOfWorld();
  return keyring.all().filter(({ scope }) => scopes.has(scope));
}
