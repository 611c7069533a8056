import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { legalCommands } from "../../../tests/rules/synergy-legal.ts";
import { synergyMove } from "../../../tests/soak/synergy-moves.ts";
import { evening, onLast, person, plainFacts, PLAYERS } from "../../../tests/synergy/rules.ts";
import { overflow } from "../../referee/archive.ts";
import { isRefusal } from "../game.ts";
import { pickOne, seeded } from "../random.ts";
import { replayRecord } from "../records/replay.ts";
import { ends, isSpinner, upright } from "../tiles/tile.ts";
import { BAG_NAMES, BAGS } from "./bags.ts";
import { isRoll } from "./events.ts";
import { synergy } from "./game.ts";
import { readyPlay } from "./seats.ts";
import { openRoll } from "./secrets.ts";
import { boxOf, gap } from "./spots.ts";
import { boneyard, HAND_RULES } from "./state.ts";

describe("a roll", () => {
  test("a 2-3 on a 6-3 with +2 makes 13", () => {
    const night = evening();
    night.roll("ann", "6-3", "first");
    const { events } = night.roll("bob", "2-3", onLast(night, 3), { modifier: 2, label: "Sword" });
    expect(events).toMatchObject([
      { natural: 5, synergy: 6, total: 13, label: "Sword", link: { host: "6-3", end: 3 } },
    ]);
  });

  test("of two players who take one end, the loser keeps the tile and chooses again", () => {
    const night = evening();
    night.roll("cy", "6-3", "first");
    const end = onLast(night, 3);
    night.draw("bob", ["3-1"]);
    night.roll("ann", "3-2", end);
    expect(night.play("bob", "3-1", end)).toBe("noEnd");
    expect(night.play("bob", "3-1", "first")).toBe("started");
    expect(night.play("bob", "3-1", "loose").events[0].total).toBe(4);
  });

  test("a second click neither draws nor plays again", () => {
    const night = evening();
    const draw = { do: "draw", user: "ann", plays: 0 };
    const [tile] = night.send("ann", draw).events[0].tiles;
    expect(night.send("ann", draw)).toBe("holding");
    const play = { do: "play", user: "ann", plays: 0, tile, to: "loose" };
    night.send("ann", play);
    expect([night.send("ann", play), night.send("ann", draw)]).toEqual(["stale", "stale"]);
  });

  test("advantage plays either tile, disadvantage the lower, and the other goes back", () => {
    const night = evening();
    night.draw("ann", ["6-5", "2-1"], "advantage");
    night.draw("bob", ["6-4", "3-1"], "disadvantage");
    expect(night.play("ann", "2-1", "first").events[0].passed).toEqual(["6-5"]);
    expect(night.play("bob", "6-4", "loose")).toBe("lower");
    night.play("bob", "3-1", "loose");
    expect(boneyard(night.state)).toHaveLength(35);
  });

  test("a carried tile is spent once", () => {
    const night = evening();
    const { id } = night.roll("ann", "6-3", "first", { carry: true }).events[0];
    const carry = (to) => night.send("ann", { do: "carry", user: "ann", play: id, carry: to });
    expect([carry("spent").undo, carry("spent"), carry("ready")]).toEqual(["seen", "stale", "spent"]);
  });

  test("a tile waits for the sheet through a play that is not carried, and gives way to one that is", () => {
    const night = evening();
    const waiting = () => readyPlay(synergy.view(night.state, person("ann")).seats[0])?.tile;
    const { id } = night.roll("ann", "6-3", "first", { carry: true }).events[0];
    night.roll("ann", "2-1", "loose");
    expect(waiting()).toBe("6-3");
    night.send("ann", { do: "carry", user: "ann", play: id, carry: "spent" });
    expect(waiting()).toBeUndefined();
    for (const tile of ["4-1", "5-1"]) night.roll("ann", tile, "loose", { carry: true });
    expect(waiting()).toBe("5-1");
  });

  test.each([
    ["public", ["gm", "ann", "bob"]],
    ["gm", ["gm", "ann"]],
    ["blind", ["gm"]],
    ["self", ["ann"]],
  ])("in %s mode its total is in the view of %j", (mode, readers) => {
    const night = evening();
    night.roll("ann", "6-3", "first", { mode, speaker: { actor: "mira" } });
    const knows = (id) => synergy.view(night.state, person(id)).seats[0].last;
    expect(["gm", "ann", "bob"].filter(knows)).toEqual(readers);
    expect(night.state.lasts).toHaveLength(Number(mode === "public"));
  });

  test("the GM is told when no tile left can attach", () => {
    const night = evening();
    night.roll("ann", "1-2", "first");
    const attach = (tile, to = onLast(night, ends(tile)[0])) => night.roll("ann", tile, to).events.at(-1).type;
    // Both ends come to show 1 with every 1 down, and the 1-1 is filled by two arms that end in 1 too.
    expect(["2-1", "1-1", "1-3", "3-1"].map((tile) => attach(tile))).not.toContain("blocked");
    const spinner = { on: night.state.chain[2].id, end: 1 };
    const arms = [attach("1-4", spinner), attach("4-1"), attach("1-5", spinner), attach("5-1"), attach("1-6")];
    expect(arms).not.toContain("blocked");
    expect(attach("6-1")).toBe("blocked");
    expect(synergy.view(night.state, person("gm")).blocked).toBe(true);
  });
});

