import { extentOf, isInside, type Area } from "../geometry/areas.ts";
import { within, type Point } from "../geometry/base.ts";
import type { GameMap, Place } from "../geometry/map.ts";
import { wallsNear, type Wall } from "../geometry/walls.ts";
import { isInZone } from "./zones.ts";

/** A huge area is searched in longer strides. */
const MOST_SPOTS_ACROSS = 60;

/** The centers of the spaces along one axis of an area, for a base of this `size`. */
function lanes(from: number, length: number, size: number, space: number): number[] {
  const stride = space * Math.ceil(length / space / MOST_SPOTS_ACROSS || 1);
  const first = Math.ceil((from - size / 2) / space) * space + size / 2;
  const count = Math.max(0, Math.floor((from + length - first) / stride) + 1);
  return count ? Array.from({ length: count }, (_, index) => first + index * stride) : [from + length / 2];
}

/** The spots of a zone, from its middle outward. */
function spotsIn(zone: Area, base: Place, grid: GameMap["grid"] | undefined): Point[] {
  const { x, y, width, height } = extentOf(zone);
  const space = Math.max(1, grid?.type === "square" ? grid.size : Math.max(base.width, base.height));
  const offCenter = (spot: Point): number => Math.hypot(spot.x - x - width / 2, spot.y - y - height / 2);
  const rows = lanes(y, height, base.height, space);
  return lanes(x, width, base.width, space)
    .flatMap((across) => rows.map((down) => ({ x: Math.round(across), y: Math.round(down) })))
    .filter((spot) => isInside({ ...base, ...spot }, zone))
    .sort((one, other) => offCenter(one) - offCenter(other));
}

/** The share of a base that must be clear, so that it may touch its neighbors. */
const SNUG = 0.9;

function overlaps(one: Place, other: Place): boolean {
  const plain = { rotation: 0, round: false };
  const shrunk = { ...plain, ...one, width: one.width * SNUG, height: one.height * SNUG };
  return within(shrunk, { ...plain, ...other }, 0);
}

/** A spot with a wall across it is the last resort. A wall along a base's edge is not across it. */
function clearFirst(spots: Point[], base: Place, walls: readonly Wall[]): Point[] {
  const radius = (Math.min(base.width, base.height) * SNUG) / 2;
  const crossed = new Set(spots.filter((spot) => wallsNear(spot, radius, walls).length));
  return [...spots.filter((spot) => !crossed.has(spot)), ...crossed];
}

/** Finds places for reserves, one after another, until their owners say otherwise. */
export class Entrance {
  /** The spots not yet tried, by zone and size of base. */
  readonly #spots = new Map<string, Point[]>();

  constructor(
    private readonly taken: Place[],
    private readonly grid?: GameMap["grid"],
  ) {}

  #isFree(place: Place): boolean {
    return !this.taken.some((other) => overlaps(place, other));
  }

  #freeSpot(zone: Area, base: Place, walls: readonly Wall[]): Place | undefined {
    const key = `${zone.id} ${base.width} ${base.height}`;
    const spots = this.#spots.get(key) ?? clearFirst(spotsIn(zone, base, this.grid), base, walls);
    const index = spots.findIndex((spot) => this.#isFree({ ...base, ...spot }));
    this.#spots.set(key, index < 0 ? [] : spots.slice(index + 1));
    return index < 0 ? undefined : { ...base, ...spots[index] };
  }

  /** Where it stands, if that will do, or else a free spot. In a full zone it stands on another. */
  #placeFor(base: Place, zones: readonly Area[], walls: readonly Wall[]): Place {
    const inside = isInZone(base, zones);
    if (inside && this.#isFree(base)) return base;
    for (const zone of zones) {
      const spot = this.#freeSpot(zone, base, walls);
      if (spot) return spot;
    }
    return inside ? base : { ...base, ...zones.flatMap((zone) => spotsIn(zone, base, this.grid))[0] };
  }

  admit(base: Place, zones: readonly Area[], walls: readonly Wall[]): Place {
    const place = this.#placeFor(base, zones, walls);
    this.taken.push(place);
    return place;
  }
}
