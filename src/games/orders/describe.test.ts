import { ann, bob, gm, shownBattle } from "../../../tests/orders/screens.ts";
import { describe, expect, it } from "vitest";
import { ORDER } from "../../../tests/rules/orders.ts";
import { explain } from "./describe.ts";
import { listOf } from "../../wording/orders/phrases.ts";

describe("an undo is named", () => {
  it("after the units that moved together", () => {
    const battle = shownBattle();
    battle.send(gm, { do: "bound" });
    expect(battle.latestFor(bob)).toBe("the start of round 1 for Red");
    battle.hide("battery");
    battle.send(ann, { do: "march", units: ["legion", "battery"].map((unit) => ({ unit, serial: 0 })) });
    expect(battle.latestFor(ann)).toBe("“Move” by Legion and battery");
    expect(battle.latestFor(bob)).toBe("“Move” by Legion and Unseen enemy");
  });

  it("after a free order's writer, for all but the enemy", () => {
    const battle = shownBattle();
    battle.send(ann, { do: "order", unit: "legion", order: ORDER });
    for (const viewer of [ann, gm]) expect(battle.latestFor(viewer)).toBe("ANN's orders for Legion");
    expect(battle.latestFor(bob)).toBeUndefined();
  });

  it("without the unit, for a GM who plays the enemy", () => {
    const battle = shownBattle({ blue: ["gm"] });
    battle.send(ann, { do: "order", unit: "legion", order: ORDER });
    expect(battle.latestFor(gm)).toBe("the orders that ANN wrote");
    battle.send(ann, { do: "claim", unit: "legion" });
    expect(battle.latestFor(gm)).toBe("ANN's word on a condition");
  });
});

it("a refusal calls an action by its name", () => {
  expect(explain({ action: "move-and-shoot" }, shownBattle().screenOf(ann).view)).toEqual({ action: "Move and shoot" });
});

it("a long list of names ends in a count", () => {
  expect(listOf([..."ABCD"])).toBe("A, B, C, and D");
  expect(listOf([..."ABCDE"])).toBe("A, B, C, and 2 more");
});
