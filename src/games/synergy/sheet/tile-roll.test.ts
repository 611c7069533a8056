import { read, screenOf } from "../../../../tests/synergy/host.ts";
import { expect, test, vi } from "vitest";
import { Hooks } from "../../../../sandbox/client/core/hooks.ts";
import { buildRolls, D20Roll } from "../../../../sandbox/client/systems/dnd5e-dice.ts";
import { words } from "../../../../tests/lang/host.ts";
import { onLast } from "../../../../tests/synergy/rules.ts";
import { renderTemplate } from "../../../foundry/text.ts";
import { quickRoll } from "../documents/rolls.ts";
import { chooseOffer } from "../windows/offers-window.ts";
import { holdSheetRolls } from "./hooks.ts";

vi.mock("../windows/offers-window.ts", () => ({ chooseOffer: vi.fn() }));
Hooks.on("dnd5e.postRollConfiguration", holdSheetRolls);

const OWN_DIE = "1d20r1=1 + 3";

/** A lucky halfling's roll at +3, as dnd5e would post it. */
async function fromSheet({ features = [], critical = 20, evaluate = true, edge = 0, data = {} } = {}) {
  const prepared = D20Roll.prepare(3, edge, ["r1=1", ...features], critical);
  const [roll] = await buildRolls([prepared], { evaluate }, { data });
  return roll;
}

async function thrown(sheet) {
  const roll = await fromSheet(sheet);
  return [roll.total, ...roll.remarks];
}

async function noteOn(roll) {
  return words(await renderTemplate("synergy/sheet-note", roll.options.dominoes));
}

async function whyADie(sheet) {
  const roll = await fromSheet(sheet);
  expect(roll.formula).toBe(OWN_DIE);
  return noteOn(roll);
}

function atTable(options = {}, user = "ann") {
  const screen = screenOf(user, { bag: "double-9-d20", ...options });
  const { night, running } = screen;
  const send = running.send;
  const stacked = [];
  running.send = async (command) =>
    command.do === "draw" && stacked.length ? !!night.draw(user, stacked.shift(), command.edge) : send(command);
  vi.mocked(chooseOffer).mockReset();
  return {
    ...screen,
    stack: (...tiles) => stacked.push(tiles),
    carry: (tile, to = "loose") => night.roll(user, tile, to, { carry: true }),
  };
}

function carryingEach(bag = "double-9-d20") {
  const screen = atTable({ bag });
  game.user.flags = { dominoes: { modifiers: JSON.stringify({ carry: true, formula: "100" }) } };
  Object.assign(screen.choices.memory, { carry: true, formula: "100" });
  return screen;
}

test("a sheet's roll draws and plays its tile, and the referee posts no second card", async () => {
  const { night, stack, messages } = atTable();
  night.roll("bob", "6-3", "first");
  stack("3-2");
  const roll = await fromSheet({ data: { flavor: "Attack" } });
  expect([roll.formula, roll.total]).toEqual(["1d20[3-2] + 3 + 6[Synergy]", 14]);
  expect(await noteOn(roll)).toContain("Natural 5, joined to 6-3 for Synergy +6.");
  expect(night.log.at(-1)).toMatchObject({ undo: "seen", events: [{ label: "Attack", total: 14 }] });
  expect(await messages()).toEqual([]);
  expect(chooseOffer).not.toHaveBeenCalled();
});

test("advantage and disadvantage come from the sheet, and draw two tiles", async () => {
  const { stack } = atTable();
  stack("2-1", "8-7");
  expect(await thrown({ edge: 1 })).toEqual([18, "Advantage"]);
  stack("9-9", "4-2");
  expect(await thrown({ edge: -1 })).toEqual([9, "Disadvantage"]);
});

test("a cancelled roll posts nothing, and its tile is the next roll's whatever the edge", async () => {
  const { night, stack } = atTable();
  night.roll("bob", "6-3", "first");
  night.roll("bob", "6-2", onLast(night, 6));
  stack("3-2");
  vi.mocked(chooseOffer).mockResolvedValueOnce("cancel");
  expect(await fromSheet()).toBeUndefined();
  expect(night.holding("ann").draws).toMatchObject([{ tiles: ["3-2"] }]);
  vi.mocked(chooseOffer).mockResolvedValueOnce({ tile: "3-2", to: onLast(night, 2) });
  const roll = await fromSheet({ edge: -1 });
  expect([roll.total, ...roll.remarks]).toEqual([14]);
  expect(await noteOn(roll)).toContain("this roll's disadvantage did not count");
});

test("a roll that dnd5e's own dialog cancels draws nothing", async () => {
  const { night } = atTable();
  expect(await buildRolls([], {}, {})).toEqual([]);
  expect(night.log).toEqual([]);
});

