import * as v from "valibot";
import { refuse } from "../game.ts";
import { actionIdsSchema, inchesSchema, PLAIN_UNIT, UNIT_CLASSES, type UnitProfile } from "./profile.ts";
import { INCHES, numberReader, readName, readYesNo, wordReader, type Reader } from "../forces/cells.ts";
import type { Column, ListKind } from "../forces/kind.ts";

const readTactics: Reader = (text) => {
  const tactics = [...new Set(text.toLowerCase().split(/ ?[,;] ?/))].filter(Boolean);
  return v.is(actionIdsSchema, tactics) ? tactics : refuse("DOMINOES.forces.error.notTactics");
};

const DISTANCE: Column = { read: numberReader(inchesSchema, INCHES), none: 0, remarks: /^(in|inch|inches)?$/ };

/** A row is one unit, and its count the number of its bases. */
export const ORDERS_LIST: ListKind<UnitProfile> = {
  columns: {
    command: { read: readName },
    class: { read: wordReader(UNIT_CLASSES, { average: "regular", green: "irregular", elite: "superior" }) },
    move: DISTANCE,
    range: DISTANCE,
    artillery: { read: readYesNo },
    tactics: { read: readTactics },
  },
  fields: ["command", "class", "move", "range", "artillery", "tactics"],
  profile: (cells) => ({ ...PLAIN_UNIT, ...cells }),
};
