import { expect, test } from "vitest";
import { evening, person } from "../../../tests/synergy/rules.ts";
import { forcedOffer, offersFor } from "./offers.ts";
import { seatIn, view } from "./view.ts";

test.each([
  ["a tile that joins nowhere", ["5-4"], ["5-4"], true],
  ["a tile that joins one end", ["9-4"], ["9-4"], true],
  ["a double that joins one end", ["3-3"], ["3-3"], true],
  ["advantage, where the higher tile also makes more", ["3-0", "8-7"], ["8-7"], true],
  ["advantage, where the lower tile makes more", ["8-8", "9-1"], ["9-1", "8-8"], false],
])("%s", (_name, drawn, offered, forced) => {
  const night = evening({ bag: "double-9-d20" });
  night.roll("bob", "9-3", "first");
  night.draw("ann", drawn, drawn.length > 1 ? "advantage" : "normal");
  const seen = view(night.state, person("ann"));
  expect(offersFor(seen, seatIn(seen, "ann")).map(({ tile }) => tile)).toEqual(offered);
  expect(!!forcedOffer(seen, seatIn(seen, "ann"))).toBe(forced);
});
