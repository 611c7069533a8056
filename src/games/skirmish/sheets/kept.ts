import * as v from "valibot";
import { flagOf, writeFlags } from "../../../foundry/flags.ts";
import { profileSchema, sparse, type Profile } from "../../../rules/skirmish/profile.ts";

type Token = TokenDocument.Implementation;

/** JSON, since Foundry would merge one profile into another. */
const keptSchema = v.pipe(v.string(), v.parseJson(), profileSchema);

/** The actor in the sidebar, from which the next map's token will come. */
export function keeperOf({ actorId }: Token): Actor.Implementation | undefined {
  return actorId ? game.actors.get(actorId) : undefined;
}

export function keptProfile(token: Token): Profile | undefined {
  const actor = keeperOf(token);
  const kept = v.safeParse(keptSchema, actor && flagOf(actor, "profile"));
  return kept.success ? sparse(kept.output) : undefined;
}

export function keepProfile(actor: Actor.Implementation, profile: Profile): Promise<void> {
  return writeFlags(actor, { profile: JSON.stringify(sparse(profile)) });
}

export function forgetProfile(actor: Actor.Implementation): Promise<void> {
  return writeFlags(actor, {}, ["profile"]);
}
