import { areasOf } from "../../../foundry/encounter/areas.ts";
import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { createArea, markRegion, releaseRegion } from "../../../foundry/encounter/regions.ts";
import { notMade } from "../../../foundry/text.ts";
import { expectSame } from "../../../foundry/trial/expect.ts";
import { stageScene } from "../../../foundry/trial/scratch.ts";
import { areaAt } from "../../../rules/geometry/areas.ts";

/** A wood with a clearing, and a copse in the clearing. */
const SHAPES = [
  { type: "rectangle", x: 500, y: 200, width: 800, height: 400 },
  { type: "ellipse", x: 900, y: 400, radiusX: 200, radiusY: 100, hole: true },
  { type: "rectangle", x: 820, y: 320, width: 60, height: 60 },
] as const;

/** The centers of the spaces, none of which lies on an edge. */
const PLACES = Array.from({ length: 200 }, (_, space) => ({
  x: (space % 20) * 100 + 50,
  y: Math.floor(space / 20) * 100 + 50,
  elevation: 0,
}));

/** The rules test places themselves, so they must agree with Foundry: as an area is made, and once it is turned. */
export async function regions(): Promise<void> {
  const scene = await stageScene();
  const region = await createArea(scene, { kind: "cover", shapes: [...SHAPES] });
  if (!region) throw notMade("Region");
  const disputed = (): typeof PLACES =>
    PLACES.filter((place) => region.testPoint(place) !== !!areaAt(place, "cover", areasOf(scene)));
  const inside = PLACES.filter((place) => region.testPoint(place)).length;
  expectSame({ inside, disputed: disputed() }, { inside: 25, disputed: [] });
  await region.update({ shapes: [{ ...SHAPES[0], rotation: 90 }, SHAPES[1]] });
  expectSame(disputed(), []);
}

const TRIANGLE: [number, number][] = [
  [500, 200],
  [900, 200],
  [500, 600],
];

/** A scene's areas are kept until a hook tells of a change, so each look here depends on the hook before it. */
export async function regionChanges(): Promise<void> {
  const scene = await stageScene();
  const top = 10 * pixelsPerUnit(scene);
  const look = (): unknown[] => areasOf(scene).map((area) => [area.kind, area.sides, area.bottom, area.top]);
  const before = look();
  const region = await createArea(scene, {
    kind: "exit",
    sides: ["left", "right"],
    top,
    shapes: [{ type: "polygon", points: TRIANGLE }],
  });
  if (!region) throw notMade("Region");
  const made = look();
  const shapes = areasOf(scene)[0]?.shapes;
  await markRegion(region, { kind: "entry", sides: ["right"] });
  const changed = look();
  await releaseRegion(region);
  const released = look();
  await markRegion(region, { kind: "hold" });
  const adopted = look();
  await region.delete();
  expectSame(
    { before, made, shapes, changed, released, adopted, deleted: look() },
    {
      before: [],
      made: [["exit", ["left", "right"], null, top]],
      shapes: [{ type: "polygon", points: TRIANGLE }],
      changed: [["entry", ["right"], null, top]],
      released: [],
      adopted: [["hold", null, null, top]],
      deleted: [],
    },
  );
}
