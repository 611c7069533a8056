import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { isInside, isOpenTo } from "../src/rules/geometry/areas.ts";
import { distanceToWall } from "../src/rules/geometry/walls.ts";
import { distance } from "../src/rules/geometry/base.ts";
import { USUAL_ORDER_LIMIT } from "../src/rules/orders/order.ts";
import { baseOfFigure, deployed, headcount, pixelsOf } from "../src/rules/scenario/figures.ts";
import { picturesIn } from "../src/rules/scenario/pictures.ts";
import { terrainOf } from "../src/rules/scenario/terrain.ts";
import { BOOK, readBook } from "./book.ts";
import { figureFiles } from "./figure-art.ts";
import { paint } from "./maps/paint.ts";
import { SCENERY } from "./maps/scenery.ts";

const book = readBook();
const battles = book.flatMap(({ name, scenario }) => (scenario.game === "orders" ? { name, scenario } : []));
const skirmishes = book.flatMap(({ name, scenario }) => (scenario.game === "skirmish" ? { name, scenario } : []));
const built = figureFiles();

it("has at least six skirmishes, of three periods", () => {
  expect(skirmishes.length).toBeGreaterThanOrEqual(6);
  expect(new Set(skirmishes.map(({ scenario }) => scenario.period)).size).toBeGreaterThanOrEqual(3);
});

it("has at least three battles, one of them horse and musket", () => {
  expect(battles.length).toBeGreaterThanOrEqual(3);
  expect(battles.map(({ scenario }) => scenario.period)).toContain("Horse and musket");
});

it("keeps the pictures that earlier example battles put on their tokens", () => {
  const world = readFileSync("tests/fixtures/world-format-2.json", "utf8");
  const files = [...world.matchAll(/assets\/orders\/\w+\.svg/g)].map(([file]) => file);
  expect(new Set(files.map((file) => existsSync(file)))).toEqual(new Set([true]));
});

describe.each(book)("$name", ({ name, scenario }) => {
  it("ships every picture that it names", () => {
    const paths = picturesIn(scenario);
    const files = paths.map((path) => path.replace("modules/dominoes/", ""));
    expect(files.filter((file) => !(file in built) && !existsSync(file))).toEqual([]);
  });

  it("has the picture that `npm run maps` paints of its walls and areas", () => {
    const scenery = SCENERY[name];
    const painted = scenery && paint(scenario.map, scenery);
    expect(readFileSync(`${BOOK}/${name}.svg`, "utf8").replaceAll("\r", "") === painted).toBe(true);
  });
});

describe.each(battles)("$name", ({ scenario }) => {
  const { map, options, sides, figures } = scenario;

  it("is fought to a result by twelve or more bases a side", () => {
    expect(options).toMatchObject({ fights: true, orderLimit: USUAL_ORDER_LIMIT });
    for (const { id } of sides) {
      expect(headcount(figures.filter(({ side }) => side === id))).toBeGreaterThanOrEqual(12);
    }
  });

  it("gives each command one general, and each unit a type and an order within the limit", () => {
    const commands = figures.map(({ side, command }) => `${side}/${command}`);
    expect(commands.filter((_, index) => figures[index].general)).toEqual([...new Set(commands)]);
    for (const { type, orders } of figures) {
      expect(type).toBeDefined();
      expect(orders.actions.length).toBeLessThanOrEqual(USUAL_ORDER_LIMIT);
    }
  });

  it("starts every base on the map, clear of the others", () => {
    const bases = deployed(scenario).map((figure) => ({ ...figure, ...pixelsOf(figure, map.grid) }));
    const misplaced = bases.filter((base) => {
      const { x, y, width, height } = base;
      if (x < width / 2 || x > map.width - width / 2 || y < height / 2 || y > map.height - height / 2) return true;
      return bases.some((other) => other !== base && Math.abs(other.x - x) < width && Math.abs(other.y - y) < height);
    });
    expect(misplaced.map(({ name }) => name)).toEqual([]);
  });
});

describe.each(skirmishes)("$name", ({ scenario }) => {
  const { map, options, sides } = scenario;
  const figures = deployed(scenario).map((figure) => ({ ...figure, base: baseOfFigure(figure, map) }));

  it("starts no figure in a wall or on another", () => {
    const { walls } = terrainOf(map);
    const misplaced = figures.filter(({ base }) => {
      const others = figures.map((other) => other.base).filter((other) => other !== base);
      if (others.some((other) => distance(base, other) < (base.width + other.width) / 2)) return true;
      return walls.some((wall) => distanceToWall(base, wall) < base.width / 2);
    });
    expect(misplaced.map((figure) => figure.name)).toEqual([]);
  });

  it("keeps each reserve in its side's entry area", () => {
    const entries = map.areas.filter(({ kind }) => kind === "entry");
    const strays = figures.filter(({ entry, base }) => {
      return entry.arrives && !entries.some((area) => isOpenTo(area, entry.side) && isInside(base, area));
    });
    expect(strays.map((figure) => figure.name)).toEqual([]);
  });

  it("has objectives on its map, and tells each side when the game ends", () => {
    const objectives = options.objectives?.map(({ id, kind }) => ({ id, kind }));
    const areas = map.areas.filter(({ kind }) => kind === "hold" || kind === "exit");
    expect(objectives).toEqual(areas.map(({ id, kind }) => ({ id, kind })));
    for (const { briefing } of sides) {
      expect(briefing).toContain(`after turn ${options.turnLimit} wins`);
    }
  });
});
