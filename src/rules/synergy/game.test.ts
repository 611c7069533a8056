import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { synergyMove, synergyWorld } from "../../../tests/soak/synergy-moves.ts";
import { overflow } from "../../referee/archive.ts";
import { isRefusal } from "../game.ts";
import { pickOne, seeded } from "../random.ts";
import { ends, isSpinner, upright } from "../tiles/tile.ts";
import { BAG_NAMES, BAGS } from "./bags.ts";
import { synergy } from "./game.ts";
import { replaySynergy } from "./replay.ts";
import { readyPlay } from "./seats.ts";
import { boxOf, gap } from "./spots.ts";
import { boneyard, HAND_RULES, holdingOf } from "./state.ts";

const PLAYERS = ["ann", "bob", "cy"];
const plainWorld = synergyWorld(["gm", ...PLAYERS]);
const person = (id) => ({ id, gm: id === "gm" });

/** Plays an evening as the referee would, keeping its log. */
function evening(options = {}, seed = 1, world = plainWorld) {
  const random = seeded(seed);
  const setup = v.parse(synergy.schemas.setup, { options });
  const log = [];
  const table = {
    state: synergy.start(setup).state,
    log,
    plays: (user) => table.state.seats.find((seat) => seat.user === user)?.plays ?? 0,
    holding: (user) => holdingOf(table.state, user),
    send(by, command, source = random) {
      const parsed = v.parse(synergy.schemas.command, command);
      const decision = synergy.decide(table.state, parsed, { by: person(by), random: source, world });
      if (isRefusal(decision)) return decision.refused.split(".").at(-1);
      log.push({ ...decision, before: table.state });
      table.state = decision.state;
      return decision;
    },
    /** Draws just these tiles, lying upright. */
    draw(user, tiles, edge) {
      const left = boneyard(table.state);
      const picks = tiles.flatMap((tile) => {
        const [at, count] = [left.indexOf(upright(tile)), left.length];
        left.splice(at, 1);
        return [(at + 0.5) / count, 0];
      });
      return table.send(user, { do: "draw", user, plays: table.plays(user), edge }, () => picks.shift());
    },
    play: (user, tile, to, more) => table.send(user, { do: "play", user, plays: table.plays(user), tile, to, ...more }),
    roll(user, tile, to, more) {
      table.draw(user, [tile]);
      return table.play(user, tile, to, more);
    },
    undo() {
      const entry = log.findLast((each) => each.before && !each.undone);
      if (!entry || entry.undo === "never") return;
      entry.undone = true;
      const outcome = synergy.undo(entry.before, table.state, entry.events);
      log.push(outcome);
      table.state = outcome.state;
    },
    record: () => ({
      format: 1,
      game: "synergy",
      ...synergy.recordSetup(setup),
      steps: log.flatMap((entry) => (entry.undone ? [] : entry.steps)),
    }),
  };
  return table;
}

const onLast = (table, end) => ({ on: table.state.chain.at(-1).id, end });

