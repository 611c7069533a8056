import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { isRefusal } from "../game.ts";
import { seeded } from "../random.ts";
import { skirmish } from "./game.ts";
import { legalCommands } from "./legal.ts";
import { survey } from "./survey.ts";
import { tell } from "./telling.ts";

const PARTY = { Fighter: ["ann"], Wizard: ["bob"], Owl: ["bob"], Mule: [] };
const SPOT = { x: 50, y: 50, width: 100, height: 100 };

/** Ann, Bob and Cy share the side that moves first, and Cy has no character. */
function startParty({ away = [], options = {}, users = ["ann", "bob", "cy"], areas = [] } = {}) {
  const random = seeded(1);
  const person = (id) => ({ id, gm: id === "gm" });
  const world = {
    measure: () => null,
    isHere: (user) => !away.includes(user),
    areas: () => areas,
    placeOf: () => SPOT,
  };
  const setup = v.parse(skirmish.schemas.setup, {
    options,
    sides: [
      { id: "party", name: "Party", color: "#808080", users },
      { id: "foes", name: "Foes", color: "#808080", users: [] },
    ],
    figures: [
      ...Object.entries(PARTY).map(([id, owners]) => ({ id, side: "party", owners })),
      ...["G1", "G2", "G3", "G4"].map((id) => ({ id, side: "foes" })),
    ],
  });
  let started;
  do started = skirmish.start(setup, { by: person("gm"), random, world });
  while (started.state.due !== 0);
  const steps = [...started.steps];
  const game = {
    state: started.state,
    view: (by = "gm") => skirmish.view(game.state, person(by)),
    record: () => ({ ...skirmish.recordSetup(setup), steps: steps.map(skirmish.recordStep) }),
    /** Gives the last part of the refusal's key, or null. */
    ask(by, command) {
      const whole = v.parse(skirmish.schemas.command, { turn: game.state.turn, ...command });
      const decision = skirmish.decide(game.state, whole, { by: person(by), random, world });
      if (isRefusal(decision)) return decision.refused.split(".").at(-1);
      game.state = decision.state;
      steps.push(...decision.steps);
      return null;
    },
    send(by, command) {
      expect(game.ask(by, command)).toBeNull();
      return game;
    },
  };
  return game;
}

const finish = (figure) => ({ do: "finish", figure });
const CONCEDE = { do: "concede", side: "party" };

describe("a character", () => {
  test.each([
    finish("Wizard"),
    { do: "other", figure: "Wizard" },
    { do: "move", figure: "Wizard", distance: 1 },
    { do: "aim", figure: "Wizard", aims: 0, target: "G1" },
    { do: "cover", figure: "Wizard", cover: true },
  ])("is its owner's and the GM's alone: %j", (command) => {
    const answers = ["ann", "bob", "gm"].map((by) => startParty().ask(by, command));
    expect(answers).toEqual(["notYourFigure", null, null]);
  });

  test("is offered only to its owner, and a figure with no owner to all", () => {
    const offered = (game, by) => [...new Set(legalCommands(game.view(by)).map(({ figure }) => figure))];
    expect(offered(startParty(), "ann")).toEqual(["Fighter", "Mule"]);
    expect(offered(startParty(), "cy")).toEqual(["Mule"]);
    expect(offered(startParty({ users: ["ann"] }), "ann")).toEqual(Object.keys(PARTY));
  });

  test("has its tile turned by its owner", () => {
    const game = startParty({ options: { preview: "peek", tiles: ["1-0", "2-1", "3-2", "4-3"] } });
    game.send("bob", { do: "aim", figure: "Wizard", aims: 0, target: "G1" });
    const [answer] = legalCommands(game.view("bob"));
    expect(legalCommands(game.view("ann"))).toEqual([]);
    expect([game.ask("ann", answer), game.ask("bob", answer)]).toEqual(["notYourFigure", null]);
  });

  test("follows its actor to a new owner, and no record names either", () => {
    const game = startParty();
    const owners = { ...PARTY, Wizard: ["cy"] };
    const present = game.state.figures.map(({ id }) => ({ id, hidden: false, defeated: false, owners: owners[id] }));
    game.send("gm", survey(game.state, { present, latecomers: [] }));
    expect(survey(game.state, { present, latecomers: [] })).toBeNull();
    game.send("gm", { do: "upkeep", joined: [{ id: "Bard", side: "party", owners: ["ann"] }] });
    expect([game.ask("bob", finish("Wizard")), game.ask("cy", finish("Wizard"))]).toEqual(["notYourFigure", null]);
    expect(JSON.stringify(game.record())).not.toMatch(/"(ann|bob|cy)"/);
    expect([...skirmish.replay(game.record())].at(-1).state.figures[1]).toMatchObject({ id: "Wizard", acted: true });
  });
});

