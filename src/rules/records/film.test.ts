import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { OLD_GAMES } from "../../../tests/format-1.ts";
import { say } from "../../../tests/lang/english.ts";
import { ann, battle, gm, ORDER } from "../../../tests/rules/orders.ts";
import { MAP } from "../../../tests/rules/skirmish.ts";
import { drawPicture } from "./drawing/draw.ts";
import { filmOf } from "./film.ts";
import { replayRecord } from "./replay.ts";

const at = (x, y) => ({ x, y, width: 100, height: 100, round: true });
const filmed = (record, isGm = false) => filmOf(record, { gm: isGm, say });
const linesOf = (film) => film.shots.flatMap(({ lines }) => lines);
const picturesOf = (film) => [...film.shots, ...film.turns].map((each) => each.picture());
/** All that a viewer is given, as one text. */
const everything = (film) =>
  JSON.stringify([film.shots, film.turns, film.shots.map((shot) => shot.tallies()), picturesOf(film)]);

const FIRST_MOVE = { do: "initiative", tiles: { red: "6-5", blue: "2-1" } };
const skirmish = (steps, more = {}) => ({
  format: 1,
  game: "skirmish",
  map: MAP,
  sides: ["red", "blue"],
  names: { red: "Red", blue: "Blue" },
  figures: [
    { id: "a", side: "red", name: "Ann", place: at(150, 150) },
    { id: "b", side: "red", name: "Bren", place: at(150, 450) },
    { id: "x", side: "blue", name: "Guard", place: at(950, 150) },
    { id: "y", side: "blue", name: "Lurker", place: at(1777, 450), hidden: true },
  ],
  steps,
  ...more,
});
const TURN = [
  FIRST_MOVE,
  { do: "move", figure: "a", distance: 15, via: [{ x: 250, y: 250 }], to: at(350, 150) },
  { do: "act", figure: "a", aims: [{ target: "x" }] },
  { do: "act", figure: "x", aims: [{ target: "a" }] },
  { do: "act", figure: "b" },
  { do: "move", figure: "y", distance: 5, to: at(1666, 450) },
  { do: "act", figure: "y", aims: [{ target: "b" }] },
  { do: "reveal", tiles: { a: ["4-6"], x: ["2-1"], b: ["3-0"], y: ["5-3"] } },
];

