import { tokensOf, type SetupDraft } from "../../../foundry/encounter/setup-draft.ts";
import type { Profile } from "../../../rules/skirmish/profile.ts";
import type { Setup } from "../../../rules/skirmish/state.ts";
import { setupOf } from "../documents/start.ts";
import { profilesFromSheets } from "../sheets/from-sheets.ts";
import type { Verdict } from "./difficulty.ts";
import { MONSTERS, ownProfiles, PARTY, sideNamed } from "./party-draft.ts";

/** A figure before any difficulty is chosen. */
export interface Reading {
  token: TokenDocument.Implementation;
  side: string;
  profile: Profile;
  /** The GM typed this profile in, so the sheet does not count. */
  own: boolean;
  reasons: string[];
  note?: string;
}

/** A token's own profile is passed over: an earlier fight left it there, and it was relative to other foes. */
export function readEncounter(draft: SetupDraft): Reading[] {
  const typed = ownProfiles(draft);
  const party = new Set(sideNamed(draft, PARTY)?.tokens);
  return profilesFromSheets(draft.sides.flatMap(tokensOf)).map(({ token, profile, reasons, note }) => {
    const side = party.has(token.uuid) ? PARTY : MONSTERS;
    const own = typed[token.uuid];
    if (own) return { token, side, profile: own, own: true, reasons: [] };
    return { token, side, profile, own: false, reasons, note };
  });
}

/** By token uuid: the profiles that will play. */
export function profilesToPlay(readings: Reading[], verdict?: Verdict): Record<string, Profile> {
  const adjusted = new Map(verdict?.figures.map(({ id, profile }) => [id, profile]));
  return Object.fromEntries(
    readings.map(({ token, profile }) => [token.uuid, adjusted.get(token.id ?? "") ?? profile]),
  );
}

/** Every difficulty starts from here, so that one does not pile on another. Its figures go by their tokens' ids. */
export function unadjusted(draft: SetupDraft, readings: Reading[]): Setup {
  return setupOf({ ...draft, profiles: profilesToPlay(readings) }, null);
}
