import { describe, expect, test } from "vitest";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";

const at = (x, y = 50) => ({ x, y, width: 100, height: 100 });
const strip = (id, kind, x, width, sides?) => ({
  id,
  kind,
  sides,
  shapes: [{ type: "rectangle", x, y: 0, width, height: 300 }],
});
const AREAS = [strip("hill", "hold", 0, 300), strip("road", "exit", 900, 100)];
const HILL = { id: "hill", kind: "hold", points: 2 };
const ROAD = { id: "road", kind: "exit", points: 5 };
const SURE = { attack: 50 };

/** Plays the turn out, with these aims and no others. */
function playTurn(game, aims = {}) {
  if (game.view().next === "initiative") game.send({ do: "initiative" });
  while (game.view().phase === "action") {
    const figure = game.view().acting?.figure ?? game.view().pickable[0];
    if (aims[figure]) game.aim(figure, aims[figure]);
    else game.finish(figure);
  }
  return game.send({ do: "reveal" });
}

const scores = (game) => game.view().mission.scores;
const told = (game, type) => game.last.events.filter((event) => event.type === type);
const statuses = (game) => game.view().figures.map(({ status }) => status);

test("a game with no objective, value, reserve or break point is no mission", () => {
  const game = startSkirmish({ gray: { A: SURE }, white: { E: { value: 0 } } }, { options: { breakAt: 1 } });
  expect(playTurn(game, { A: "E" }).view()).toMatchObject({ mission: null, ending: { why: "fire" } });
});

describe("a kill that breaks a side and clears a hill", () => {
  function fought({ character = false } = {}) {
    const game = startSkirmish(
      { gray: { A: SURE }, white: { E: { value: 3, character }, F: {} } },
      {
        options: { objectives: [HILL], breakAt: 0.5, confirm: true },
        areas: AREAS,
        places: { A: at(50), E: at(150), F: at(550) },
      },
    );
    return playTurn(game, { A: "E" });
  }

  test("tells each score with its cause, after the reveal and before the ending", () => {
    const game = fought();
    expect(game.last.events.slice(1)).toEqual([
      { type: "break", side: "white", fled: ["F"] },
      { type: "score", turn: 1, side: "gray", points: 3, cause: "kill", figure: "E" },
      { type: "score", turn: 1, side: "gray", points: 2, cause: "hold", objective: "hill" },
      { type: "over", turn: 1, winners: ["gray"], why: "break" },
    ]);
  });

  test("is taken back whole by an overrule", () => {
    const game = fought().send({ do: "overrule", figure: "E", result: "unhurt" });
    expect(game.view()).toMatchObject({ ending: null, mission: { broken: [], objectives: [{ contested: true }] } });
    expect([scores(game).gray, statuses(game)]).toEqual([0, ["standing", "standing", "standing"]]);
    expect(scores(game.send({ do: "overrule", figure: "E", result: "pinned" })).gray).toBe(2);
    expect(scores(game.send({ do: "overrule", figure: "E", result: "killed" })).gray).toBe(5);
  });

  test("is taken back by an undo", () => {
    expect(fought().undo().view()).toMatchObject({ phase: "reveal", mission: { awards: [], broken: [] } });
  });

  test("waits for the GM's word on a character", () => {
    const game = fought({ character: true });
    expect([scores(game).gray, game.view().ending]).toEqual([2, null]);
    game.send({ do: "confirm", figure: "E" });
    expect([scores(game).gray, game.view().ending.why]).toEqual([5, "break"]);
  });

  test("stands when the tokens are cleared away", () => {
    const game = fought().send({ do: "upkeep", deleted: ["E", "F"] });
    expect(game.view()).toMatchObject({ ending: { winners: ["gray"] }, mission: { scores: { gray: 5 } } });
  });
});

test("a figure revived in a later turn gives back its value, and what was held meanwhile stays", () => {
  const game = startSkirmish(
    { gray: { A: SURE }, white: { E: { value: 3 }, F: {} } },
    { options: { objectives: [HILL] }, areas: AREAS, places: { A: at(50), E: at(150), F: at(550) } },
  );
  playTurn(playTurn(game, { A: "E" }));
  expect(scores(game).gray).toBe(7);
  expect(scores(game.send({ do: "overrule", figure: "E", status: "standing" })).gray).toBe(4);
});

test("an exit scores once, and the GM can call the figure back", () => {
  const game = startSkirmish(
    { gray: { A: {}, B: {} }, white: { E: {} } },
    { options: { objectives: [ROAD] }, areas: AREAS, places: { A: at(950), B: at(50), E: at(550) } },
  );
  expect(told(playTurn(game), "exit")).toEqual([{ type: "exit", figure: "A", side: "gray", objective: "road" }]);
  expect(told(game.send({ do: "cover", figure: "B", cover: true }), "exit")).toEqual([]);
  game.send({ do: "overrule", figure: "A", status: "standing" });
  expect([scores(game).gray, game.figure("A").status]).toEqual([0, "standing"]);
  expect(scores(playTurn(playTurn(game))).gray).toBe(5);
});

test("a side that concedes loses whatever it has scored, and its reserves never come", () => {
  const game = startSkirmish(
    { gray: { A: {}, B: { arrives: 3 } }, white: { E: {} } },
    { options: { objectives: [HILL] }, areas: AREAS, places: { A: at(50), E: at(550) } },
  );
  playTurn(game).send({ do: "concede", side: "gray" });
  expect([scores(game).gray, game.figure("B").status]).toEqual([2, "fled"]);
  expect(game.view().ending).toEqual({ winners: ["white"], why: "concede" });
});

