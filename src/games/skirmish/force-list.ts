import * as v from "valibot";
import { draftedProfile } from "../../foundry/encounter/setup-draft.ts";
import { withLooks } from "../../rules/forces/look.ts";
import { gatherFigures } from "../../rules/forces/names.ts";
import { SKIRMISH_LIST } from "../../rules/skirmish/force-list.ts";
import { profileSchema, sparse, type Profile } from "../../rules/skirmish/profile.ts";
import type { ForceListKind } from "../../ui/setup/force-lists.ts";

const profileOrPlain = v.fallback(profileSchema, {});

export const forceList: ForceListKind<Profile> = {
  ...withLooks(SKIRMISH_LIST),
  name: "skirmish",
  units: false,
  flags: (_name, profile) => ({ profile }),
  profileOf: (token, draft) => sparse(v.parse(profileOrPlain, draftedProfile(draft, token, "profile"))),
  reach: () => 0,
  gather: gatherFigures,
};
