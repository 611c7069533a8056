import * as v from "valibot";
import type { Refusal } from "../../../rules/game.ts";
import { invalid } from "../../../rules/invalid.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { PROFILE_FIELDS, profileSchema, sparse, type Profile } from "../../../rules/skirmish/profile.ts";
import type { Recruit } from "../../../rules/skirmish/state.ts";
import { deletion, dotted } from "../../../foundry/compat.ts";
import { flagOf } from "../../../foundry/flags.ts";
import { characterOwners } from "../../../foundry/encounter/loans.ts";
import { playersOf } from "../../../foundry/encounter/sides.ts";
import { keptProfile } from "../sheets/kept.ts";
import { figureOfToken, type RunningSkirmish } from "./figures.ts";

type Token = TokenDocument.Implementation;

/** In a game the state's copy counts, since a token's owner can write its flags. */
export function profileOf(token: Token): Profile {
  const playing = figureOfToken(token);
  if (playing) return playing.figure.profile;
  return carriedProfile(token);
}

/** A token with no profile of its own has the one that is kept on its actor. */
export function carriedProfile(token: Token): Profile {
  const own = v.parse(v.fallback(profileSchema, {}), flagOf(token, "profile"));
  return Object.keys(own).length ? sparse(own) : (keptProfile(token) ?? {});
}

export function recruit(id: string, token: Token, side: string): Recruit {
  const character = token.actorLink && playersOf(token).length > 0;
  const owners = characterOwners(token);
  const combatant = game.combats.contents.map(({ combatants }) => combatants.get(id)).findLast(Boolean);
  const hidden = token.hidden || combatant?.hidden;
  return {
    id,
    side,
    name: (combatant?.name ?? token.name).slice(0, LIMITS.name),
    profile: profileOf(token),
    ...(character && { character }),
    ...(owners.length > 0 && { owners }),
    ...(hidden && { hidden }),
  };
}

function flagUpdate(token: Token, wanted: Profile): Record<string, unknown> {
  // An empty flag would let the actor's profile show through.
  const profile: Profile = Object.keys(wanted).length || !keptProfile(token) ? wanted : { attack: 0 };
  const fields = PROFILE_FIELDS.flatMap((field): [string, unknown][] => {
    const path = `flags.dominoes.profile.${field}`;
    if (field in profile) return [[path, profile[field]]];
    return flagOf(token, `profile.${field}`) === undefined ? [] : Object.entries(deletion(path));
  });
  return { _id: token.id, ...Object.fromEntries(fields) };
}

/** Changes the profiles that tokens carry, and those of the figures that they are in running games. */
export async function editProfiles(tokens: Token[], change: (profile: Profile) => Profile): Promise<Refusal | null> {
  const edits = tokens.map((token) => ({
    token,
    profile: sparse(change(profileOf(token))),
    playing: figureOfToken(token),
  }));
  for (const { profile } of edits) {
    const { issues } = v.safeParse(profileSchema, profile);
    if (issues) return invalid(issues);
  }
  for (const running of new Set<RunningSkirmish>(edits.flatMap(({ playing }) => playing?.running ?? []))) {
    const figures = edits.flatMap(({ playing, profile }) =>
      playing?.running === running ? { id: playing.figure.id, profile } : [],
    );
    const applied = await running.send({ do: "edit", figures });
    if (!applied) return null;
  }
  for (const scene of new Set(tokens.map((token) => token.parent))) {
    const updates = edits
      .filter(({ token }) => token.parent === scene)
      .map(({ token, profile }) => flagUpdate(token, profile));
    await scene?.updateEmbeddedDocuments("Token", updates.map(dotted));
  }
  return null;
}
