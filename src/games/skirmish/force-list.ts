import * as v from "valibot";
import { partOf } from "../../foundry/encounter/setup-draft.ts";
import { withLooks } from "../../rules/forces/look.ts";
import { gatherFigures } from "../../rules/forces/names.ts";
import { listedPart, SKIRMISH_LIST, type Listed } from "../../rules/skirmish/force-list.ts";
import { profileSchema, sparse } from "../../rules/skirmish/profile.ts";
import type { ForceListKind } from "../../ui/setup/force-lists.ts";
import { carriedProfile } from "./documents/profiles.ts";

const profileOrPlain = v.fallback(profileSchema, {});

export const forceList: ForceListKind<Listed> = {
  ...withLooks(SKIRMISH_LIST),
  name: "skirmish",
  units: false,
  flags: (_name, listed) => ({ profile: sparse(listed), part: listedPart(listed) }),
  profileOf: (token, draft) => ({
    ...sparse(v.parse(profileOrPlain, draft.profiles?.[token.uuid] ?? carriedProfile(token))),
    ...listedPart(partOf(draft, token)),
  }),
  reach: () => 0,
  gather: gatherFigures,
};