describe("hands", () => {
  const dealt = (hands) => {
    const night = evening({ hands });
    night.send("gm", { do: "deal", deals: 0, users: PLAYERS });
    return night;
  };

  test("four tiles each are dealt once for one click, and are refilled only by the setting", () => {
    for (const [hands, left] of [
      ["dealt", 3],
      ["refilled", 4],
    ]) {
      const night = dealt(hands);
      expect(night.send("gm", { do: "deal", deals: 0, users: PLAYERS })).toBe("stale");
      night.play("ann", night.holding("ann").hand[0], "first");
      expect(PLAYERS.map((user) => night.holding(user).hand.length)).toEqual([left, 4, 4]);
    }
  });

  test("a tile drawn instead must be played", () => {
    const night = dealt("dealt");
    const [drawn] = night.send("ann", { do: "draw", user: "ann", plays: 0 }).events[0].tiles;
    const other = night.holding("ann").hand.find((tile) => upright(tile) !== upright(drawn));
    expect(night.play("ann", other, "first")).toBe("holding");
    night.play("ann", drawn, "first");
    expect(night.holding("ann").hand).toHaveLength(4);
  });

  test("the GM plays or returns an absent player's hand", () => {
    const night = dealt("dealt");
    night.send("gm", { do: "play", user: "bob", plays: 0, tile: night.holding("bob").hand[0], to: "first" });
    expect(night.send("gm", { do: "return", user: "bob", plays: 1 }).events[0].tiles).toHaveLength(3);
    expect(boneyard(night.state)).toHaveLength(36 - 8 - 1);
  });

  test("setting them to none tells each player whose tiles go back", () => {
    const { events } = dealt("dealt").send("gm", { do: "options", options: { hands: "off" } });
    expect(events).toMatchObject(PLAYERS.map((user) => ({ type: "returned", user })));
  });

  test("undone refills leave four tiles in the hand, and come again in the same order", () => {
    const night = dealt("refilled");
    const seat = () => synergy.view(night.state, person("ann")).seats[0];
    const playTwo = () => {
      night.play("ann", seat().hand[0], "first");
      night.play("ann", seat().hand[0], "loose");
      return seat().hand;
    };
    const { hand } = seat();
    const after = playTwo();
    night.undo();
    night.undo();
    expect(seat()).toMatchObject({ hand, playable: hand, refills: after.slice(2) });
    expect(night.play("ann", after[2], "first")).toBe("notHeld");
    expect(playTwo()).toEqual(after);
  });

  test("a record that plays the fifth tile of a hand replays", () => {
    const holdings = [{ user: "ann", hand: ["2-1", "3-1", "4-1", "5-1", "6-1"], draws: [] }];
    const steps = [
      { do: "seen", holdings },
      { do: "play", id: "a", tile: "6-1", user: "ann" },
    ];
    expect(replayRecord({ format: 1, game: "synergy", steps }).output.chain).toEqual(["a"]);
  });

  test("more hands than the bag can fill are refused, and the old ones stay", () => {
    const night = dealt("dealt");
    expect(night.send("gm", { do: "deal", deals: 1, users: [..."abcdefghi"] })).toBe("manyHands");
    expect(night.send("gm", { do: "deal", deals: 1, users: ["nobody"] })).toBe("noUser");
  });

  test("when the boneyard runs out, the chain goes back and no held tile is dealt again", () => {
    const night = evening({ manyChains: true });
    for (const tile of BAGS["2d6"].tiles.slice(0, -1)) night.roll("ann", tile, "loose");
    night.draw("ann", ["6-6"]);
    const { events } = night.send("bob", { do: "draw", user: "bob", plays: 0 }, () => 0.9999);
    expect(events).toMatchObject([{ type: "cleared", reason: "empty", count: 35 }, { tiles: ["5-6"] }]);
  });
});

