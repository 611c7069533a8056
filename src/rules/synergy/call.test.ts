import { describe, expect, it } from "vitest";
import { evening, onLast, person, PLAYERS } from "../../../tests/synergy/rules.ts";
import { bestHelper, movesOf } from "./call-help.ts";
import { awaited, passes, tally } from "./call.ts";
import { synergy } from "./game.ts";

const STEALTH = { label: "Stealth" };

function callFor(night, question = {}, users = PLAYERS, by = "gm") {
  const party = users.map((user) => ({ user }));
  const after = night.state.call?.id ?? null;
  return night.send(by, { do: "call", after, question: { ...STEALTH, target: 9, ...question }, party });
}

function called(options = {}) {
  const night = evening(options);
  callFor(night);
  return night;
}

const waiting = (night) => awaited(night.state.call).map(({ user }) => user);
const changes = (night) => night.log.at(-1).events.map(({ change, call }) => [change, call.id, call.status]);

describe("a call for a roll", () => {
  it("gathers the rolls in the order that they are made, and replays to the same", () => {
    const night = called();
    night.roll("cy", "6-3", "first", STEALTH);
    night.roll("ann", "3-1", onLast(night, 3), { label: " stealth", modifier: -2 });
    expect(tally(night.state.call)).toEqual({ passed: 1, rolled: 2, success: null });
    night.roll("bob", "5-2", "loose", { ...STEALTH, modifier: 2 });
    const { call } = night.state;
    expect(call.party.map(({ user, answer }) => `${user} ${answer.total}`)).toEqual(["cy 9", "ann 8", "bob 9"]);
    expect(tally(call)).toEqual({ passed: 2, rolled: 3, success: true });
    expect([...synergy.replay(night.record())].at(-1).state.call).toEqual(call);
  });

  it.each([
    ["another name", { label: "Sword" }],
    ["a private roll", { ...STEALTH, mode: "gm" }],
    ["a tile carried to a sheet", { ...STEALTH, carry: true }],
    ["a sheet's tile before its total", { ...STEALTH, sheet: true }],
  ])("is not answered by %s", (_name, more) => {
    const night = called();
    night.roll("ann", "6-3", "first", more);
    expect(waiting(night)).toEqual(PLAYERS);
  });

  it("takes one answer from each", () => {
    const night = called();
    night.roll("ann", "2-1", "first", STEALTH);
    night.roll("ann", "6-5", "loose", STEALTH);
    expect(night.state.call.party[0].answer.total).toBe(3);
  });

  it("takes a sheet's total only for a tile that the sheet has used", () => {
    const night = called();
    const answer = () => {
      const play = night.state.seats[0].last.id;
      return night.send("ann", { do: "answer", user: "ann", call: night.state.call.id, play, total: 17 });
    };
    night.roll("ann", "2-1", "first");
    expect(answer()).toBe("stale");
    night.roll("ann", "4-3", "loose", { sheet: true });
    expect(answer().undo).toBe("upkeep");
    expect(night.state.call.party[0].answer).toMatchObject({ tile: "4-3", total: 17 });
    expect(answer()).toBe("notAwaited");
  });

  it("goes by criticals and failures, but not for a dnd5e test", () => {
    const lucky = { total: 3, outcome: "critical" };
    const unlucky = { total: 30, outcome: "failure" };
    expect([lucky, unlucky].map((answer) => passes({ target: 9 }, answer))).toEqual([true, false]);
    expect([lucky, unlucky].map((answer) => passes({ target: 9, test: "skills.ste" }, answer))).toEqual([false, true]);
    expect(passes({ target: null }, lucky)).toBeNull();
  });

  it("ends when the last who is awaited is excused, and does not count the excused", () => {
    const night = called();
    night.roll("ann", "2-1", "first", STEALTH);
    for (const who of ["bob", "cy"]) night.send("gm", { do: "excuse", call: night.state.call.id, who });
    expect(tally(night.state.call)).toEqual({ passed: 0, rolled: 1, success: false });
  });

  it("has no result once cancelled, and leaves a drawn tile with its player", () => {
    const night = called();
    night.roll("ann", "6-5", "first", STEALTH);
    night.draw("bob", ["4-2"]);
    const cancel = { do: "endCall", call: night.state.call.id, as: "cancelled" };
    expect(night.send("ann", cancel)).toBe("gmOnly");
    night.send("gm", cancel);
    expect(tally(night.state.call).success).toBeNull();
    expect(night.holding("bob").draws).toHaveLength(1);
    expect(night.send("gm", cancel)).toBe("over");
  });

  it("is ended by a second call, and opens again if that is undone", () => {
    const night = called();
    callFor(night, { label: "Climb" });
    expect(changes(night)).toEqual([
      ["ended", "c1", "ended"],
      ["made", "c2", "open"],
    ]);
    night.undo();
    expect(changes(night)).toEqual([["restored", "c1", "open"]]);
    callFor(night);
    expect(night.state.call.id).toBe("c3");
  });

  it("waits again for a roll that is undone, with the same tile", () => {
    const night = called();
    night.roll("ann", "2-1", "first", STEALTH);
    night.undo();
    expect(waiting(night)).toEqual(PLAYERS);
    expect(changes(night)).toEqual([["restored", "c1", "open"]]);
    expect(night.holding("ann").draws[0].tiles).toEqual(["2-1"]);
  });

  it("keeps a sheet's answer until its own play is undone, though another's roll came between", () => {
    const night = called();
    night.roll("ann", "4-3", "first", { sheet: true });
    night.roll("bob", "2-1", "loose", STEALTH);
    const play = night.state.seats.find(({ user }) => user === "ann").last.id;
    night.send("ann", { do: "answer", user: "ann", call: "c1", play, total: 17 });
    for (const bobsStep of ["play", "draw"]) {
      night.undo();
      expect(waiting(night), bobsStep).toEqual(["bob", "cy"]);
      expect(night.state.call.party[0].answer).toMatchObject({ tile: "4-3", total: 17 });
    }
    expect(changes(night)).toEqual([]);
    night.undo();
    expect(waiting(night)).toEqual(PLAYERS);
    expect(changes(night)).toEqual([["restored", "c1", "open"]]);
    expect(night.holding("ann").draws[0].tiles).toEqual(["4-3"]);
  });

  it("refuses a player, nobody, a stranger and a second click, and leaves the open call alone", () => {
    const night = called();
    expect(callFor(night, {}, PLAYERS, "ann")).toBe("gmOnly");
    expect(callFor(night, {}, [])).toBe("nobody");
    expect(callFor(night, {}, ["zed"])).toBe("noUser");
    expect(night.send("gm", { do: "call", after: null, question: STEALTH, party: [{ user: "ann" }] })).toBe("stale");
    expect(waiting(night)).toEqual(PLAYERS);
  });
});

describe("the advice on who goes first", () => {
  const movesIn = (night) =>
    new Map(PLAYERS.map((user) => [user, movesOf(synergy.view(night.state, person(user)), user)]));

  it.each([
    [{}, { user: "ann", gain: 6 }],
    [{ bonus: "half" }, { user: "ann", gain: 3 }],
    [{ limit: 1 }, undefined],
  ])("follows the rules %o", (options, helper) => {
    const night = called(options);
    night.draw("ann", ["6-3"]);
    night.draw("bob", ["3-1"]);
    expect(bestHelper(movesIn(night), "bob")).toEqual(helper);
  });

  it("tells of an end that is taken from a friend", () => {
    const night = called();
    night.roll("cy", "6-3", "first", STEALTH);
    night.draw("ann", ["6-1"]);
    night.draw("bob", ["6-2"]);
    expect(movesIn(night).get("ann")).toMatchObject([
      { score: 13, effects: [{ user: "bob", gain: -6 }] },
      { score: 7, effects: [] },
    ]);
  });
});
