import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { english } from "../../../scripts/language.ts";
import { isRefusal } from "../game.ts";
import { faultIn } from "../orders/setup.ts";
import { isOwnPicture } from "./pictures.ts";
import { readScenario, readScenarioFile } from "./read.ts";
import { ordersSetupOf, skirmishSetupOf } from "./setup.ts";
import { terrainOf } from "./terrain.ts";

const FORD = readFileSync("docs/examples/ford.json", "utf8");
const RIDGE = readFileSync("docs/examples/ridge.json", "utf8");
const TEXTS = english();

function changed(text, change) {
  const data = JSON.parse(text);
  change(data);
  return JSON.stringify(data);
}

function told({ refused, data = {} }) {
  const text = refused.split(".").reduce((group, key) => group[key], TEXTS);
  return text.replace(/\{(\w+)\}/g, (_all, key) => data[key]);
}

test("a skirmish's file gives its figures, their places and its terrain", () => {
  const scenario = readScenario(`\uFEFF${FORD}`);
  const { figures, options } = skirmishSetupOf(scenario);
  expect(figures.map(({ name, place }) => `${name} ${place.x},${place.y}`)).toEqual([
    "Rifleman 1 150,350",
    "Rifleman 2 150,450",
    "Rifleman 3 150,550",
    "Guard 1 1350,450",
    "Guard 2 1350,550",
    "Scout 1450,150",
  ]);
  expect(figures[5]).toMatchObject({ side: "red", arrives: 2, value: 2, profile: { move: 30, range: 30 } });
  expect(options).toMatchObject({ turnLimit: 5, objectives: [{ id: "ford" }] });
  expect(terrainOf(scenario.map)).toMatchObject({ walls: [{ a: { x: 500, y: 300 } }], screens: [] });
});

test("the bases of one entry are one unit", () => {
  const { bases } = ordersSetupOf(readScenario(RIDGE));
  expect(bases.map(({ name, profile }) => [name, profile.unit])).toEqual([
    ["Archers 1", "Archers"],
    ["Archers 2", "Archers"],
    ["Horse", ""],
  ]);
});

test("a battle's inch is one space of its grid, unless it has a scale", () => {
  const scaleOf = (change) => ordersSetupOf(readScenario(changed(RIDGE, change))).options.scale;
  expect(scaleOf((file) => Object.assign(file.map.grid, { distance: 5 }))).toBe(5);
  expect(scaleOf((file) => Object.assign(file, { options: { scale: 2 } }))).toBe(2);
});

test("on hexes a base is as large as Foundry draws its token", () => {
  const onHexes = changed(FORD, (file) => {
    file.map.grid.type = "hex-odd-columns";
    file.figures[2].size = 2;
  });
  const { figures } = skirmishSetupOf(readScenario(onHexes));
  expect([figures[0].place, figures[5].place]).toMatchObject([
    { width: 115, height: 100 },
    { width: 202, height: 200 },
  ]);
});

const line = (length) => ({ points: Array.from({ length }, (_, x) => [x, 0]) });

test.each(
  [
    [FORD, (file) => Object.assign(file, { format: 2, novel: true }), "newer version of Dominoes (format 2)"],
    [FORD, (file) => Object.assign(file, { steps: [] }), "record of a game"],
    [FORD, (file) => delete file.format, "not a scenario file"],
    [FORD, (file) => Object.assign(file, { game: "synergy" }), "at game"],
    [FORD, (file) => delete file.map.width, "lacks map.width"],
    [FORD, (file) => Object.assign(file.figures[1], { flags: {} }), "not known: figures.1.flags"],
    [FORD, (file) => Object.assign(file.figures[2], { hits: 0 }), "at figures.2.hits"],
    [FORD, (file) => Object.assign(file.figures[1], { side: "green" }), "figures.1.side: no side has the id “green”"],
    [FORD, (file) => Object.assign(file.figures[0], { step: [0, 400] }), "figures.0: Rifleman 3 stands off the map"],
    [FORD, (file) => Object.assign(file.sides[1], { id: "blue" }), "sides.1.id: the id “blue” is used twice"],
    [
      FORD,
      (file) => file.sides.forEach((side) => Object.assign(side, { team: "all" })),
      "two sides that are not allies",
    ],
    [
      FORD,
      (file) => Object.assign(file.map.areas[0], { kind: "cover" }),
      "options.objectives.0: no “hold” area has the id “ford”",
    ],
    [FORD, (file) => Object.assign(file.map, { width: 30_001 }), "at map.width"],
    [FORD, (file) => Object.assign(file.figures[0], { count: 998 }), "1001 figures, and the limit is 1000"],
    [FORD, (file) => Object.assign(file.map, { walls: [line(6_001), line(6_001)] }), "12000 lengths of wall"],
    [FORD, (file) => Object.assign(file.map, { areas: Array(201).fill(0) }), "map.areas: more than 200 items"],
    [FORD, (file) => Object.assign(file, { summary: "x".repeat(5_000_000) }), "the limit is 5 MB"],
    [
      RIDGE,
      (file) => Object.assign(file.figures[1].orders, { target: "Pikes" }),
      "figures.1.orders: no unit is called “Pikes”",
    ],
    [RIDGE, (file) => Object.assign(file.figures[1].orders, { actions: ["testudo"] }), "no action “testudo”"],
    [RIDGE, (file) => Object.assign(file, { options: { orderLimit: 1 } }), "figures.1.orders cover more actions than"],
    [
      RIDGE,
      (file) =>
        Object.assign(file.figures[1].orders, {
          followUp: { text: "", actions: [], condition: "", trigger: { when: "reached" } },
        }),
      "figures.1.orders have the wrong target for their trigger",
    ],
  ].map(([text, change, cause]) => ({ text, change, cause })),
)("a file is refused with: $cause", ({ text, change, cause }) => {
  expect(told(readScenario(changed(text, change)))).toContain(cause);
});

