import { ann, bob, engagedBattle, gm, shownBattle, words } from "../../../../tests/orders/screens.ts";
import { afterEach, describe, expect, it, vi } from "vitest";
import { drawn, speak } from "../../../../tests/lang/host.ts";
import { ORDER } from "../../../../tests/rules/orders.ts";
import { ordersAdapter } from "../adapter.ts";
import { skipShownDice } from "./dice.ts";
import { ORDERS_CARDS } from "./kinds.ts";

const face = (battle, roll = 50, unit = "guard") => battle.send(ann, { do: "face", unit }, roll);

/** Makes one more attempt, and gives the updates that chat is sent for it. */
async function sentFor(battle, play) {
  await battle.posted("attempts");
  battle.updates.length = 0;
  play();
  await battle.posted("attempts");
  return battle.updates;
}

afterEach(() => speak());

describe("the start of a bound", () => {
  it("has one card for every command's pips, with real rolls", async () => {
    const battle = engagedBattle();
    expect(await battle.cards("pips")).toEqual(["Round 1: Red Center Pips: 5 Wing Pips: 5"]);
    expect((await battle.posted("pips"))[0].rolls.map((roll) => JSON.parse(roll))).toEqual(["1d6=5", "1d6=5"]);
  });

  it("stores no name of a hidden command", async () => {
    const battle = shownBattle();
    battle.hide("horse");
    battle.send(gm, { do: "bound", side: "blue" }, 1);
    expect(await battle.cards("pips")).toEqual([expect.stringContaining("Main body Pips: 1 Unseen enemy Pips: 1")]);
    expect(JSON.stringify(await battle.posted("pips"))).not.toMatch(/horse/i);
  });

  it("is marked void when it is undone", async () => {
    const battle = engagedBattle();
    battle.undo();
    expect((await battle.posted("pips"))[0].content).toMatch(/dominoes-void[^]*Round 1: Red/);
  });
});

describe("a bound's attempts", () => {
  it("are on one card, with the GM's rulings", async () => {
    const battle = engagedBattle();
    battle.send(ann, { do: "act", unit: "legion", action: "wheel" }, 93);
    battle.send(gm, { do: "reverse", unit: "legion" });
    battle.send(gm, { do: "pips", command: "red/Wing", was: 5, pips: 1 });
    battle.send(gm, { do: "rule", unit: "guard", ruling: "engaged" });
    battle.send(ann, { do: "bound" });
    battle.send(bob, { do: "act", unit: "horse", action: "move" }, 12);
    const [red, ...later] = await battle.cards("attempts");
    expect(red).toBe(
      "Round 1: Red, attempts Legion: Wheel Failure 1 pip, 70% (engaged), rolled 93 " +
        "Legion: Wheel Success The GM overruled the result The GM sets the pips of Wing to 1. " +
        "guard: engaged, by the GM's ruling",
    );
    expect(later).toEqual([expect.stringMatching(/^Round 1: Blue, attempts horse: Move Success/)]);
  });

  it("are folded away but for the latest four, once there are more than six", async () => {
    const battle = engagedBattle();
    const parts = async () => (await drawn(ORDERS_CARDS, (await battle.posted("attempts"))[0])).split("</details>");
    for (let count = 0; count < 6; count++) face(battle);
    expect(await parts()).toHaveLength(1);
    face(battle, 77);
    const [folded, shown] = (await parts()).map(words);
    expect(folded).toContain("3 earlier lines");
    expect(shown.match(/rolled \d+/g)).toEqual(["rolled 50", "rolled 50", "rolled 50", "rolled 77"]);
  });

  it("each send their own row and no more, however many came before", async () => {
    const battle = engagedBattle();
    for (let count = 0; count < 20; count++) face(battle);
    expect((await sentFor(battle, () => face(battle))).map(Object.keys)).toEqual([["flags.dominoes.card.rows.20"]]);
    expect((await sentFor(battle, () => battle.undo())).map(Object.keys)).toEqual([["flags.dominoes.card.rows.20"]]);
    expect((await battle.cards("attempts"))[0]).toMatch(
      /Success[^]*guard: Facing test Void free, 70% \(.*\), rolled 50$/,
    );
  });

  it.each([
    ["the next bound begins", { do: "bound" }],
    ["the battle ends", { do: "end" }],
  ])("have all their rolls, and read whole with the module off, once %s", async (_when, command) => {
    const battle = engagedBattle();
    for (const roll of [36, 71, 12]) await sentFor(battle, () => face(battle, roll));
    battle.send(gm, command);
    const [message] = await battle.posted("attempts");
    expect(message.rolls.map((roll) => JSON.parse(roll))).toEqual(["1d100=36", "1d100=71", "1d100=12"]);
    expect([words(message.content)]).toEqual(await battle.cards("attempts"));
  });

  it("read as void with the module off, once their bound is undone", async () => {
    const battle = engagedBattle();
    await sentFor(battle, () => face(battle));
    battle.undo();
    battle.undo();
    expect(words((await battle.posted("attempts"))[0].content)).toContain("guard: Facing test Void");
  });

  it("come back whole with the next one after chat is cleared, but not at the bound's end", async () => {
    const battle = engagedBattle();
    await sentFor(battle, () => face(battle));
    battle.messages.clear();
    face(battle, 50, "battery");
    expect(await battle.cards("attempts")).toEqual([expect.stringMatching(/guard: Facing.*battery: Facing/)]);
    battle.messages.clear();
    battle.send(ann, { do: "bound" });
    expect(await battle.cards("attempts")).toEqual([]);
  });

  it("store no orders, and of a free change not even that there was one", async () => {
    const battle = engagedBattle();
    battle.send(ann, { do: "order", unit: "battery", order: ORDER });
    battle.send(ann, { do: "claim", unit: "battery" });
    battle.send(ann, { do: "order", unit: "legion", order: ORDER }, 1);
    expect(await battle.cards("attempts")).toEqual([expect.stringContaining("Legion: New orders Success")]);
    expect(JSON.stringify(await battle.posted("attempts"))).not.toMatch(/ford|halt|battery/i);
  });

  it("lose the name of a unit that is hidden since, and keep its token for the GM after the encounter has gone", async () => {
    const battle = engagedBattle();
    await sentFor(battle, () => face(battle, 50, "legion"));
    battle.hide("legion", "legion2");
    face(battle);
    battle.refereed.combat = null;
    battle.send(gm, { do: "end" });
    expect(await battle.cards("attempts")).toEqual([expect.stringMatching(/Unseen enemy: Facing test.*guard/)]);
    const [message] = await battle.posted("attempts");
    expect(JSON.stringify(message)).not.toContain("Legion");
    expect(message.content).toContain('data-token="Token.legion" data-unseen');
  });

  it("are drawn in the reader's language", async () => {
    const battle = engagedBattle();
    await sentFor(battle, () => battle.send(ann, { do: "act", unit: "guard", action: "charge" }));
    speak("de", { DOMINOES: { orders: { action: { charge: "Angriff" }, bound: "Runde {round}: {side}" } } });
    expect(await battle.cards("attempts")).toEqual([expect.stringMatching(/^Runde 1: Red.*guard: Angriff/)]);
  });

  it("show each die in 3D as it is thrown, and not again when it reaches the card", async () => {
    const battle = engagedBattle();
    const showForRoll = vi.fn(async () => true);
    Object.assign(game, { dice3d: { showForRoll }, user: gm });
    face(battle, 36);
    for (const effect of ordersAdapter.effects(battle.entries.at(-1), { inPlay: true })) await effect();
    expect(showForRoll.mock.calls).toEqual([["1d100=36", gm, true]]);
    for (const [kind, thrown] of Object.entries({ attempts: false, pips: true })) {
      const interception = { willTrigger3DRoll: true };
      skipShownDice((await battle.posted(kind))[0]._id, interception);
      expect(interception.willTrigger3DRoll, kind).toBe(thrown);
    }
  });
});