test("a player can neither act for another nor use a GM's command", () => {
  const night = evening({ hands: "dealt" });
  const { id } = night.roll("ann", "6-3", "first").events[0];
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
  expect(new Set(others.map((command) => night.send("bob", command)))).toEqual(new Set(["notYours"]));
  expect(new Set(gms.map((command) => night.send("bob", command)))).toEqual(new Set(["gmOnly"]));
  expect(night.play("bob", "6-6", "loose")).toBe("notHeld");
});

describe("undo", () => {
  test("a draw stays binding, also behind an earlier one", () => {
    const night = evening();
    expect(night.roll("ann", "6-3", "first").undo).toBe("open");
    expect(night.draw("ann", ["2-1"]).undo).toBe("seen");
    for (let steps = 0; steps < 3; steps++) night.undo();
    expect(night.state.chain).toEqual([]);
    expect(night.holding("ann").draws.map((draw) => draw.tiles)).toEqual([["6-3"], ["2-1"]]);
  });

  test("a draw of a tile that goes back on the chain is void", () => {
    const night = evening();
    const { id } = night.roll("ann", "6-6", "first").events[0];
    night.send("gm", { do: "shatter", bone: id });
    night.draw("bob", ["6-6"]);
    night.undo();
    night.undo();
    expect([night.state.chain.length, night.state.holdings]).toEqual([1, []]);
  });

  const tileEvents = ["text", "table", "macro"].map((kind) => ({ on: "spinners", kind, value: "bell" }));
  const eventful = (options = {}) => evening({ events: true, ...options }, 1, { ...plainFacts, tileEvents });
  const fired = ({ events }) => {
    const { texts = [], runs } = events.find(({ type }) => type === "fired") ?? {};
    return [...texts.map(() => "text"), ...(runs ? ["run"] : [])].join();
  };

  test("a play that is made anew shows its text again, and runs no macro or roll table twice", () => {
    const night = eventful();
    const first = night.roll("ann", "4-4", "first");
    expect([first.undo, fired(first)]).toEqual(["seen", "text,run"]);
    night.roll("ann", "5-5", "loose");
    for (let steps = 0; steps < 3; steps++) night.undo();
    expect(fired(night.play("ann", "4-4", "first"))).toBe("text");
    night.undo();
    expect([fired(night.play("ann", "4-4", "first")), fired(night.play("ann", "5-5", "loose"))]).toEqual([
      "text",
      "text",
    ]);
    expect(fired(night.roll("ann", "5-5", "loose"))).toBe("text,run");
    expect(fired(night.roll("ann", "5-4", "loose"))).toBe("");
    expect(fired(evening().roll("ann", "4-4", "first"))).toBe("");
  });

  test("a tile that went back after an undo fires its events for whoever draws it next", () => {
    const night = eventful();
    night.roll("ann", "4-4", "first");
    night.undo();
    night.send("gm", { do: "return", user: "ann", plays: night.plays("ann") });
    expect(fired(night.roll("ann", "4-4", "first"))).toBe("text,run");
  });

  test("a saved evening that remembers one fired tile does not run its macro again", () => {
    const night = eventful();
    night.draw("ann", ["4-4"]);
    const seats = [{ user: "ann", name: "ann", plays: 0, fired: "4-4", last: null }];
    night.state = synergy.upgrades[0].state({ ...night.state, seats });
    expect(fired(night.play("ann", "4-4", "first"))).toBe("text");
  });

  test("a tile that was the d20 of a roll is never carried again, however far the GM undoes", () => {
    const night = evening();
    const carry = () => night.state.seats[0].last.carry;
    const { id } = night.roll("ann", "6-3", "first", { carry: true }).events[0];
    night.send("ann", { do: "carry", user: "ann", play: id, carry: "spent" });
    night.undo();
    expect(carry()).toBe("spent");
    night.undo();
    expect(night.play("ann", "6-3", "first", { carry: true }).events[0].carry).toBeUndefined();
    expect(carry()).toBe("spent");
    night.roll("ann", "6-3", "loose", { carry: true });
    expect(carry()).toBe("ready");
  });

  test("the last 100 steps stay at hand, and the log at hand stays short", () => {
    const night = evening();
    let entries = [];
    for (let seq = 1; seq <= 500; seq++) {
      night.send("gm", { do: "stakes", from: seq - 1, stakes: seq });
      entries.push({ seq, turn: synergy.turn(night.state) });
      entries = entries.slice(overflow({ entries }, seq).length);
      expect(entries.length).toBeGreaterThanOrEqual(Math.min(seq, 100));
      expect(entries.length).toBeLessThanOrEqual(220);
    }
  });
});

