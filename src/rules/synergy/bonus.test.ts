import { expect, test } from "vitest";
import { evening, onLast } from "../../../tests/synergy/rules.ts";
import { scoredLinks } from "./bonus.ts";
import { synergyOutput } from "./output.ts";
import { replay } from "./replay.ts";

test.each([
  [{}, 11],
  [{ bonus: "full", cap: 2 }, 11],
  [{ bonus: "half" }, 5],
  [{ bonus: "capped" }, 5],
  [{ bonus: "capped", cap: 3 }, 3],
  [{ bonus: "capped", cap: 12 }, 11],
])("with %j an 11-5 offers, scores and replays as Synergy +%i", (options, synergy) => {
  const night = evening({ bag: "exact-d20", ...options });
  night.roll("ann", "11-5", "first");
  expect(scoredLinks(night.state, "5-2")).toMatchObject([{ end: 5, synergy }]);
  const score = { natural: 7, synergy, total: 7 + synergy };
  expect(night.roll("bob", "5-2", onLast(night, 5)).events[0]).toMatchObject(score);
  expect(synergyOutput(replay(night.record())).rolls[1]).toMatchObject(score);
});