describe("a roll", () => {
  test("a 2-3 on a 6-3 with +2 makes 13", () => {
    const table = evening();
    table.roll("ann", "6-3", "first");
    const { events } = table.roll("bob", "2-3", onLast(table, 3), { modifier: 2, label: "Sword" });
    expect(events).toMatchObject([
      { natural: 5, synergy: 6, total: 13, label: "Sword", link: { host: "6-3", end: 3 } },
    ]);
  });

  test("of two players who take one end, the loser keeps the tile and chooses again", () => {
    const table = evening();
    table.roll("cy", "6-3", "first");
    const end = onLast(table, 3);
    table.draw("bob", ["3-1"]);
    table.roll("ann", "3-2", end);
    expect(table.play("bob", "3-1", end)).toBe("noEnd");
    expect(table.play("bob", "3-1", "first")).toBe("started");
    expect(table.play("bob", "3-1", "loose").events[0].total).toBe(4);
  });

  test("a second click neither draws nor plays again", () => {
    const table = evening();
    const draw = { do: "draw", user: "ann", plays: 0 };
    const [tile] = table.send("ann", draw).events[0].tiles;
    expect(table.send("ann", draw)).toBe("holding");
    const play = { do: "play", user: "ann", plays: 0, tile, to: "loose" };
    table.send("ann", play);
    expect([table.send("ann", play), table.send("ann", draw)]).toEqual(["stale", "stale"]);
  });

  test("advantage plays either tile, disadvantage the lower, and the other goes back", () => {
    const table = evening();
    table.draw("ann", ["6-5", "2-1"], "advantage");
    table.draw("bob", ["6-4", "3-1"], "disadvantage");
    expect(table.play("ann", "2-1", "first").events[0].passed).toEqual(["6-5"]);
    expect(table.play("bob", "6-4", "loose")).toBe("lower");
    table.play("bob", "3-1", "loose");
    expect(boneyard(table.state)).toHaveLength(35);
  });

  test("a carried tile is spent once", () => {
    const table = evening();
    const { id } = table.roll("ann", "6-3", "first", { carry: true }).events[0];
    const carry = (to) => table.send("ann", { do: "carry", user: "ann", play: id, carry: to });
    expect([carry("spent").undo, carry("spent"), carry("ready")]).toEqual(["seen", "stale", "spent"]);
  });

  test("a tile waits for the sheet through a play that is not carried, and gives way to one that is", () => {
    const table = evening();
    const waiting = () => readyPlay(synergy.view(table.state, person("ann")).seats[0])?.tile;
    const { id } = table.roll("ann", "6-3", "first", { carry: true }).events[0];
    table.roll("ann", "2-1", "loose");
    expect(waiting()).toBe("6-3");
    table.send("ann", { do: "carry", user: "ann", play: id, carry: "spent" });
    expect(waiting()).toBeUndefined();
    for (const tile of ["4-1", "5-1"]) table.roll("ann", tile, "loose", { carry: true });
    expect(waiting()).toBe("5-1");
  });

  test.each([
    ["public", ["gm", "ann", "bob"]],
    ["gm", ["gm", "ann"]],
    ["blind", ["gm"]],
    ["self", ["ann"]],
  ])("in %s mode its total is in the view of %j", (mode, readers) => {
    const table = evening();
    table.roll("ann", "6-3", "first", { mode, speaker: { actor: "mira" } });
    const knows = (id) => synergy.view(table.state, person(id)).seats[0].last;
    expect(["gm", "ann", "bob"].filter(knows)).toEqual(readers);
    expect(table.state.lasts).toHaveLength(Number(mode === "public"));
  });

  test("the GM is told when no tile left can attach", () => {
    const table = evening();
    table.roll("ann", "1-2", "first");
    const attach = (tile, to = onLast(table, ends(tile)[0])) => table.roll("ann", tile, to).events.at(-1).type;
    // Both ends come to show 1 with every 1 down, and the 1-1 is filled by two arms that end in 1 too.
    expect(["2-1", "1-1", "1-3", "3-1"].map((tile) => attach(tile))).not.toContain("blocked");
    const spinner = { on: table.state.chain[2].id, end: 1 };
    const arms = [attach("1-4", spinner), attach("4-1"), attach("1-5", spinner), attach("5-1"), attach("1-6")];
    expect(arms).not.toContain("blocked");
    expect(attach("6-1")).toBe("blocked");
    expect(synergy.view(table.state, person("gm")).blocked).toBe(true);
  });
});