describe("the film of a skirmish", () => {
  it("tells each step, and turns the tiles one firefight at a time", () => {
    const film = filmed(skirmish(TURN), true);
    expect(linesOf(film)).toEqual([
      "The sides take their places.",
      "The first move goes to Red.",
      "Ann moves 15 ft.",
      "Ann aims at Guard.",
      "Guard aims at Ann.",
      "Bren holds fire.",
      "Lurker moves 5 ft.",
      "Lurker aims at Bren.",
      "Ann is unhurt: Guard attacks with 1 against 4.",
      "Guard is killed: Ann attacks with 6 against 2.",
      "Bren is pinned: Lurker attacks with 3 against 3.",
      "Red: 1 pinned.",
      "Blue: 1 killed.",
    ]);
    expect(film.turns).toMatchObject([
      { title: "Deployment", first: 0, last: 0 },
      { title: "Turn 1", first: 1, last: 10 },
    ]);
    const states = (index) => film.shots[index].picture().pieces.map(({ state }) => state);
    expect(states(7)).toEqual(["standing", "standing", "standing", "standing"]);
    expect(states(8)).toEqual(["standing", "standing", "out", "standing"]);
    expect(states(9)).toEqual(["standing", "pinned", "out", "standing"]);
    expect(film.shots[8].picture().aims.map(({ tile }) => tile)).toEqual(["4-6", "2-1", undefined]);
    expect([7, 8].map((index) => film.shots[index].tallies()[1].lost)).toEqual([0, 1]);
    expect(film.turns[1].picture().pieces[0]).toMatchObject({
      place: { x: 350 },
      trail: [
        { x: 150, y: 150 },
        { x: 250, y: 250 },
      ],
    });
  });

  it("gives players neither the name, the place nor the count of a hidden figure", () => {
    const film = filmed(skirmish(TURN));
    expect(everything(film)).not.toMatch(/Lurker|1777|1666/);
    expect(linesOf(film)).toContain(`${say("DOMINOES.unseen")} aims at Bren.`);
    expect(film.shots[0].tallies().map(({ total }) => total)).toEqual([2, 1]);
  });

  it("shows a figure from when it comes out of hiding, with no trail from where it hid", () => {
    const film = filmed(skirmish([...TURN.slice(0, 6), { do: "upkeep", hidden: [] }, TURN[6]]));
    expect(linesOf(film).at(-1)).toBe("Lurker aims at Bren.");
    expect(everything(film)).toContain("1666");
    expect(everything(film)).not.toContain("1777");
  });

  it("never shows a figure that was hidden late, but does show one that was hidden after it fell", () => {
    const film = filmed(skirmish([...TURN, { do: "upkeep", hidden: ["b", "x", "y"] }]));
    expect(everything(film)).not.toContain("Bren");
    expect(linesOf(film)).toContain("Ann aims at Guard.");
  });

  it("keeps a previewed tile face down, for the GM too", () => {
    const peek = [
      FIRST_MOVE,
      { do: "aim", figure: "a", target: "x" },
      { do: "tile", figure: "a", slot: 0, tile: "4-3" },
    ];
    const film = filmed(skirmish(peek, { options: { preview: "peek" } }), true);
    expect(linesOf(film).at(-1)).toBe("Ann aims at Guard.");
    expect(everything(film)).not.toContain("4-3");
  });

  it("gives players the walls only where they could see the whole map", () => {
    const walls = [[500, 0, 500, 300]];
    const wallsFor = (veiled, isGm) =>
      filmed(skirmish([], { map: { ...MAP, walls, veiled } }), isGm).turns[0].picture().map.walls;
    expect([wallsFor(false, false), wallsFor(true, true), wallsFor(true, false)]).toEqual([walls, walls, []]);
  });

  it("numbers the namesakes of an older record", () => {
    const record = skirmish([]);
    for (const figure of record.figures.slice(0, 2)) figure.name = "Rifleman";
    const { pieces } = filmed(record).shots[0].picture();
    expect(pieces.map(({ name }) => name)).toEqual(["Rifleman 1", "Rifleman 2", "Guard"]);
  });
});

describe("the film of a battle", () => {
  it("shows a bound's moves and losses", () => {
    const game = battle();
    game.send(gm, { do: "bound" });
    game.send(ann, { do: "act", unit: "guard", action: "move", cost: 0 });
    game.place("guard", { y: 17 });
    game.survey();
    game.remove("legion", "legion2");
    game.survey();
    const film = filmed(game.record());
    const { pieces } = film.turns[1].picture();
    expect(film.turns.map(({ title }) => title)).toEqual(["Deployment", "Round 1: Red"]);
    expect(film.shots.at(-1).lines).toEqual(["guard: Move.", "Legion: out of the battle."]);
    expect(pieces.find(({ trail }) => trail)).toMatchObject({ name: "guard", place: { y: 850 }, trail: [{ y: 1000 }] });
    expect(pieces.filter(({ state }) => state === "out")).toHaveLength(2);
    expect(film.shots.at(-1).tallies()[0].lost).toBe(1);
  });

  it("opens the written orders only once the battle is over", () => {
    const game = battle();
    game.send(ann, { do: "order", unit: "legion", order: ORDER });
    expect(everything(filmed(game.record(), true))).not.toContain(ORDER.text);
    game.send(gm, { do: "end", winner: "blue" });
    expect(everything(filmed(game.record()))).toContain(ORDER.text);
  });

  it("never shows a unit that was hidden late", () => {
    const game = battle();
    game.send(gm, { do: "bound" });
    expect(everything(filmed(game.record()))).toContain("Legion");
    game.hide("legion", "legion2");
    game.survey();
    expect(everything(filmed(game.record()))).not.toContain("Legion");
  });

  it("never shows players a hidden unit, though it is placed a step before it is marked", () => {
    const game = battle();
    game.send(gm, { do: "bound" });
    game.arrive("ambush", "blue");
    game.world.bases.set("ambush", { ...game.world.bases.get("guard"), id: "ambush", x: 17.54 });
    game.hide("ambush");
    game.survey();
    game.send(gm, { do: "order", unit: "ambush", order: ORDER });
    game.send(gm, { do: "end" });
    expect(everything(filmed(game.record(), true))).toMatch(/ambush.*877/);
    expect(everything(filmed(game.record()))).not.toMatch(/ambush|877|Hold the ford/);
  });
});

