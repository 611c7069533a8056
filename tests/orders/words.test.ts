import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { describe as describeEntry, explain } from "../../src/games/orders/describe.ts";
import { reportOf } from "../../src/games/orders/chat/report.ts";
import { orders } from "../../src/rules/orders/game.ts";
import { ORDER, ann, battle, bob, gm } from "../rules/orders.ts";

const TEXTS = ["core", "orders"].map((name) => JSON.parse(readFileSync(`lang/en/${name}.json`, "utf8")));
const textOf = (key) => TEXTS.map((texts) => key.split(".").reduce((node, part) => node?.[part], texts)).find(Boolean);

function sitAs({ id, gm: isGM }) {
  const format = (key, data) => textOf(key).replace(/{(\w+)}/g, (_, name) => data[name]);
  const users = new Map([ann, bob, gm].map((each) => [each.id, { name: each.id.toUpperCase() }]));
  vi.stubGlobal("game", {
    user: { id, isGM },
    users,
    i18n: { format, getListFormatter: () => new Intl.ListFormat("en") },
  });
}

/** All that the report's template is given. */
function report(game) {
  sitAs(gm);
  vi.stubGlobal("foundry", { applications: { handlebars: { renderTemplate: (_, data) => JSON.stringify(data) } } });
  return reportOf(game.log, game.state);
}

function latestFor(viewer, game) {
  sitAs(viewer);
  return describeEntry(game.log.at(-1), orders.view(game.state, viewer));
}

describe("a report", () => {
  /** The horse, the only unit of its command, has acted. */
  function charged() {
    const game = battle();
    game.send(gm, { do: "bound", side: "blue" });
    game.send(bob, { do: "act", unit: "horse", action: "charge" });
    return game;
  }

  it("names a unit and its command after the GM has removed them", async () => {
    const game = charged();
    game.dismiss("horse");
    expect(await report(game)).toMatch(/Pips for Horse.*"horse","text":"Charge".*"horse","text":"taken out/);
  });

  it("names neither if they were hidden, nor tells of their going", async () => {
    const game = charged();
    game.hide("horse");
    game.dismiss("horse");
    game.send(gm, { do: "end" });
    expect(await report(game)).toContain('"Unseen enemy","text":"Charge"');
    expect(await report(game)).not.toMatch(/horse|taken out/i);
  });

  it("names neither if an old save does not say", async () => {
    const game = charged();
    game.dismiss("horse");
    delete game.state.former;
    expect(await report(game)).not.toMatch(/horse/i);
  });

  it("does not count a bound that has only begun", async () => {
    const game = charged();
    game.send(bob, { do: "bound" });
    expect(await report(game)).not.toContain("Round 2");
    game.send(gm, { do: "end", winner: "blue" });
    expect(await report(game)).toMatch(/Round 1: Blue.*Victory: Blue/);
    expect(await report(game)).not.toContain("Round 2");
  });
});

describe("an undo is named", () => {
  it("after the units that moved together", () => {
    const game = battle();
    game.send(gm, { do: "bound" });
    expect(latestFor(bob, game)).toBe("the start of round 1 for Red");
    game.hide("battery");
    game.send(ann, { do: "march", units: ["legion", "battery"].map((unit) => ({ unit, serial: 0 })) });
    expect(latestFor(ann, game)).toBe("“Move” by Legion and battery");
    expect(latestFor(bob, game)).toBe("“Move” by Legion and Unseen enemy");
  });

  it("after a free order's writer, for all but the enemy", () => {
    const game = battle();
    game.send(ann, { do: "order", unit: "legion", order: ORDER });
    for (const viewer of [ann, gm]) expect(latestFor(viewer, game)).toBe("ANN's orders for Legion");
    expect(latestFor(bob, game)).toBeUndefined();
  });

  it("without the unit, for a GM who plays the enemy", () => {
    const game = battle({ blue: ["gm"] });
    game.send(ann, { do: "order", unit: "legion", order: ORDER });
    expect(latestFor(gm, game)).toBe("the orders that ANN wrote");
  });
});

it("a refusal calls an action by its name", () => {
  sitAs(ann);
  expect(explain({ action: "move-and-shoot" }, orders.view(battle().state, ann))).toEqual({ action: "Move and shoot" });
});
