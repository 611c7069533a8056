import { read, screenOf } from "../../../../tests/synergy/host.ts";
import { expect, test } from "vitest";
import { D20Roll } from "../../../../sandbox/client/systems/dnd5e-dice.ts";
import { onLast } from "../../../../tests/synergy/rules.ts";
import { carryIntoRoll } from "./dnd5e.ts";
import { quickRoll } from "./rolls.ts";

const OWN_DIE = "1d20r1=1 + 3";

/** A lucky halfling's roll at +3, as it leaves dnd5e's hook. */
function fromSheet({ features = [], critical = 20, evaluate = true } = {}) {
  const roll = D20Roll.prepare(3, 0, ["r1=1", ...features], critical);
  carryIntoRoll([roll], { evaluate }, {}, {});
  roll.resetFormula();
  return roll;
}

async function thrown(sheet) {
  const roll = await fromSheet(sheet).evaluate();
  return [roll.total, ...roll.remarks];
}

function carrying(bag = "double-9-d20") {
  const screen = screenOf("ann", { bag });
  game.user.flags = { dominoes: { modifiers: JSON.stringify({ carry: true, formula: "100" }) } };
  Object.assign(screen.choices.memory, { carry: true, formula: "100" });
  return { ...screen, carry: (tile, to = "loose") => screen.night.roll("ann", tile, to, { carry: true }) };
}

test("a tile that is not carried leaves the sheet alone", () => {
  carrying().night.roll("ann", "6-3", "first");
  expect(fromSheet().formula).toBe(OWN_DIE);
});

test("damage, initiative and blind rolls keep their dice, and the tile is used once", () => {
  const { carry, settings } = carrying();
  carry("6-3");
  const damage = new Roll("1d8 + 3");
  carryIntoRoll([damage], {}, {}, {});
  expect(damage.formula).toBe("1d8 + 3");
  expect(fromSheet({ evaluate: false }).formula).toBe(OWN_DIE);
  settings["core.messageMode"] = "blind";
  expect(fromSheet().formula).toBe(OWN_DIE);
  settings["core.messageMode"] = "public";
  expect([fromSheet().formula, fromSheet().formula]).toEqual(["1d20[6-3] + 3", OWN_DIE]);
});

test("criticals follow the bag, Synergy makes none, and a floor holds", async () => {
  const { carry, night } = carrying();
  carry("9-8");
  expect(await thrown()).toEqual([20, "Critical"]);
  carry("9-6", onLast(night, 9));
  expect(await thrown()).toEqual([27]);
  carry("1-0");
  expect(await thrown()).toEqual([4, "Fumble"]);
  carry("2-0");
  expect(await thrown({ features: ["min10"] })).toEqual([13]);
});

test("a sheet's lower critical threshold holds", async () => {
  const { carry } = carrying("exact-d20");
  carry("10-9");
  expect(await thrown({ critical: 19 })).toEqual([22, "Critical"]);
  carry("11-8");
  expect(await thrown()).toEqual([22]);
});

test("a quick roll carries its tile, which waits out a pause and a d20 that is entered by hand", async () => {
  const { messages, tray, notices, settings } = carrying();
  const { natural } = await quickRoll("normal", { formula: "", label: "" }, "public");
  expect(await read((await messages())[0])).toContain("Carried into the next roll");
  game.paused = true;
  expect(await tray()).toContain("Your tile waits");
  expect(fromSheet().formula).toBe(OWN_DIE);
  game.paused = false;
  expect(await tray()).toContain("is the d20 of your next");
  settings["core.diceConfiguration"] = { d20: "manual" };
  expect(fromSheet().formula).toBe(OWN_DIE);
  expect(notices.join()).toMatch(/The game is paused.*enter each d20 yourself/);
  settings["core.diceConfiguration"] = {};
  expect((await thrown())[0]).toBe(natural + 3);
});

test("a blind draw has no modifier while its field is put away", async () => {
  const { act, settings, posted } = carrying();
  settings["core.messageMode"] = "blind";
  await act("draw");
  expect(await read(posted[0])).toContain("From the full bag");
  expect(await read(posted[0])).not.toContain("modifier");
});

test("with another bag nothing is carried", async () => {
  expect(await carrying().tray()).toContain("Carry each tile to my sheet");
  const { carry, tray } = carrying("2d6");
  carry("6-3");
  expect(await tray()).not.toContain("Carry each tile to my sheet");
  expect(fromSheet().formula).toBe(OWN_DIE);
});
