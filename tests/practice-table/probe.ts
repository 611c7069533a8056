import { fileURLToPath } from "node:url";
import { USERS } from "../table.ts";

const ACTOR = "actor00000000001";

/** A small world, and in place of Dominoes a module that only watches. */
export const PROBE = {
  moduleFolder: fileURLToPath(new URL("probe", import.meta.url)),
  actorless: "gm",
  world: {
    Actor: [{ _id: ACTOR, name: "Soldier", type: "npc", ownership: { [USERS.player1]: 3 } }],
    Scene: [
      {
        name: "Field",
        active: true,
        width: 1400,
        height: 1000,
        padding: 0,
        tokenVision: false,
        walls: [{ c: [900, 100, 900, 500] }, { c: [900, 500, 900, 600], door: 1 }],
        tokens: [
          { name: "A", x: 200, y: 300, actorId: ACTOR },
          { name: "B", x: 200, y: 500, actorId: ACTOR },
          { name: "C", x: 1100, y: 300 },
        ],
      },
      { name: "Plain", grid: { type: 0 }, tokens: [{ name: "Far" }] },
    ],
  },
};