describe("holding", () => {
  const HOLD = { do: "hold", side: "party", hold: true };

  test("is for a player's own figures, which wait for the others and hold for one turn", () => {
    const game = startParty().send("bob", HOLD);
    expect(game.view().pickable).toEqual(Object.keys(PARTY));
    game.send("ann", finish("Fighter"));
    for (const foe of ["G1", "G2", "G3", "G4"]) game.send("gm", finish(foe));
    expect(game.view().phase).toBe("reveal");
    game.send("gm", { do: "reveal" }).send("gm", { do: "initiative" });
    expect(game.view().figures.filter(({ holding }) => holding)).toEqual([]);
  });

  test("can be taken back, and the GM's is for the whole side", () => {
    const game = startParty().send("bob", HOLD);
    game.send("bob", { ...HOLD, hold: false });
    expect(game.view().figures.filter(({ holding }) => holding)).toEqual([]);
    expect(game.send("gm", HOLD).view()).toMatchObject({ side: "foes", sides: [{ holding: true }, {}] });
  });
});

describe("conceding", () => {
  test("takes every player who has a character", () => {
    const game = startParty().send("ann", CONCEDE);
    expect([game.ask("ann", CONCEDE), game.ask("cy", CONCEDE)]).toEqual(["noChange", "noCharacter"]);
    game.send("ann", { do: "fightOn", side: "party" }).send("bob", CONCEDE);
    expect(game.state.ending).toBeNull();
    game.send("ann", CONCEDE);
    expect([...skirmish.replay(game.record())].at(-1).state.ending).toEqual({ winners: ["foes"], why: "concede" });
  });

  test("does not wait for a player who is away, and the GM asks nobody", () => {
    expect(startParty({ away: ["bob"] }).send("ann", CONCEDE).state.ending).not.toBeNull();
    expect(startParty().send("gm", CONCEDE).state.ending).not.toBeNull();
  });
});

describe("an other action", () => {
  test("spends the activation, and a replay does not call it holding fire", () => {
    const game = startParty().send("bob", { do: "other", figure: "Wizard" });
    expect(game.view()).toMatchObject({ side: "foes", acting: null });
    const cast = { say: (key) => key.split(".").at(-1), sees: () => true, name: (id) => id };
    const frames = [...skirmish.replay(game.record())].slice(-2);
    const told = frames.flatMap(({ state, events }) => events.flatMap((event) => tell({ ...cast, state }, event)));
    expect(told).toEqual([{ lines: ["other"], about: ["Wizard"] }]);
  });

  test("may answer fire, but cannot follow an aim", () => {
    const game = startParty().send("gm", { do: "edit", figures: [{ id: "Fighter", profile: { weapons: 2 } }] });
    game.send("ann", { do: "aim", figure: "Fighter", aims: 0, target: "G1" });
    expect(game.ask("ann", { do: "other", figure: "Fighter" })).toBe("otherAfterAim");
    game.send("ann", finish("Fighter")).send("gm", { do: "other", figure: "G1" });
    expect(game.view().figures.find(({ id }) => id === "G1")).toMatchObject({ acted: true, sideways: [{}] });
  });
});

describe("a party that deploys", () => {
  const shapes = [{ type: "rectangle", x: 0, y: 0, width: 300, height: 300 }];
  const areas = [{ id: "door", kind: "deploy", sides: ["party"], shapes }];
  const READY = { do: "ready", side: "party" };
  const deploy = (figure) => ({ do: "deploy", figure, place: { ...SPOT, x: 150 } });

  test("goes on placing until each player with a character has said Ready", () => {
    const game = startParty({ areas }).send("ann", READY);
    expect(game.view().placing).toEqual({ sides: ["party"], figures: ["Wizard", "Owl", "Mule"] });
    expect(["ann", "bob", "cy"].map((by) => legalCommands(game.view(by)).length)).toEqual([0, 1, 0]);
    expect(["ann", "cy"].map((by) => game.ask(by, READY))).toEqual(["notReady", "notReady"]);
    expect(game.ask("ann", deploy("Fighter"))).toBe("notPlacing");
    game.send("bob", deploy("Wizard")).send("cy", deploy("Mule")).send("bob", READY);
    expect(game.view()).toMatchObject({ phase: "action", placing: null });
    expect([...skirmish.replay(game.record())].at(-1).state.stage).toBe(game.state.stage);
    expect(game.record().steps.filter((step) => step.do === "ready")).toEqual([
      { ...READY, figures: ["Fighter"] },
      READY,
    ]);
  });

  test("does not wait for a player who is away, or who leaves", () => {
    expect(
      startParty({ areas, away: ["bob"] })
        .send("ann", READY)
        .view().phase,
    ).toBe("action");
    const away = [];
    const game = startParty({ areas, away }).send("ann", READY);
    away.push("bob");
    expect(game.send("ann", READY).view().phase).toBe("action");
  });

  test("is ready when the GM says so", () => {
    expect(startParty({ areas }).send("gm", READY).view().phase).toBe("action");
  });
});
