import type { Area, AreaKind, Shape } from "../../rules/geometry/areas.ts";
import { writeFlags } from "../flags.ts";
import { t } from "../text.ts";
import type { Role } from "./areas.ts";
import { pixelsPerUnit } from "./map.ts";

type Region = RegionDocument.Implementation;
type NewArea = Omit<Area, "id">;

/** Foundry shows these on its Regions layer. */
const COLORS: Record<AreaKind, string> = {
  cover: "#3f8f4a",
  rough: "#a9783a",
  hold: "#e0b030",
  exit: "#3f8fd0",
  entry: "#9060c8",
  deploy: "#c8c8c8",
};

/** Foundry refuses a shape of no size. */
function hasSize(shape: Shape): boolean {
  if (shape.type === "polygon") return true;
  return (shape.type === "rectangle" ? shape.width * shape.height : shape.radiusX * shape.radiusY) > 0;
}

/** What makes a Region of an area. Its heights need the `scale` of the scene, in pixels to a unit. */
export function regionData(area: NewArea, scale = 1): RegionDocument.CreateData {
  const { kind, sides = [], bottom, top } = area;
  const inUnits = (pixels: number | undefined): number | null => (pixels === undefined ? null : pixels / scale);
  return {
    name: area.name?.trim() || t(`DOMINOES.terrain.kind.${kind}`),
    color: COLORS[kind],
    shapes: area.shapes
      .filter(hasSize)
      .map((shape) => (shape.type === "polygon" ? { ...shape, points: shape.points.flat() } : shape)),
    elevation: { bottom: inUnits(bottom), top: inUnits(top) },
    flags: { dominoes: { area: { kind, sides } } },
  };
}

export async function createArea(scene: Scene.Implementation, area: NewArea): Promise<Region | undefined> {
  return CONFIG.Region.documentClass.create(regionData(area, pixelsPerUnit(scene)), { parent: scene });
}

/** Makes a Region an area, or changes what kind it is. The rest of the Region stays as it was. */
export async function markRegion(region: Region, { kind, sides = [] }: Role): Promise<void> {
  await writeFlags(region, { area: { kind, sides } });
}

/** Leaves an ordinary Region. */
export async function releaseRegion(region: Region): Promise<void> {
  await writeFlags(region, {}, ["area"]);
}
