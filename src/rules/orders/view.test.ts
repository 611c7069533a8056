import { describe, expect, it } from "vitest";
import { ORDER, ann, battle, bob, gm } from "../../../tests/rules/orders.ts";
import { orders } from "./game.ts";

const seenBy = (game, viewer) => JSON.stringify(orders.view(game.state, viewer));

/** Blue's bound, with its horse hidden at the rear of red's guard. */
function ambush() {
  const game = battle();
  game.hide("horse");
  game.place("horse", { x: 4, y: 21, rotation: 180 });
  game.send(gm, { do: "bound", side: "blue" });
  game.send(bob, { do: "act", unit: "horse", action: "shoot" }, 1);
  return game;
}

describe("a hidden unit", () => {
  it("is in no part of the enemy's view, and neither is its command, though it is felt", () => {
    const game = ambush();
    expect(seenBy(game, ann)).not.toMatch(/horse/i);
    expect(orders.view(game.state, ann).units[1]).toMatchObject({ engaged: true, contact: { arc: "rear" } });
    for (const viewer of [bob, gm]) expect(seenBy(game, viewer)).toMatch(/"horse".*blue\/Horse/);
  });

  it.each([
    ["is deleted", (game) => [game.remove("horse"), game.survey()]],
    ["is taken out of the armies", (game) => game.dismiss("horse")],
    ["sees the battle end", (game) => game.send(gm, { do: "end" })],
  ])("stays out of it when it %s", (_, change) => {
    const game = ambush();
    change(game);
    expect(seenBy(game, ann)).not.toMatch(/horse/i);
    expect(seenBy(game, bob)).toMatch(/horse/);
  });

  it("stays out of it when an undo reaches back to before it was hidden and deleted", () => {
    const game = battle();
    game.hide("horse");
    game.send(gm, { do: "bound" });
    game.remove("horse");
    game.undo();
    game.survey();
    expect(seenBy(game, ann)).not.toMatch(/horse/i);
  });

  it("is hidden even if the referee first looks when it has gone", () => {
    const game = battle();
    game.remove("horse");
    game.hide("horse");
    game.survey();
    expect(seenBy(game, ann)).not.toMatch(/horse/i);
  });

  it("cannot be an order's target, but for its own side", () => {
    const game = ambush();
    const at = (target) => ({ ...ORDER, target });
    for (const order of [at("horse"), { ...ORDER, followUp: { ...ORDER.followUp, target: "horse" } }]) {
      expect(game.send(ann, { do: "order", unit: "guard", order })).toBe("noTarget");
    }
    expect(game.send(ann, { do: "order", unit: "guard", order: at("archers") }).undo).toBe("open");
    expect(game.send(bob, { do: "order", unit: "archers", order: at("horse") }).undo).toBe("open");
  });

  it("is refused to the enemy as if it did not exist, and so is its command", () => {
    const game = ambush();
    expect(game.send(ann, { do: "face", unit: "horse" })).toBe("unknownUnit");
    expect(game.send(ann, { do: "pips", command: "blue/Horse", was: 0, pips: 1 })).toBe("unknownCommand");
  });
});

it("a hidden base of a unit that is in sight is not in the enemy's view", () => {
  const game = battle();
  game.hide("legion2");
  game.send(gm, { do: "bound" });
  game.send(ann, { do: "act", unit: "legion", action: "move" });
  expect(seenBy(game, bob)).toContain("Legion");
  expect(seenBy(game, bob)).not.toContain("legion2");
  expect(orders.view(game.state, bob).places).toHaveProperty("legion");
  expect(orders.view(game.state, ann).places).toHaveProperty("legion2");
});

it("a GM who has a seat has that side's view, and can still rule on the enemy and end its bound", () => {
  const game = battle({ blue: ["gm"] });
  game.send(ann, { do: "order", unit: "legion", order: ORDER });
  game.send(gm, { do: "bound" });
  expect(seenBy(game, gm)).not.toContain("ford");
  expect(orders.view(game.state, gm)).toMatchObject({ own: ["blue"], side: "red", mayEndBound: true });
  expect(game.send(gm, { do: "rule", unit: "legion", ruling: "cover" }).undo).toBe("open");
});
