import { pointsSchema, turnSchema } from "./objective.ts";
import type { Options } from "./options.ts";
import {
  PROFILE_FIELDS,
  profileSchema,
  READY_PROFILES,
  isLopsided,
  readyName,
  sparse,
  type Profile,
  type ProfileField,
} from "./profile.ts";
import type { Recruit, Setup } from "./state.ts";
import type { Figure } from "../forces/art.ts";
import { INCHES, numberReader, TIMES, wordReader } from "../forces/cells.ts";
import type { Column, ForceRow, ListKind, Look, Notice } from "../forces/kind.ts";
import { listNotice } from "../forces/notice.ts";

/** What a row says of its figures: their profile, and their part in a mission. */
export type Listed = Profile & Pick<Recruit, "value" | "arrives">;

/** A part in a mission, without what is zero. */
export function listedPart({ value, arrives }: Listed): Pick<Recruit, "value" | "arrives"> {
  return { ...(value && { value }), ...(arrives && { arrives }) };
}

const READY: Record<string, Profile> = { plain: {}, ...READY_PROFILES };

type ReadyLook = Look & { image: Figure };

const LOOKS: Record<string, ReadyLook> = {
  plain: { image: "plain", size: [1, 1] },
  militia: { image: "militia", size: [1, 1] },
  veteran: { image: "veteran", size: [1, 1] },
  machineGun: { image: "machine-gun", size: [1, 1] },
  tank: { image: "tank", size: [2, 2] },
  hero: { image: "fighter", size: [1, 1] },
  minion: { image: "goblin", size: [1, 1] },
  brute: { image: "ogre", size: [1, 1] },
  archer: { image: "archer", size: [1, 1] },
  caster: { image: "wizard", size: [1, 1] },
} satisfies Record<keyof typeof READY_PROFILES | "plain", ReadyLook>;

/** The figure of the ready profile that this is, if it is one. */
export function readyFigure(profile: Profile): Figure | undefined {
  return LOOKS[readyName(profile) ?? ""]?.image;
}

function number(field: ProfileField, sign?: RegExp): Column {
  return { read: numberReader(profileSchema.entries[field], sign) };
}

function modifier(field: ProfileField): Column {
  return { ...number(field), none: 0, remarks: /^(pips?|mod|modifier|bonus|shooting|missile|fire)?$/ };
}

/** Other games' lists give dice or target numbers under the same headings. */
function lopsided(rows: ForceRow<Profile>[]): Notice[] {
  const strong = rows.filter(
    ({ profile }) => isLopsided(profile) || isLopsided({ attack: profile.meleeAttack, defense: profile.meleeDefense }),
  );
  return listNotice("DOMINOES.forces.notice.lopsided", strong);
}

/** The column `profile` names a ready profile, which the row's other cells then change. */
export const SKIRMISH_LIST: ListKind<Listed> = {
  columns: {
    profile: { read: wordReader("profile", Object.keys(READY)) },
    attack: modifier("attack"),
    defense: modifier("defense"),
    attackMultiplier: number("attackMultiplier", TIMES),
    defenseMultiplier: number("defenseMultiplier", TIMES),
    weapons: { ...number("weapons", TIMES), none: 0 },
    armor: { ...number("armor"), none: 0 },
    hits: number("hits"),
    wounds: number("wounds"),
    meleeAttack: modifier("meleeAttack"),
    meleeDefense: modifier("meleeDefense"),
    // A blank distance is no limit, which is the opposite of none.
    move: { ...number("move", INCHES), none: 0 },
    range: { ...number("range", INCHES), none: 0 },
    area: { ...number("area", INCHES), none: 0 },
    value: { read: numberReader(pointsSchema, / ?(points?|pts?\.?|vps?)$/i) },
    arrives: { read: numberReader(turnSchema, /^(turn|t) ?/i) },
  } satisfies Record<keyof Listed | "profile", Column>,
  fields: [...PROFILE_FIELDS, "value", "arrives"],
  profile({ profile = "plain", ...cells }) {
    const listed: Listed = { ...READY[`${profile}`], ...cells };
    return { ...sparse(listed), ...listedPart(listed) };
  },
  usualLook: (profile) => LOOKS[readyName(profile) ?? "plain"] ?? {},
  namedLook: ({ profile }) => LOOKS[`${profile}`],
  notices: lopsided,
};

export function skirmishSetup(rows: ForceRow<Listed>[], options: Options): Setup {
  const names = [...new Set(rows.map(({ side }) => side))];
  const idOf = (name: string): string => `side${names.indexOf(name) + 1}`;
  return {
    options,
    sides: names.map((name) => ({ id: idOf(name), name, color: "#808080", users: [] })),
    figures: rows.flatMap(({ side, count, profile }, row) =>
      Array.from({ length: count }, (_, index) => ({
        id: `${row}-${index}`,
        side: idOf(side),
        profile: sparse(profile),
        ...listedPart(profile),
      })),
    ),
  };
}