test.each(["maps/my map.webp", "modules/dominoes/assets/skirmish/field.svg", "worlds/a/Zo%C3%AB.PNG"])(
  "%s may be fetched",
  (path) => expect(isOwnPicture(path)).toBe(true),
);

test.each([
  "https://example.invalid/a.png",
  "//example.invalid/a.png",
  "\\\\example.invalid\\a.png",
  "/\t/example.invalid/a.png",
  " //example.invalid/a.png",
  "https:example.invalid/a.png",
  "data:image/svg+xml,a.svg",
  "../a.png",
  "maps/%2E%2e/a.png",
  "setup?a.png",
  "#a.png",
  "maps/a.html",
])("%j is never fetched", (path) => expect(isOwnPicture(path)).toBe(false));

test("no path that may be fetched leaves the server's own folder", () => {
  const piece = fc.constantFrom("/", "\\", ".", "..", "%2e", "%2F", ":", "@", " ", "\t", "\n", "http", "a");
  const base = "http://table.invalid/prefix/";
  const stays = (pieces) => {
    const path = `${pieces.join("")}a.png`;
    return !isOwnPicture(path) || new URL(path, `${base}game`).href.startsWith(base);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 6 }), stays), { seed: 13, numRuns: 3_000 });
});

/** Every place in a file, as its owner and its key. */
function placesIn(data) {
  if (typeof data !== "object" || data === null) return [];
  return Object.keys(data).flatMap((key) => [[data, key], ...placesIn(data[key])]);
}

/** Says which it was. What is read can be set up, and a refusal has its text with every gap filled. */
function readOrRefused(read) {
  if (isRefusal(read)) {
    expect(told(read)).not.toMatch(/: undefined$|“undefined”|at :/);
    return "refused";
  }
  terrainOf(read.map);
  if (read.game === "orders") expect(faultIn(ordersSetupOf(read))).toBeUndefined();
  else expect(skirmishSetupOf(read).figures.length).toBeGreaterThan(1);
  return "read";
}

const SOUND = [FORD, RIDGE, readFileSync("assets/scenarios/lesson.json", "utf8")];

test("a file with damaged values is read, or refused with a cause", () => {
  const odd = fc.constantFrom(undefined, null, 0, -1, 1.5, 1e308, "", " ", "__proto__", "constructor", [], {}, [[]]);
  const damage = fc.tuple(fc.nat(), fc.oneof(odd, fc.nat(300), fc.jsonValue({ maxDepth: 2 })));
  const outcomes = new Set();
  const check = (text, damages) => {
    const damaged = changed(text, (data) => {
      for (const [at, value] of damages) {
        const places = placesIn(data);
        const [owner, key] = places[at % places.length];
        owner[key] = structuredClone(value);
      }
    });
    outcomes.add(readOrRefused(readScenario(damaged)));
  };
  const damages = fc.array(damage, { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(fc.constantFrom(...SOUND), damages, check), { seed: 13, numRuns: 2_000 });
  expect(outcomes).toEqual(new Set(["read", "refused"]));
});

test("a file with damaged bytes is read, or refused with a cause", () => {
  const check = (text, at, cut, bytes) => {
    const sound = new TextEncoder().encode(text);
    const start = at % sound.length;
    readOrRefused(readScenarioFile(new Uint8Array([...sound.slice(0, start), ...bytes, ...sound.slice(start + cut)])));
  };
  const property = fc.property(fc.constantFrom(...SOUND), fc.nat(), fc.nat(40), fc.uint8Array({ maxLength: 3 }), check);
  fc.assert(property, { seed: 13, numRuns: 500 });
});