describe("hands", () => {
  const dealt = (hands) => {
    const table = evening({ hands });
    table.send("gm", { do: "deal", deals: 0, users: PLAYERS });
    return table;
  };

  test("four tiles each are dealt once for one click, and are refilled only by the setting", () => {
    for (const [hands, left] of [
      ["dealt", 3],
      ["refilled", 4],
    ]) {
      const table = dealt(hands);
      expect(table.send("gm", { do: "deal", deals: 0, users: PLAYERS })).toBe("stale");
      table.play("ann", table.holding("ann").hand[0], "first");
      expect(PLAYERS.map((user) => table.holding(user).hand.length)).toEqual([left, 4, 4]);
    }
  });

  test("a tile drawn instead must be played", () => {
    const table = dealt("dealt");
    const [drawn] = table.send("ann", { do: "draw", user: "ann", plays: 0 }).events[0].tiles;
    const other = table.holding("ann").hand.find((tile) => upright(tile) !== upright(drawn));
    expect(table.play("ann", other, "first")).toBe("holding");
    table.play("ann", drawn, "first");
    expect(table.holding("ann").hand).toHaveLength(4);
  });

  test("the GM plays or returns an absent player's hand", () => {
    const table = dealt("dealt");
    table.send("gm", { do: "play", user: "bob", plays: 0, tile: table.holding("bob").hand[0], to: "first" });
    expect(table.send("gm", { do: "return", user: "bob", plays: 1 }).events[0].tiles).toHaveLength(3);
    expect(boneyard(table.state)).toHaveLength(36 - 8 - 1);
  });

  test("setting them to none tells each player whose tiles go back", () => {
    const { events } = dealt("dealt").send("gm", { do: "options", options: { hands: "off" } });
    expect(events).toMatchObject(PLAYERS.map((user) => ({ type: "returned", user })));
  });

  test("undone refills leave four tiles in the hand, and come again in the same order", () => {
    const table = dealt("refilled");
    const seat = () => synergy.view(table.state, person("ann")).seats[0];
    const playTwo = () => {
      table.play("ann", seat().hand[0], "first");
      table.play("ann", seat().hand[0], "loose");
      return seat().hand;
    };
    const { hand } = seat();
    const after = playTwo();
    table.undo();
    table.undo();
    expect(seat()).toMatchObject({ hand, playable: hand, refills: after.slice(2) });
    expect(table.play("ann", after[2], "first")).toBe("notHeld");
    expect(playTwo()).toEqual(after);
  });

  test("a record that plays the fifth tile of a hand replays", () => {
    const holdings = [{ user: "ann", hand: ["2-1", "3-1", "4-1", "5-1", "6-1"], draws: [] }];
    const steps = [
      { do: "seen", holdings },
      { do: "play", id: "a", tile: "6-1", user: "ann" },
    ];
    expect(replaySynergy({ format: 1, game: "synergy", steps }).output.chain).toEqual(["a"]);
  });

  test("more hands than the bag can fill are refused, and the old ones stay", () => {
    const table = dealt("dealt");
    expect(table.send("gm", { do: "deal", deals: 1, users: [..."abcdefghi"] })).toBe("manyHands");
    expect(table.send("gm", { do: "deal", deals: 1, users: ["nobody"] })).toBe("noUser");
  });

  test("when the boneyard runs out, the chain goes back and no held tile is dealt again", () => {
    const table = evening({ manyChains: true });
    for (const tile of BAGS["2d6"].tiles.slice(0, -1)) table.roll("ann", tile, "loose");
    table.draw("ann", ["6-6"]);
    const { events } = table.send("bob", { do: "draw", user: "bob", plays: 0 }, () => 0.9999);
    expect(events).toMatchObject([{ type: "cleared", reason: "empty", count: 35 }, { tiles: ["5-6"] }]);
  });
});

