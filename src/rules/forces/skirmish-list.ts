import type { Options } from "../skirmish/options.ts";
import { PROFILE_FIELDS, profileSchema, READY_PROFILES, sparse, type Profile } from "../skirmish/profile.ts";
import type { Setup } from "../skirmish/state.ts";
import { numberReader, wordReader } from "./cells.ts";
import type { ForceRow, ListKind } from "./list.ts";

const READY: Record<string, Profile> = { plain: {}, ...READY_PROFILES };

/** The column `profile` names a ready profile, which the row's other cells then change. */
export const SKIRMISH_LIST: ListKind<Profile> = {
  readers: {
    profile: wordReader(Object.keys(READY)),
    ...Object.fromEntries(PROFILE_FIELDS.map((field) => [field, numberReader(profileSchema.entries[field])])),
  },
  fields: PROFILE_FIELDS,
  profile: ({ profile = "plain", ...cells }) => sparse({ ...READY[`${profile}`], ...cells }),
};

export function skirmishSetup(rows: ForceRow<Profile>[], options: Options): Setup {
  const names = [...new Set(rows.map(({ side }) => side))];
  const idOf = (name: string): string => `side${names.indexOf(name) + 1}`;
  return {
    options,
    sides: names.map((name) => ({ id: idOf(name), name, color: "#808080", users: [] })),
    figures: rows.flatMap(({ side, count, profile }, row) =>
      Array.from({ length: count }, (_, index) => ({ id: `${row}-${index}`, side: idOf(side), profile })),
    ),
  };
}