describe("any record", () => {
  const cases = readdirSync("tests/cases").map((file) => JSON.parse(readFileSync(`tests/cases/${file}`, "utf8")));
  const records = [...cases, ...OLD_GAMES.map(({ record }) => record)].filter(({ game }) => game !== "synergy");

  it("with no positions is told in words alone, if it is legal", () => {
    for (const record of records.filter((each) => "output" in replayRecord(each))) {
      const film = filmed(record, true);
      expect(film.drawn).toBe(false);
      expect(film.turns.every(({ first, last }) => first <= last)).toBe(true);
      expect(film.shots.every(({ lines }) => lines.length > 0)).toBe(true);
      expect(linesOf(film).join("\n")).not.toMatch(/DOMINOES|undefined|\{\w+\}/);
    }
  });

  it("is refused with the cause", () => {
    const why = (record) => say(filmed(record).refused, filmed(record).data);
    expect(why({ format: 2 })).toMatch(/not a valid game record: format/);
    expect(why(skirmish([{ do: "dance" }]))).toMatch(/not a valid game record: steps\.0/);
    expect(why(skirmish([FIRST_MOVE, { do: "act", figure: "x" }]))).toMatch(
      /^Step 2 of this record breaks the rules: \w/,
    );
    expect(why({ format: 1, game: "synergy", steps: [] })).toMatch(/Only Skirmish and Orders/);
  });
});

describe("a drawing", () => {
  const drawn = (record) => drawPicture(filmed(record, true).turns.at(-1).picture());

  it("keeps names as text, and refers to nothing outside itself", () => {
    const record = skirmish(TURN);
    record.figures[0].name = '<a href="x">&\u0000';
    const svg = drawn(record);
    expect(svg).toContain("&#60;a href=&#34;x&#34;&#62;&#38; <");
    expect(svg.replace('xmlns="http://www.w3.org/2000/svg"', "")).not.toMatch(/<a |href="|url\(|http|NaN/);
    expect(svg.match(/data-tile="[^"]+"/g)).toHaveLength(4);
  });

  it("stands back for a far objective only in an overview", () => {
    const area = { id: "pass", shapes: [{ type: "rectangle", x: 5000, y: 100, width: 200, height: 400 }] };
    const picture = { ...filmed(skirmish(TURN)).turns[0].picture(), objectives: [{ area, label: "The pass" }] };
    expect(drawPicture(picture)).not.toContain("The pass");
    expect(drawPicture(picture, { overview: true })).toContain("The pass");
  });

  it("is cropped to the fight, and names forty figures in little space", () => {
    const figures = Array.from({ length: 40 }, (_, index) => ({
      id: `f${index}`,
      side: index % 2 ? "red" : "blue",
      name: `Soldier ${index + 1}`,
      place: at(40_000 + (index % 8) * 400, 9_000 + Math.floor(index / 8) * 400),
    }));
    const svg = drawn(skirmish([], { figures, map: { ...MAP, width: 90_000, height: 90_000 } }));
    expect(svg.match(/>Soldier \d+<\/text>/g)).toHaveLength(40);
    expect(svg.length).toBeLessThan(20_000);
  });

  it("comes to no harm from a map or places that are absurd", () => {
    for (const size of [0, 1e-300, 1e12]) {
      const record = skirmish([], { map: { ...MAP, width: size, grid: { ...MAP.grid, size } } });
      record.figures[0].place = { x: size, y: -size, width: size, height: size };
      record.figures[1].place = { x: -size, y: size, width: 0, height: 0 };
      expect(drawn(record).length).toBeLessThan(5_000);
    }
  });
});
