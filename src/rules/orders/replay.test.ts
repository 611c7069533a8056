import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { REPLAYERS } from "../records/games.ts";

const replayOrders = REPLAYERS.orders;

const record = (unit, steps) => ({
  format: 1,
  game: "orders",
  units: [{ id: "u", command: "c", class: "regular", engaged: true, ...unit }],
  steps,
});
const bound = (pips = 6) => ({ do: "bound", pips: { c: pips } });
const rest = { do: "bound", pips: {} };
const act = (action, roll = 1) => ({ do: "act", unit: "u", action, roll });
const order = (actions, fields) => ({ do: "order", unit: "u", actions, roll: 1, ...fields });
const engage = (engaged) => ({ do: "engage", unit: "u", engaged });
const condition = { do: "condition", unit: "u" };

/** Each attempt as "cost chance result", or the refusal as "step key". */
function play(unit, ...steps) {
  const result = replayOrders(record(unit, steps));
  if (result.refusal) return `${result.step} ${result.refusal.refused.split(".").at(-1)}`;
  return result.output.attempts.map(({ cost, chance, success }) => `${cost} ${chance} ${success ? "ok" : "no"}`);
}
const ordersAfter = (unit, ...steps) => replayOrders(record(unit, steps)).output.orders.u;

describe("the recorded cases", () => {
  it.each(readdirSync("tests/cases").filter((name) => name.startsWith("orders-")))("%s", (name) => {
    const file = JSON.parse(readFileSync(`tests/cases/${name}`, "utf8"));
    const result = replayOrders(file);
    const output = result.output ?? { refused: result.step };
    for (const [key, value] of Object.entries(file.expect)) {
      expect(output[key], key).toEqual(value);
    }
  });
});

describe("the table of chances", () => {
  const columns = [
    [
      "reform-in-place",
      "move-and-shoot",
      "shoot-and-retreat",
      "wheel",
      "oblique",
      "reform-forward",
      "column-to-line",
      "line-to-column",
      "interpenetrate",
    ],
    ["fall-back-and-reform", "shoot", "move", "turn-and-move", "charge", "halt", "turn-about"],
    ["schiltron", "testudo", "wedge"],
  ];
  // Cost and chance in the Regular column, the Irregular column and for a national tactic.
  it.each([
    ["regular", "free", "0 100", "0 100", "0 70"],
    ["regular", "under orders", "0 100", "0 100", "0 70"],
    ["regular", "engaged", "1 70", "1 100", "1 70"],
    ["regular", "moving again", "1 70", "1 100", "1 70"],
    ["irregular", "free", "0 35", "0 100", "0 70"],
    ["irregular", "under orders", "0 35", "0 100", "0 70"],
    ["irregular", "engaged", "1 35", "1 70", "1 70"],
    ["irregular", "moving again", "1 35", "1 70", "1 70"],
    ["superior", "free", "0 100", "0 100", "0 70"],
    ["superior", "under orders", "0 100", "0 100", "0 70"],
    ["superior", "engaged", "0 100", "0 100", "0 70"],
    ["superior", "moving again", "1 70", "1 100", "1 70"],
  ])("%s, %s", (unitClass, state, ...cells) => {
    for (const [column, actions] of columns.entries()) {
      const chance = Number(cells[column].split(" ")[1]);
      for (const action of actions) {
        const unit = {
          class: unitClass,
          tactics: columns[2],
          engaged: state === "engaged" || state === "under orders",
          orders: state === "under orders" ? [action] : [],
        };
        const before = state === "moving again" ? [bound(), act("move")] : [bound()];
        expect(play(unit, ...before, act(action, chance)).at(-1)).toBe(`${cells[column]} ok`);
        if (chance < 100) expect(play(unit, ...before, act(action, chance + 1)).at(-1)).toBe(`${cells[column]} no`);
      }
    }
  });
});

