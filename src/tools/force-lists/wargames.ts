import * as v from "valibot";
import type { ForceRow, ListKind } from "../../rules/forces/kind.ts";
import { gatherFigures } from "../../rules/forces/names.ts";
import { ORDERS_LIST } from "../../rules/forces/orders-list.ts";
import { SKIRMISH_LIST } from "../../rules/forces/skirmish-list.ts";
import { PLAIN_UNIT, unitProfileSchema, type UnitProfile } from "../../rules/orders/profile.ts";
import { profileSchema, sparse, type Profile } from "../../rules/skirmish/profile.ts";
import { flagOf } from "../../foundry/compat.ts";
import type { SetupDraft } from "../../foundry/encounter/setup-draft.ts";

type Token = TokenDocument.Implementation;

/** How the rows of one game's list become tokens, and tokens rows. */
export interface Wargame<P> extends ListKind<P> {
  name: "skirmish" | "orders";
  /** A row is one unit: its tokens stand side by side, face the enemy and share a name. */
  units: boolean;
  flags(name: string, profile: P): object;
  profileOf(token: Token, draft: SetupDraft): P;
  /** Enemies must be placed further from such troops than this many inches. */
  reach(profile: P): number;
  /** Makes rows from rows of one token each. */
  gather(singles: ForceRow<P>[]): ForceRow<P>[];
}

/** A profile that was edited in the set-up is not on its token until the game starts. */
function drafted(token: Token, draft: SetupDraft, flag: string): unknown {
  return draft.profiles?.[token.uuid] ?? flagOf(token, flag);
}

export const SKIRMISH: Wargame<Profile> = {
  ...SKIRMISH_LIST,
  name: "skirmish",
  units: false,
  flags: (_name, profile) => ({ profile }),
  profileOf: (token, draft) => sparse(v.parse(v.fallback(profileSchema, {}), drafted(token, draft, "profile"))),
  reach: () => 0,
  gather: gatherFigures,
};

/** A token with no unit's name is a unit by itself. */
function gatherUnits(bases: ForceRow<UnitProfile>[]): ForceRow<UnitProfile>[] {
  const units = new Map<string, ForceRow<UnitProfile>>();
  for (const [index, base] of bases.entries()) {
    const { unit } = base.profile;
    const key = JSON.stringify([base.side, unit || index, base.profile]);
    units.set(key, { ...base, name: unit || base.name, count: (units.get(key)?.count ?? 0) + 1 });
  }
  return [...units.values()];
}

export const ORDERS: Wargame<UnitProfile> = {
  ...ORDERS_LIST,
  name: "orders",
  units: true,
  flags: (unit, profile) => ({ unit: { ...profile, unit } }),
  profileOf: (token, draft) => v.parse(v.fallback(unitProfileSchema, PLAIN_UNIT), drafted(token, draft, "unit")),
  reach: ({ artillery, move, range }) => (artillery ? 0 : Math.max(move, range)),
  gather: gatherUnits,
};