describe("the end of a battle", () => {
  function ordered() {
    const battle = shownBattle();
    const followUp = { condition: "they run", text: "<b>Go</b>", actions: ["move"], target: { x: 1, y: 1 } };
    const order = { text: "Ride them down", actions: ["move", "charge"], target: "horse", followUp };
    battle.send(ann, { do: "order", unit: "legion", order });
    return battle;
  }

  it("publishes the orders that stand, as text, without naming a hidden target", async () => {
    const battle = ordered();
    battle.hide("horse");
    battle.survey();
    battle.send(gm, { do: "end", winner: "red" });
    expect(await battle.cards("end")).toEqual([
      "Victory: Red Side Units lost Score Red 0 of 3 0 Blue 0 of 2 0 The orders that stood " +
        "Orders: Red Legion Ride them down (Move, Charge → Unseen enemy) " +
        "If they run: <b>Go</b> (Move → A place on the map) Orders: Blue No orders. Play again Swap sides Watch it again",
    ]);
    expect(JSON.stringify(await battle.posted("end"))).not.toContain("horse");
  });

  it("counts the losses, and names the unit that did most once the GM has had a say", async () => {
    const battle = engagedBattle();
    battle.send(ann, { do: "act", unit: "legion", action: "wheel" }, 1);
    battle.send(gm, { do: "reverse", unit: "legion" });
    battle.send(ann, { do: "act", unit: "guard", action: "wheel" }, 1);
    battle.remove("horse");
    battle.survey();
    battle.send(gm, { do: "end" });
    const [card] = await battle.cards("end");
    expect(card).toContain("Red 0 of 3 1 Blue 1 of 3 0 Best unit guard (Red): 1 action carried out");
  });

  it("still draws as version 0.1.0 stored it", async () => {
    const data = JSON.stringify({ winner: "Red", sides: [{ name: "Red", color: "#aa0000", units: [] }] });
    const html = await drawn(ORDERS_CARDS, { flags: { dominoes: { card: { kind: "orders-end", data } } } });
    expect(words(html)).toBe("Victory: Red The orders that stood Orders: Red No orders.");
  });

  it("publishes nothing if it was undone before its card was posted", async () => {
    const battle = ordered();
    battle.send(gm, { do: "end" });
    battle.undo();
    const posted = await battle.posted("end");
    expect(posted).toHaveLength(1);
    expect(JSON.stringify(posted)).not.toContain("Ride");
  });
});

it("marks the row of a friend that steps aside in a fight, so that the show can keep it back", async () => {
  const battle = engagedBattle();
  const stepAside = (unit) => battle.send(ann, { do: "act", unit, action: "reserve-action" }, 1);
  stepAside("legion");
  stepAside("guard");
  const entry = battle.entries.at(-1);
  entry.events = [...entry.events, { type: "fight", bound: 1, round: 1, fighters: [] }];
  const [card] = await battle.posted("attempts");
  const rows = (await drawn(ORDERS_CARDS, card)).match(/<li [^>]*>/g);
  expect(rows.map((row) => row.includes("dominoes-aftermath"))).toEqual([false, true]);
});
