import { expect, test } from "vitest";
import { skirmishSetup, skirmishWorld } from "../../tests/soak/skirmish-moves.ts";
import { seeded } from "../rules/random.ts";
import { skirmish } from "../rules/skirmish/game.ts";
import { begin, decideRequest } from "./decide-request.ts";
import { Reader } from "./reader.ts";

const random = seeded(1);
const context = (gm: boolean) => ({ by: { id: gm ? "gm" : "ann", gm }, random, noise: random, world: skirmishWorld });
const reading = new Reader(skirmish).read(begin(skirmish, skirmishSetup(random), context(true)) as never);

function undoKind(gm: boolean, upkeep: boolean) {
  const command = { do: "cover", figure: "gray0", cover: true };
  return decideRequest(skirmish, reading, { id: "request", upkeep, command } as never, context(gm), "claim").entry.undo;
}

test("undo passes over whatever the reconciler sends, and a player cannot pose as it", () => {
  expect([undoKind(true, true), undoKind(true, false), undoKind(false, true)]).toEqual(["upkeep", "open", "open"]);
});
