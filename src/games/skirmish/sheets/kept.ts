import * as v from "valibot";
import { worldActorOf } from "../../../foundry/encounter/ownership.ts";
import { flagOf, writeFlags } from "../../../foundry/flags.ts";
import { profileSchema, sparse, type Profile } from "../../../rules/skirmish/profile.ts";

type Token = TokenDocument.Implementation;

/** JSON, since Foundry would merge one profile into another. */
const keptSchema = v.pipe(v.string(), v.parseJson(), profileSchema);

export function keptProfile(token: Token): Profile | undefined {
  const actor = worldActorOf(token);
  const kept = v.safeParse(keptSchema, actor && flagOf(actor, "profile"));
  return kept.success ? sparse(kept.output) : undefined;
}

export function keepProfile(actor: Actor.Implementation, profile: Profile): Promise<void> {
  return writeFlags(actor, { profile: JSON.stringify(sparse(profile)) });
}

export function forgetProfile(actor: Actor.Implementation): Promise<void> {
  return writeFlags(actor, {}, ["profile"]);
}
