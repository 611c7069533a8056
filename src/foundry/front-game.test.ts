import "../../tests/lang/host.ts";
import { beforeEach, expect, test } from "vitest";
import { bringToFront, frontGame, hasRoomForTray, makeWayFor } from "./front-game.ts";
import { readable } from "./registry.ts";

function running(id: string, scene: string | null) {
  const made = { id, open: true, inPlay: true, seated: false, combat: scene && { scene: { id: scene } } };
  readable.set(id, made);
  return made;
}

function look(scene: string, { seat = "", isGM = false } = {}) {
  Object.assign(game, { user: { isGM }, scenes: { current: { id: scene } } });
  Object.assign(globalThis, { ui: {} });
  if (seat) readable.get(seat).seated = true;
}

beforeEach(() => {
  for (const old of readable.values()) old.open = false;
  running("skirmish", "village");
  running("battle", "plain");
  running("evening", null);
});

test.each([
  ["a player gets their own game", "plain", { seat: "battle" }, "battle", false],
  ["and does so on another game's scene", "village", { seat: "battle" }, "battle", false],
  ["one with no seat gets the game that they look at", "village", {}, "skirmish", false],
  ["and no bar where there is none", "tavern", {}, undefined, true],
  ["one who plays Synergy gets the tray alone", "village", { seat: "evening" }, undefined, true],
  ["a GM gets the game in view", "village", { isGM: true }, "skirmish", false],
  ["or else the latest", "tavern", { isGM: true }, "battle", false],
])("%s", (_what, scene, user, front, tray) => {
  look(scene, user);
  expect([frontGame()?.id, hasRoomForTray()]).toEqual([front, tray]);
});

test("a game of their own that is over gives way to one in play", () => {
  look("village", { seat: "battle" });
  readable.get("battle").inPlay = false;
  expect(frontGame()?.id).toBe("skirmish");
});

test("a game that is opened by hand stays in front until one of the user's begins", () => {
  look("plain", { seat: "battle" });
  bringToFront(readable.get("skirmish"));
  makeWayFor(running("strangers", "hill"));
  expect(frontGame()?.id).toBe("skirmish");
  makeWayFor(readable.get("battle"));
  expect(frontGame()?.id).toBe("battle");
});