describe("actions", () => {
  const superior = { class: "superior" };
  it("keep the free action through a failed paid attempt", () =>
    expect(play({ orders: ["halt"] }, bound(), act("wheel", 99), act("halt"))).toEqual(["1 70 no", "0 100 ok"]));
  it("lose the free action to a paid success", () =>
    expect(play({}, bound(), act("move"), engage(false), act("move"))).toEqual(["1 100 ok", "1 100 ok"]));
  it("cannot be bought after a failed free test", () =>
    expect(play({ class: "irregular", engaged: false }, bound(), act("wheel", 99), act("move"))).toBe("3 failed"));
  it("count those made before the unit was engaged", () =>
    expect(play({ engaged: false }, bound(), act("move"), engage(true), act("charge"))).toBe("4 spent"));
  it("stop at two for an engaged superior unit", () =>
    expect(play(superior, bound(), act("move"), act("move"), act("move"))).toBe("4 spent"));
  it("go on while pips last for a free unit", () =>
    expect(play({ engaged: false }, bound(2), ...Array(4).fill(act("move")))).toBe("5 noPips"));
  it("wait for the unit's bound", () => expect(play(superior, bound(), rest, act("move"))).toBe("3 notItsBound"));
  it("start afresh in the next bound", () =>
    expect(play({}, bound(), act("wheel", 99), bound(), act("wheel"))).toEqual(["1 70 no", "1 70 ok"]));
  it("exclude another nation's tactic", () => expect(play({}, bound(), act("testudo"))).toBe("2 unknownAction"));
  it.each([null, 0, 101, 1.5])("need a roll of 1 to 100, not %s", (roll) =>
    expect(play({}, bound(), { ...act("wheel"), roll: roll ?? undefined })).toBe("2 needsRoll"),
  );
});

describe("reactions and facing", () => {
  const [react, face] = [act("reserve-action", 99), { do: "face", unit: "u", roll: 99 }];
  it("neither use up nor block an action", () =>
    expect(play({}, bound(), react, face, act("wheel"), react)).toEqual(["1 70 no", "0 70 no", "1 70 ok", "1 70 no"]));
  it("spend pips left from the last bound", () =>
    expect(play({ class: "irregular", engaged: false }, bound(1), rest, react, face, react)).toBe("5 noPips"));
});

describe("orders", () => {
  it("are free at any time for a free or a superior unit", () => {
    expect(play({ engaged: false }, order(["wheel"]))).toEqual(["0 100 ok"]);
    expect(play({ class: "superior" }, order(["wheel"]))).toEqual(["0 100 ok"]);
  });
  it("are tested at the lowest chance, the follow-up included, and are no action", () =>
    expect(play({ class: "irregular" }, bound(), order(["move"], { then: ["wheel"] }), act("move"))).toEqual([
      "1 35 ok",
      "0 100 ok",
    ]));
  it("stand when a change fails, and no more can be bought", () => {
    const steps = [bound(), order(["wheel"], { roll: 71 })];
    expect(ordersAfter({ orders: ["halt"] }, ...steps)).toEqual(["halt"]);
    expect(play({}, ...steps, order(["move"]))).toBe("3 failed");
  });
  it("give way to their follow-up once", () => {
    const steps = [bound(), order(["move"], { then: ["charge"] }), condition];
    expect(ordersAfter({}, ...steps)).toEqual(["charge"]);
    expect(play({}, ...steps, condition)).toBe("4 noFollowUp");
  });
  it("take their follow-up with them", () =>
    expect(play({}, bound(), order(["move"], { then: ["charge"] }), order(["halt"]), condition)).toBe("4 noFollowUp"));
  it.each([
    [order(["move"]), "1 notItsBound"],
    [order([]), "1 emptyOrder"],
    [order(["move"], { then: [] }), "1 emptyFollowUp"],
    [order(["move"], { then: ["testudo"] }), "1 unknownAction"],
  ])("refuse %j", (step, expected) => expect(play({}, step)).toBe(expected));
});

describe("a bad record", () => {
  const twins = record({}, []);
  twins.units.push(twins.units[0]);
  it.each([
    ["is no object", null, "Invalid type"],
    ["has an unknown class", record({ class: "heroic" }, []), "units.0.class"],
    ["has one id twice", twins, "two units have one id"],
    ["orders a tactic that the unit lacks", record({ orders: ["testudo"] }, []), "units.0.orders"],
    ["names a command __proto__", record({ command: "__proto__" }, []), "reserved word"],
    ["has an unknown step", record({}, [{ do: "dance" }]), "steps.0.do"],
    ["has too many steps", record({}, Array(200_001).fill(rest)), "more than 200000"],
  ])("is step 0 when it %s", (_, file, cause) => {
    const { step, refusal } = replayOrders(file);
    expect([step, refusal.data.cause]).toEqual([0, expect.stringContaining(cause)]);
  });
  it.each([
    [{ do: "bound", pips: { other: 1 } }, "1 unknownCommand"],
    [bound(-1), "1 badPips"],
    [{ ...act("move"), unit: "other" }, "1 unknownUnit"],
  ])("stops at %j", (step, expected) => expect(play({}, step)).toBe(expected));
});
