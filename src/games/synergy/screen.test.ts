import { screenOf } from "../../../tests/synergy/host.ts";
import { expect, test, vi } from "vitest";
import { callHook } from "../../foundry/public.ts";
import { announce } from "../../ui/shared/announce.ts";
import { synergyScreen } from "./screen.ts";

vi.mock("./windows/tray.ts", () => ({}));
vi.mock("../../foundry/public.ts", () => ({ callHook: vi.fn() }));
vi.mock("../../ui/shared/announce.ts", () => ({ announce: vi.fn() }));

function hear({ night, running }) {
  vi.clearAllMocks();
  synergyScreen.onEntry(night.log.at(-1), running);
  return { said: announce.mock.calls.flat(), plays: callHook.mock.calls.map(([, play]) => play) };
}

function shatterOn(user, more) {
  const screen = screenOf(user);
  const { id } = screen.night.roll("ann", "4-3", "first").events[0];
  screen.night.send("gm", { do: "shatter", bone: id, modifier: 4, ...more(screen) });
  return screen;
}

test("a private shatter reaches no player's hook, screen reader or tracker", () => {
  const privately = ({ addToken }) => ({ mode: "gm", speaker: addToken("Ogre") });
  const player = shatterOn("ann", privately);
  expect(hear(player)).toEqual({ said: ["Gamemaster shatters a tile for a private roll."], plays: [] });
  expect(player.running.view.lasts).toEqual([]);
  expect(hear(shatterOn("gm", privately))).toMatchObject({
    said: ["Ogre shatters 4-3: 4+3, modifier +4 = 11"],
    plays: [{ kind: "shatter", user: "gm", total: 11 }],
  });
});

test("a hidden monster is not named to a screen reader", () => {
  const screen = shatterOn("ann", ({ addToken }) => ({ speaker: addToken("Lurker", { hidden: true }) }));
  expect(hear(screen).said).toEqual(["Unseen enemy shatters 4-3: 4+3, modifier +4 = 11"]);
});

test("an undo names what it takes back", () => {
  const { night, running } = screenOf("gm");
  const { id } = night.roll("ann", "6-3", "first").events[0];
  for (const carry of ["ready", "spent"]) night.send("ann", { do: "carry", user: "ann", play: id, carry });
  night.send("gm", { do: "stakes", from: 0, stakes: 1 });
  night.send("gm", { do: "shatter", bone: id });
  night.send("gm", { do: "options", options: { limit: 5 } });
  expect(night.log.map((entry) => synergyScreen.describe(entry, running))).toEqual([
    "Ann's draw",
    "Ann's play of 6-3",
    "Ann's choice about carrying",
    "Ann's roll from the sheet",
    "the change of stakes",
    "the shatter",
    "the change of rules",
  ]);
});
