// Where figures are deployed and where reserves enter.
import { extentOf, isInside, isOpenTo, type Area } from "../geometry/areas.ts";
import { gap, type Point } from "../geometry/base.ts";
import type { GameMap, Place } from "../geometry/map.ts";

/** A huge area is searched in longer strides. */
const MOST_SPOTS_ACROSS = 60;
/** Each figure looks at no more spots than this for a free one. */
const MOST_TRIES = 400;

/** The areas in which a figure may be placed: a reserve's are entry areas, and any other's are deploy areas. */
export function zonesOf(figure: { side: string; arrives?: number | null }, areas: readonly Area[]): Area[] {
  const kind = figure.arrives ? "entry" : "deploy";
  return areas.filter((area) => area.kind === kind && isOpenTo(area, figure.side));
}

export function isInZone(place: Place, zones: readonly Area[]): boolean {
  return zones.some((zone) => isInside(place, zone));
}

/** The centers of the spaces along one axis of an area, for a base of this `size`. */
function lanes(from: number, length: number, size: number, space: number): number[] {
  const stride = space * Math.ceil(length / space / MOST_SPOTS_ACROSS || 1);
  const first = Math.ceil((from - size / 2) / space) * space + size / 2;
  const count = Math.max(0, Math.floor((from + length - first) / stride) + 1);
  return count ? Array.from({ length: count }, (_, index) => first + index * stride) : [from + length / 2];
}

/** The spots of a zone, from its middle outward. */
function spotsIn(zone: Area, base: Place, grid: GameMap["grid"] | undefined): Place[] {
  const { x, y, width, height } = extentOf(zone);
  const space = Math.max(1, grid?.type === "square" ? grid.size : Math.max(base.width, base.height));
  const offCenter = (spot: Point): number => Math.hypot(spot.x - x - width / 2, spot.y - y - height / 2);
  const rows = lanes(y, height, base.height, space);
  return lanes(x, width, base.width, space)
    .flatMap((across) => rows.map((down) => ({ ...base, x: Math.round(across), y: Math.round(down) })))
    .filter((spot) => isInside(spot, zone))
    .sort((one, other) => offCenter(one) - offCenter(other));
}

function overlaps(one: Place, other: Place): boolean {
  const plain = { rotation: 0, round: false };
  // Neighbors touch, and do not overlap.
  const shrunk = { ...plain, ...one, width: one.width * 0.9, height: one.height * 0.9 };
  return gap(shrunk, { ...plain, ...other }) === 0;
}

/** Where a reserve stands until its owner says otherwise: where it is, if that will do, or else on a free spot. */
export function entryPlace(base: Place, zones: readonly Area[], taken: readonly Place[], map?: GameMap): Place {
  const isFree = (spot: Place): boolean => !taken.some((other) => overlaps(spot, other));
  if (isInZone(base, zones) && isFree(base)) return base;
  const spots = zones.flatMap((zone) => spotsIn(zone, base, map?.grid).slice(0, MOST_TRIES));
  return spots.find(isFree) ?? spots[0] ?? base;
}
