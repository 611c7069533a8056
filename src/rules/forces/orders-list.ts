import * as v from "valibot";
import { refuse } from "../game.ts";
import { actionIdsSchema, inchesSchema, PLAIN_UNIT, UNIT_CLASSES, type UnitProfile } from "../orders/profile.ts";
import { numberReader, readName, readYesNo, wordReader, type Reader } from "./cells.ts";
import type { ListKind } from "./list.ts";

const readTactics: Reader = (text) => {
  const tactics = [...new Set(text.toLowerCase().split(/ ?[,;] ?/))].filter(Boolean);
  return v.is(actionIdsSchema, tactics) ? tactics : refuse("DOMINOES.forces.error.notTactics");
};

/** A row is one unit, and its count the number of its bases. */
export const ORDERS_LIST: ListKind<UnitProfile> = {
  readers: {
    command: readName,
    class: wordReader(UNIT_CLASSES, { average: "regular", green: "irregular", elite: "superior" }),
    move: numberReader(inchesSchema),
    range: numberReader(inchesSchema),
    artillery: readYesNo,
    tactics: readTactics,
  },
  fields: ["command", "class", "move", "range", "artillery", "tactics"],
  profile: (cells) => ({ ...PLAIN_UNIT, ...cells }),
};
