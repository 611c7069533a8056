import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { isInside, isOpenTo } from "../src/rules/geometry/areas.ts";
import { distance, distanceToWall } from "../src/rules/geometry/walls.ts";
import { baseOfFigure, deployed } from "../src/rules/scenario/figures.ts";
import { terrainOf } from "../src/rules/scenario/terrain.ts";
import { BOOK, readBook } from "./book.ts";
import { figureFiles } from "./figure-art.ts";
import { paint } from "./maps/paint.ts";
import { SCENERY } from "./maps/scenery.ts";

const skirmishes = readBook().flatMap(({ name, scenario }) => (scenario.game === "skirmish" ? { name, scenario } : []));
const built = figureFiles();

it("has at least six skirmishes, of three periods", () => {
  expect(skirmishes.length).toBeGreaterThanOrEqual(6);
  expect(new Set(skirmishes.map(({ scenario }) => scenario.period)).size).toBeGreaterThanOrEqual(3);
});

describe.each(skirmishes)("$name", ({ name, scenario }) => {
  const { map, options, sides } = scenario;
  const figures = deployed(scenario).map((figure) => ({ ...figure, base: baseOfFigure(figure, map) }));

  it("ships every picture that it names", () => {
    const paths = [map.picture, ...scenario.figures.map(({ image }) => image)];
    const files = paths.map((path) => String(path).replace("modules/dominoes/", ""));
    expect(files.filter((file) => !(file in built) && !existsSync(file))).toEqual([]);
  });

  it("has the picture that `npm run maps` paints of its walls and areas", () => {
    const scenery = SCENERY[name];
    const painted = scenery && paint(map, scenery);
    expect(readFileSync(`${BOOK}/${name}.svg`, "utf8").replaceAll("\r", "") === painted).toBe(true);
  });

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
