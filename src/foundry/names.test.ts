import "../../tests/lang/host.ts";
import { expect, test } from "vitest";
import { nameText } from "../wording/names.ts";
import { shownName, storedName } from "./names.ts";

const token = "Scene.a.Token.b";
const figure = (changes: object = {}) =>
  ({ name: "Sniper", tokenId: "b", token: { uuid: token }, ...changes }) as Combatant.Implementation;

test.each([
  ["one in plain sight", figure(), undefined, { token, name: "Sniper" }, "Sniper"],
  ["a hidden combatant", figure({ hidden: true }), undefined, { token, hidden: true }, "Unseen enemy"],
  [
    "a hidden token",
    figure({ token: { uuid: token, hidden: true } }),
    undefined,
    { token, hidden: true },
    "Unseen enemy",
  ],
  ["one that was seen and is gone", undefined, { name: "Scout", hidden: false }, { name: "Scout" }, "Scout"],
  ["one whose name is forgotten", undefined, { hidden: false }, {}, "A removed figure"],
  ["one that left hidden", figure({ token: null }), { name: "Spy", hidden: true }, { hidden: true }, "Unseen enemy"],
  ["one of which nothing is known", undefined, undefined, { hidden: true }, "Unseen enemy"],
])("a card stores no more than everyone may know of %s", (_what, combatant, remembered, stored, text) => {
  expect(storedName(combatant, remembered)).toEqual(stored);
  expect(nameText(stored)).toBe(text);
});

test.each([
  ["a GM", { isGM: true, playerView: false, isOwner: true }, "Sniper"],
  ["a GM who takes a player's view", { isGM: true, playerView: true, isOwner: true }, "Unseen enemy"],
  ["its owner", { isGM: false, playerView: false, isOwner: true }, "Sniper"],
  ["another player", { isGM: false, playerView: false, isOwner: false }, "Unseen enemy"],
])("a hidden figure's name as %s reads it", (_who, { isGM, playerView, isOwner }, name) => {
  Object.assign(game, { user: { isGM }, settings: { get: () => playerView } });
  expect(shownName(figure({ hidden: true, isOwner }))).toBe(name);
});