test("a damaged state does not pass for a game", () => {
  const night = evening();
  night.roll("ann", "6-6", "first");
  const { state } = night;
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

test("over long evenings each tile is in one place, links are legal, nothing overlaps, rolls go on, and the record replays to the same state", () => {
  const options = fc.record({
    bag: fc.constantFrom(...BAG_NAMES),
    hands: fc.constantFrom(...HAND_RULES),
    limit: fc.option(fc.integer({ min: 1, max: 30 }), { freq: 2 }),
    shatter: fc.boolean(),
    cascade: fc.boolean(),
    events: fc.boolean(),
  });
  const property = fc.property(options, fc.nat(), (chosen, seed) => {
    const night = evening(chosen, seed);
    const random = seeded(seed + 1);
    for (let moves = 0; moves < 250; moves++) {
      const by = pickOne(["gm", ...PLAYERS], random);
      if (random() < 0.04) for (let more = 1; random() < more; more = 0.7) night.undo();
      const result = night.send(by, synergyMove(night.state, person(by), random, PLAYERS));
      if (by !== "gm") expect(result).toBeTypeOf("object");
      expect(faults(night.state)).toEqual([]);
    }
    const events = night.log.flatMap((entry) => (entry.undone ? [] : entry.events));
    expect(events.filter((event) => !v.is(synergy.schemas.event, event))).toEqual([]);
    const { output } = replayRecord(JSON.parse(JSON.stringify(night.record())));
    expect(output).toMatchObject({
      chain: night.state.chain.map((bone) => bone.id),
      boneyard: boneyard(night.state).length,
      stakes: night.state.stakes,
      rolls: events.filter(isRoll).map((event) => ({ total: openRoll(event).total })),
    });
    const frames = [...synergy.replay(JSON.parse(JSON.stringify(night.record())))];
    expect(frames.at(-1).state).toEqual(night.state);
    expect(frames.flatMap((frame) => frame.events).filter(isRoll)).toEqual(events.filter(isRoll));
  });
  fc.assert(property, { seed: 36, numRuns: process.env.LONG ? 15 : 6 });
});

test("every command that the view offers is accepted", () => {
  const night = evening({ hands: "refilled", limit: 6 });
  const random = seeded(7);
  const offered = new Set();
  for (let moves = 0; moves < 40; moves++) {
    const by = person(pickOne(["gm", ...PLAYERS], random));
    for (const command of legalCommands(synergy.view(night.state, by))) {
      const parsed = v.parse(synergy.schemas.command, command);
      const decision = synergy.decide(night.state, parsed, { by, random, world: plainFacts });
      expect(isRefusal(decision), JSON.stringify(command)).toBe(false);
      offered.add(command.do);
    }
    night.send(by.id, synergyMove(night.state, by, random, PLAYERS));
  }
  expect([...offered].sort().join()).toBe("carry,cascade,clear,deal,draw,play,return,shatter,stakes");
});

describe("secrets", () => {
  const ROLL = { mode: "gm", modifier: 700, label: "Poison", speaker: { actor: "mira" } };
  const TELLING = /7\d\d|Poison|mira|bell-macro/;
  const open = (value) => JSON.stringify(value, (key, each) => (key === "secret" ? undefined : each));
  const tileEvents = [{ on: "spinners", kind: "macro", value: "bell-macro" }];

  test("private rolls lie under one key of states, steps and events, undo included, and no macro is named", () => {
    const night = evening({ events: true }, 1, { ...plainFacts, tileEvents });
    const { id } = night.roll("ann", "4-4", "first", ROLL).events[0];
    night.send("gm", { do: "shatter", bone: id, ...ROLL });
    night.undo();
    const stored = night.log.map(({ state, steps, events }) => ({ state, steps, events }));
    expect(open(stored)).not.toMatch(TELLING);
    expect(JSON.stringify(stored)).toMatch(/708.*Poison.*mira/);
    expect(JSON.stringify(stored)).not.toContain("bell-macro");
    expect(synergy.view(night.state, person("ann")).seats[0].last.total).toBe(708);
    expect(JSON.stringify(synergy.view(night.state, person("bob")))).not.toMatch(TELLING);
    expect(night.record().steps.find((step) => step.do === "play")).toMatchObject({ modifier: 700 });
    night.roll("ann", "2-1", "loose");
    expect(night.state.secret.totals).toEqual({});
  });

  test("an upgrade puts those of version 1 there, and the record keeps its steps", () => {
    const [upgrade] = synergy.upgrades;
    const last = { id: "p2", tile: "4-4", natural: 8, synergy: 0, total: 708, outcome: "normal", mode: "gm" };
    const seats = [{ user: "ann", name: "ann", plays: 1, fired: null, last: { ...last, carry: "no" } }];
    const state = v.parse(synergy.schemas.state, upgrade.state({ ...evening().state, seats }));
    const play = { do: "play", id: "p2", tile: "4-4", user: "ann", modifier: 700 };
    const { events, steps } = upgrade.entry({
      steps: [play],
      events: [
        { type: "played", ...last, ...ROLL, user: "ann", link: null, laid: true, edge: "normal", passed: [] },
        { type: "fired", tile: "4-4", user: "ann", tied: tileEvents },
      ],
    });
    expect(open({ state, events, steps })).not.toMatch(TELLING);
    expect(synergy.view(state, person("gm")).seats[0].last).toMatchObject(last);
    expect(openRoll(v.parse(synergy.schemas.event, events[0]))).toMatchObject({ total: 708, ...ROLL });
    expect(synergy.recordStep(steps[0])).toMatchObject(play);
  });

  test("an upgrade takes the macros and roll tables out of the events of version 2", () => {
    const fired = { type: "fired", tile: "4-4", user: "ann", texts: ["Hark."] };
    const events = [
      { ...fired, secret: { tied: tileEvents } },
      { ...fired, secret: { tied: [] } },
      { type: "staked", stakes: 2, secret: { table: "omens" } },
    ];
    expect(synergy.upgrades[1].entry({ events, steps: [] }).events).toEqual([
      { ...fired, runs: true },
      { ...fired, runs: false },
      { type: "staked", stakes: 2, draws: true },
    ]);
  });
});