test("a player can neither act for another nor use a GM's command", () => {
  const table = evening({ hands: "dealt" });
  const { id } = table.roll("ann", "6-3", "first").events[0];
  const others = [
    { do: "draw", user: "ann", plays: 1 },
    { do: "play", user: "ann", plays: 1, tile: "6-3", to: "loose" },
    { do: "carry", user: "ann", play: id, carry: "ready" },
  ];
  const gms = [
    { do: "shatter", bone: id },
    { do: "cascade", bones: [id] },
    { do: "clear", bone: id },
    { do: "deal", deals: 0, users: ["bob"] },
    { do: "return", user: "bob", plays: 0 },
    { do: "stakes", from: 0, stakes: 1 },
    { do: "options", options: {} },
  ];
  expect(new Set(others.map((command) => table.send("bob", command)))).toEqual(new Set(["notYours"]));
  expect(new Set(gms.map((command) => table.send("bob", command)))).toEqual(new Set(["gmOnly"]));
  expect(table.play("bob", "6-6", "loose")).toBe("notHeld");
});

describe("undo", () => {
  test("a draw stays binding, also behind an earlier one", () => {
    const table = evening();
    expect(table.roll("ann", "6-3", "first").undo).toBe("open");
    expect(table.draw("ann", ["2-1"]).undo).toBe("seen");
    for (let steps = 0; steps < 3; steps++) table.undo();
    expect(table.state.chain).toEqual([]);
    expect(table.holding("ann").draws.map((draw) => draw.tiles)).toEqual([["6-3"], ["2-1"]]);
  });

  test("a draw of a tile that goes back on the chain is void", () => {
    const table = evening();
    const { id } = table.roll("ann", "6-6", "first").events[0];
    table.send("gm", { do: "shatter", bone: id });
    table.draw("bob", ["6-6"]);
    table.undo();
    table.undo();
    expect([table.state.chain.length, table.state.holdings]).toEqual([1, []]);
  });

  const tileEvents = ["text", "table", "macro"].map((kind) => ({ on: "spinners", kind, value: "bell" }));
  const eventful = (options = {}) => evening({ events: true, ...options }, 1, { ...plainWorld, tileEvents });
  const fired = ({ events }) => events.flatMap(({ tied = [] }) => tied.map(({ kind }) => kind)).join();

  test("a play that is made anew shows its text again, and runs no macro or roll table twice", () => {
    const table = eventful();
    const first = table.roll("ann", "4-4", "first");
    expect([first.undo, fired(first)]).toEqual(["seen", "text,table,macro"]);
    table.roll("ann", "5-5", "loose");
    for (let steps = 0; steps < 3; steps++) table.undo();
    expect(fired(table.play("ann", "4-4", "first"))).toBe("text");
    table.undo();
    expect([fired(table.play("ann", "4-4", "first")), fired(table.play("ann", "5-5", "loose"))]).toEqual([
      "text",
      "text",
    ]);
    expect(fired(table.roll("ann", "5-5", "loose"))).toBe("text,table,macro");
    expect(fired(table.roll("ann", "5-4", "loose"))).toBe("");
    expect(fired(evening().roll("ann", "4-4", "first"))).toBe("");
  });

  test("a tile that went back after an undo fires its events for whoever draws it next", () => {
    const table = eventful();
    table.roll("ann", "4-4", "first");
    table.undo();
    table.send("gm", { do: "return", user: "ann", plays: table.plays("ann") });
    expect(fired(table.roll("ann", "4-4", "first"))).toBe("text,table,macro");
  });

  test("a saved evening that remembers one fired tile does not run its macro again", () => {
    const table = eventful();
    table.draw("ann", ["4-4"]);
    table.state = { ...table.state, seats: [{ user: "ann", name: "ann", plays: 0, fired: "4-4", last: null }] };
    expect(fired(table.play("ann", "4-4", "first"))).toBe("text");
  });

  test("a tile that was the d20 of a roll is never carried again, however far the GM undoes", () => {
    const table = evening();
    const carry = () => table.state.seats[0].last.carry;
    const { id } = table.roll("ann", "6-3", "first", { carry: true }).events[0];
    table.send("ann", { do: "carry", user: "ann", play: id, carry: "spent" });
    table.undo();
    expect(carry()).toBe("spent");
    table.undo();
    expect(table.play("ann", "6-3", "first", { carry: true }).events[0].carry).toBeUndefined();
    expect(carry()).toBe("spent");
    table.roll("ann", "6-3", "loose", { carry: true });
    expect(carry()).toBe("ready");
  });

  test("the last 100 steps stay at hand, and the log at hand stays short", () => {
    const table = evening();
    let entries = [];
    for (let seq = 1; seq <= 500; seq++) {
      table.send("gm", { do: "stakes", from: seq - 1, stakes: seq });
      entries.push({ seq, turn: synergy.turn(table.state) });
      entries = entries.slice(overflow({ entries }, seq).length);
      expect(entries.length).toBeGreaterThanOrEqual(Math.min(seq, 100));
      expect(entries.length).toBeLessThanOrEqual(220);
    }
  });
});