test("allies do not contest each other, share one score and break together", () => {
  const game = startSkirmish(
    { gray: { A: {} }, red: { R: {}, S: {} }, white: { E: SURE } },
    {
      options: { objectives: [{ ...HILL, sides: ["gray"] }], breakAt: 0.5 },
      teams: { red: "gray" },
      areas: AREAS,
      places: { A: at(50), R: at(150), S: at(450), E: at(550) },
    },
  );
  expect(scores(playTurn(game, { E: "A" }))).toEqual({ gray: 2, red: 2, white: 0 });
  expect(playTurn(game, { E: "S" }).view().mission.broken).toEqual(["gray", "red"]);
});

test("a hidden figure is in no count of reserves or losses", () => {
  const game = startSkirmish({ gray: { A: {} }, white: { E: {}, F: { arrives: 2, hidden: true } } });
  expect(game.view("gray").mission).toMatchObject({ reserves: [] });
  expect(Object.keys(game.view("gray").mission.losses)).toEqual(["gray"]);
  expect(game.view("white").mission.reserves).toEqual([{ side: "white", turn: 2, figures: ["F"] }]);
});

describe("reserves", () => {
  const forces = { gray: { A: {} }, white: { E: {}, F: { arrives: 2 }, G: { arrives: 2 } } };
  const places = { A: at(50), E: at(1150, 150), F: at(1950), G: at(1950) };
  const lane = strip("lane", "entry", 1000, 300, ["white"]);

  test("are announced a turn ahead, cannot be aimed at, and with no entry area come on where they stand", () => {
    const game = startSkirmish(forces, { places });
    expect(told(game, "reserves")).toEqual([{ type: "reserves", turn: 2, side: "white", figures: ["F", "G"] }]);
    expect(game.ask({ do: "aim", figure: "A", aims: 0, target: "F" })).toBe("inReserve");
    playTurn(game).send({ do: "initiative" });
    expect([game.view().phase, game.figure("F").place]).toEqual(["action", places.F]);
  });

  test("start on free spaces of the entry area, where their owner may move them", () => {
    const game = playTurn(startSkirmish(forces, { places, areas: [lane] })).send({ do: "initiative" });
    expect(told(game, "deploy").map(({ place }) => place)).toEqual([at(1050, 150), at(1150, 50)]);
    expect(game.ask({ do: "deploy", figure: "F", place: at(950) }, "white")).toBe("outsideEntry");
    expect(game.ask({ do: "deploy", figure: "F", place: at(1250) }, "gray")).toBe("notYourSide");
    expect(game.ask({ do: "deploy", figure: "E", place: at(1250) }, "white")).toBe("notPlacing");
    game.send({ do: "deploy", figure: "F", place: at(1250) }, "white").send({ do: "ready", side: "white" }, "white");
    expect([game.view().phase, game.figure("F").place]).toEqual(["action", at(1250)]);
  });

  test("skip the turns in which nobody is on the table, and a lone side still draws", () => {
    const game = startSkirmish({ gray: { A: { arrives: 4 } }, white: { E: { arrives: 6 } } });
    expect(game.view()).toMatchObject({ turn: 4, side: "gray", draws: [[{ side: "gray" }]] });
  });

  test("that would come after the last turn are not waited for", () => {
    const game = startSkirmish(
      { gray: { A: SURE, B: { arrives: 5 } }, white: { E: SURE, F: { arrives: 5 } } },
      { options: { turnLimit: 3 } },
    );
    expect(playTurn(game, { A: "E", E: "A" }).view().ending).toEqual({ winners: [], why: "limit" });
  });
});

describe("deployment", () => {
  const deploying = (more = {}) =>
    startSkirmish(
      { gray: { A: {} }, white: { E: {} } },
      {
        places: { A: at(50), E: at(950) },
        areas: [strip("west", "deploy", 0, 300, ["gray"]), strip("east", "deploy", 700, 300, ["white"])],
        ...more,
      },
    );

  test("keeps each side in its own area, and ends with the last Ready", () => {
    const game = deploying();
    expect(game.ask({ do: "deploy", figure: "A", place: at(750) }, "gray")).toBe("outsideDeploy");
    expect(game.ask({ do: "deploy", figure: "A", place: at(750), force: true }, "gray")).toBe("gmOnly");
    game.send({ do: "deploy", figure: "A", place: at(250) }, "gray").send({ do: "ready", side: "gray" }, "gray");
    expect(game.ask({ do: "deploy", figure: "A", place: at(150) }, "gray")).toBe("notPlacing");
    expect(game.ask({ do: "initiative" }, "gray")).toBe("notReady");
    expect(game.send({ do: "ready", side: "white" }, "white").view()).toMatchObject({ turn: 1, phase: "action" });
  });

  test("does not wait for the module's sides, and the GM alone can start for all", () => {
    expect(deploying({ auto: ["white"] }).view().placing).toEqual({ sides: ["gray"], figures: ["A"] });
    const game = deploying({ options: { preview: "hand" } });
    expect(game.ask({ do: "ready" }, "gray")).toBe("gmOnly");
    expect(game.send({ do: "ready" }).view().choices).toHaveLength(2);
  });
});
