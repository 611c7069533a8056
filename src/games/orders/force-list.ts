import * as v from "valibot";
import { draftedProfile } from "../../foundry/encounter/setup-draft.ts";
import type { ForceRow } from "../../rules/forces/kind.ts";
import { withLooks } from "../../rules/forces/look.ts";
import { ORDERS_LIST } from "../../rules/orders/force-list.ts";
import { PLAIN_UNIT, unitProfileSchema, type UnitProfile } from "../../rules/orders/profile.ts";
import type { ForceListKind } from "../../ui/setup/force-lists.ts";

const profileOrPlain = v.fallback(unitProfileSchema, PLAIN_UNIT);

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

export const forceList: ForceListKind<UnitProfile> = {
  ...withLooks(ORDERS_LIST),
  name: "orders",
  units: true,
  flags: (unit, profile) => ({ unit: { ...profile, unit } }),
  profileOf: (token, draft) => v.parse(profileOrPlain, draftedProfile(draft, token, "unit")),
  reach: ({ artillery, move, range }) => (artillery ? 0 : Math.max(move, range)),
  gather: gatherUnits,
};