test("a damaged state does not pass for a game", () => {
  const table = evening();
  table.roll("ann", "6-6", "first");
  const { state } = table;
  const damaged = [
    { ...state, holdings: [{ user: "ann", hand: ["6-6"], draws: [] }] },
    { ...state, spots: [] },
    { ...state, chain: [{ ...state.chain[0], host: "lost" }] },
  ];
  expect([state, ...damaged].map((each) => v.is(synergy.schemas.state, each))).toEqual([true, false, false, false]);
});

function faults(state) {
  const { boneyard: stock, places } = synergy.stacks(state);
  const everywhere = [...stock, ...places.flatMap((place) => place.tiles)];
  const illegal = state.chain.filter((bone) => {
    const links = state.chain.filter((other) => other.host === bone.id).map((other) => other.end);
    if (bone.host) links.push(bone.end);
    if (isSpinner(bone.tile)) return links.length > 4;
    return new Set(links).size < links.length || links.some((pips) => !ends(bone.tile).includes(pips));
  });
  const boxes = state.spots.map(boxOf);
  return Object.entries({
    misplaced: String(everywhere.sort()) !== String(BAGS[state.options.bag].tiles.toSorted()),
    illegal: illegal.length,
    crowded: synergy.view(state, person("gm")).seats.some(({ hand }) => hand.length > 4),
    overlap: boxes.some((box, at) => boxes.slice(0, at).some((other) => gap(box, other) < 0)),
    invalid: !v.is(synergy.schemas.state, state),
  }).filter(([, fault]) => fault);
}

test("over long evenings each tile is in one place, links are legal, nothing overlaps, rolls go on, and the record replays", () => {
  const options = fc.record({
    bag: fc.constantFrom(...BAG_NAMES),
    hands: fc.constantFrom(...HAND_RULES),
    limit: fc.option(fc.integer({ min: 1, max: 30 }), { freq: 2 }),
    shatter: fc.boolean(),
    cascade: fc.boolean(),
    events: fc.boolean(),
  });
  const property = fc.property(options, fc.nat(), (chosen, seed) => {
    const table = evening(chosen, seed);
    const random = seeded(seed + 1);
    for (let moves = 0; moves < 250; moves++) {
      const by = pickOne(["gm", ...PLAYERS], random);
      if (random() < 0.04) for (let more = 1; random() < more; more = 0.7) table.undo();
      const result = table.send(by, synergyMove(table.state, person(by), random, PLAYERS));
      if (by !== "gm") expect(result).toBeTypeOf("object");
      expect(faults(table.state)).toEqual([]);
    }
    const events = table.log.flatMap((entry) => (entry.undone ? [] : entry.events));
    expect(events.filter((event) => !v.is(synergy.schemas.event, event))).toEqual([]);
    const { output } = replaySynergy(JSON.parse(JSON.stringify(table.record())));
    expect(output).toMatchObject({
      chain: table.state.chain.map((bone) => bone.id),
      boneyard: boneyard(table.state).length,
      stakes: table.state.stakes,
      rolls: events.filter((event) => "total" in event).map(({ total }) => ({ total })),
    });
  });
  fc.assert(property, { seed: 36, numRuns: 15 });
});