test("if the chosen end is taken meanwhile, the tile goes to the one that is left", async () => {
  const { night, stack } = atTable();
  night.roll("bob", "6-3", "first");
  night.roll("bob", "6-2", onLast(night, 6));
  stack("3-2");
  vi.mocked(chooseOffer).mockImplementationOnce(async () => {
    const to = onLast(night, 2);
    night.roll("bob", "9-2", to);
    return { tile: "3-2", to };
  });
  expect(await noteOn(await fromSheet())).toContain("joined to 6-3");
});

test("with a hand nothing is drawn until its player asks", async () => {
  const { night } = atTable({ hands: "dealt" });
  night.send("gm", { do: "deal", deals: 0, users: ["ann"] });
  const [tile] = night.holding("ann").hand;
  vi.mocked(chooseOffer).mockResolvedValueOnce({ tile, to: "first" });
  expect((await fromSheet()).formula).toBe(`1d20[${tile}] + 3`);
  vi.mocked(chooseOffer).mockResolvedValueOnce("draw").mockResolvedValue("cancel");
  await fromSheet();
  expect(night.log.flatMap(({ events }) => events.filter(({ type }) => type === "drew"))).toHaveLength(1);
  expect(night.holding("ann").hand).toHaveLength(3);
});

test("a roll that keeps its die says why, and a carried tile waits through them all", async () => {
  const { carry, settings, stack, tray } = atTable();
  carry("6-3");
  const [damage] = await buildRolls([new Roll("1d8 + 3")], {}, {});
  expect([damage.formula, damage.options]).toEqual(["1d8 + 3", {}]);
  expect(await whyADie({ evaluate: false })).toContain("initiative");
  settings["core.messageMode"] = "blind";
  expect(await whyADie()).toContain("private roll");
  settings["core.messageMode"] = "public";
  game.paused = true;
  expect(await tray()).toContain("Your tile waits");
  expect(await whyADie()).toContain("paused");
  game.paused = false;
  game.users.get("gm").active = false;
  expect(await whyADie()).toContain("no GM");
  game.users.get("gm").active = true;
  settings["core.diceConfiguration"] = { d20: "manual" };
  expect(await whyADie()).toContain("by hand");
  settings["core.diceConfiguration"] = {};
  expect(await tray()).toContain("is the d20 of your next");
  stack("8-1");
  const rolls = await Promise.all([fromSheet(), fromSheet()]);
  expect(rolls.map(({ formula }) => formula)).toEqual(["1d20[6-3] + 3", "1d20[8-1] + 3"]);
});

test("the GM draws for a player's character, and a monster rolls a die", async () => {
  const { stack } = atTable({}, "gm");
  const actor = { _source: {}, getRollData: () => ({}) };
  game.actors.push({ ...actor, id: "mira", name: "Mira", hasPlayerOwner: true }, { ...actor, id: "ogre" });
  expect(await whyADie({ data: { speaker: { actor: "ogre" } } })).toContain("no player owns");
  stack("8-1");
  expect(await thrown({ data: { speaker: { actor: "mira", token: null } } })).toEqual([12]);
});

test("criticals follow the bag, Synergy makes none, and a floor holds", async () => {
  const { carry, night } = atTable();
  carry("9-8");
  expect(await thrown()).toEqual([20, "Critical"]);
  carry("9-6", onLast(night, 9));
  expect(await thrown()).toEqual([27]);
  carry("1-0");
  expect(await thrown()).toEqual([4, "Fumble"]);
  carry("2-0");
  expect(await thrown({ features: ["min10"] })).toEqual([13]);
});

test.each([
  ["exact-d20", "10-9", "11-8", 22],
  ["double-9-d20", "9-7", "8-8", 19],
])("a widened critical range holds with the %s bag", async (bag, tile, twin, total) => {
  const { stack, carry } = atTable({ bag });
  stack(tile);
  expect(await thrown({ critical: 19 })).toEqual([total, "Critical"]);
  carry(twin);
  expect(await thrown()).toEqual([total]);
});

test("a quick roll carries its tile", async () => {
  const { messages } = carryingEach();
  const { natural } = await quickRoll("normal", { formula: "", label: "" }, "public");
  expect(await read((await messages())[0])).toContain("Carried into the next roll");
  expect((await thrown())[0]).toBe(natural + 3);
});

test("a blind draw has no modifier while its field is put away", async () => {
  const { act, settings, posted } = carryingEach();
  settings["core.messageMode"] = "blind";
  await act("draw");
  expect(await read(posted[0])).toContain("From the full bag");
  expect(await read(posted[0])).not.toContain("modifier");
});

test("with another bag nothing is carried", async () => {
  expect(await carryingEach().tray()).toContain("Carry each tile to my sheet");
  const { carry, tray } = carryingEach("2d6");
  carry("6-3");
  expect(await tray()).not.toContain("Carry each tile to my sheet");
  expect(await whyADie()).toContain("does not stand in for a d20");
});
