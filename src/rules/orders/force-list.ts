import * as v from "valibot";
import { TROOP_TYPE_IDS } from "../forces/troop-types.ts";
import { refuse } from "../game.ts";
import {
  actionIdsSchema,
  bonusSchema,
  inchesSchema,
  PLAIN_UNIT,
  UNIT_CLASSES,
  type TroopType,
  type UnitProfile,
} from "./profile.ts";
import { troopsOf } from "./troop-types.ts";
import { INCHES, numberReader, readName, readYesNo, wordReader, type Reader } from "../forces/cells.ts";
import { listNotice } from "../forces/notice.ts";
import type { Column, ForceRow, ListKind, Notice } from "../forces/kind.ts";

const readTactics: Reader = (text) => {
  const tactics = [...new Set(text.toLowerCase().split(/ ?[,;、] ?/))].filter(Boolean);
  return v.is(actionIdsSchema, tactics) ? tactics : refuse("DOMINOES.forces.error.notTactics");
};

const DISTANCE: Column = { read: numberReader(inchesSchema, INCHES), none: 0, remarks: /^(in|inch|inches)?$/ };

const BONUS: Column = {
  read: numberReader(bonusSchema),
  none: 0,
  remarks: /^(pips?|mod|modifier|bonus)?$/,
  wary: true,
};

const SPELLINGS: Record<TroopType, string[]> = {
  "heavy-foot": ["heavyinfantry", "hi", "blades", "bd", "legionaries", "swordsmen"],
  spears: ["spear", "spearmen", "sp", "pikes", "pike", "pikemen", "pk", "hoplites"],
  warband: ["warbands", "wb", "warriors"],
  skirmishers: ["skirmisher", "lightfoot", "lightinfantry", "li", "psiloi", "ps", "slingers", "javelinmen"],
  archers: ["archer", "bows", "bow", "bowmen", "bw", "crossbows", "crossbowmen"],
  horse: ["cavalry", "cav", "cv", "heavycavalry", "heavyhorse", "hc", "knights", "kn"],
  "light-horse": ["lightcavalry", "lh", "lc", "horsearchers"],
  artillery: ["art", "arty", "guns", "cannon", "battery"],
};
const OTHER_NAMES = TROOP_TYPE_IDS.flatMap((type) => SPELLINGS[type].map((word) => [word, type] as const));

const USUAL_BONUS = 3;

/** Other games' lists give combat factors or dice under the same headings. */
function lopsided(rows: ForceRow<UnitProfile>[]): Notice[] {
  const strong = rows.filter(
    ({ profile: { attack = 0, defense = 0 } }) => Math.max(Math.abs(attack), Math.abs(defense)) > USUAL_BONUS,
  );
  return listNotice("DOMINOES.forces.notice.lopsided", strong);
}

/** A blank cell would take the type's value. */
function spelled(profile: UnitProfile, field: keyof UnitProfile): string | undefined {
  const troops = troopsOf(profile.type);
  if (field === "artillery" && troops.artillery && !profile.artillery) return "no";
  if (field === "tactics" && troops.tactics?.length && !profile.tactics.length) return "none";
  const isBonus = field === "attack" || field === "defense";
  return isBonus && profile.type && profile[field] === undefined ? "0" : undefined;
}

/** The column `type` names a type of troops, which the row's other cells then change. A row is one unit, and its count the number of its bases. */
export const ORDERS_LIST: ListKind<UnitProfile> = {
  columns: {
    command: { read: readName },
    type: { read: wordReader("type", TROOP_TYPE_IDS, Object.fromEntries(OTHER_NAMES)), wary: true },
    general: { read: readYesNo, wary: true },
    attack: BONUS,
    defense: BONUS,
    class: { read: wordReader("class", UNIT_CLASSES, { average: "regular", green: "irregular", elite: "superior" }) },
    move: DISTANCE,
    range: DISTANCE,
    artillery: { read: readYesNo, none: false },
    tactics: { read: readTactics, none: [] },
  },
  fields: ["command", "type", "general", "class", "move", "range", "artillery", "tactics", "attack", "defense"],
  occasional: ["type", "attack", "defense", "general"],
  profile: (cells) => ({ ...PLAIN_UNIT, ...troopsOf(cells.type), ...cells }),
  spelled,
  usualLook: ({ type }) => (type ? { image: type, size: [2, 1] } : {}),
  notices: lopsided,
};
