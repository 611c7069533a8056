import type { Base } from "../../rules/geometry/base.ts";
import { isSamePlace } from "../../rules/geometry/map.ts";
import { edgeOf, extentOf, toward } from "./bearings.ts";
import { Shape, type Room } from "./room.ts";

/** In pixels of the screen. What finds no room within `FARTHEST` is left out, since nobody could tell whose it was. */
const NEAREST = 3;
const STEP = 8;
const CLOSE = 24;
const FARTHEST = 200;
const TURN = 15;
/** A tile that has had to leave its line lies parallel to it, up to so many degrees round its owner. */
const PARALLEL_WITHIN = 75;

export interface Size {
  width: number;
  height: number;
}

/** A place to try: so many degrees from the direction wished for, and so much farther out than the nearest. */
interface Offset {
  turn: number;
  distance: number;
}

function offsetsBy(cost: (offset: Offset) => number): Offset[] {
  const offsets = [];
  for (let distance = 0; distance <= FARTHEST; distance += STEP) {
    for (let turn = 180; turn > -180; turn -= TURN) offsets.push({ turn, distance });
  }
  return offsets.sort((one, other) => cost(one) - cost(other));
}

function crookedness(turn: number): number {
  if (turn % 90 === 0) return 0;
  return turn % 45 === 0 ? 6 : 14;
}

const SEARCHES = {
  /** An aimed tile would sooner slide along its line than leave it. */
  along: offsetsBy(({ turn, distance }) => (turn === 0 ? distance : 130 + Math.abs(turn) / 5 + distance * 2)),
  /** Anything else stays close, and looks tidiest at a right angle. */
  around: offsetsBy(({ turn, distance }) => distance + crookedness(turn) + Math.abs(turn) / 100),
};

/** Where a tile or a label would like to lie. */
export interface Wish extends Size {
  beside: Base;
  direction: number;
  /** Its long side points at what it lies beside, or is turned to it, or is level with the screen. */
  lie: "pointing" | "sideways" | "level";
  /** How far it may slide along its line of fire, if it has one to lie on. */
  slide?: number;
  /** How far out it may lie. */
  limit?: number;
}

const TERMS = ["direction", "lie", "slide", "limit", "width", "height"] as const;

export function isSameWish(one: Wish, other: Wish): boolean {
  return TERMS.every((term) => one[term] === other[term]) && isSamePlace(one.beside, other.beside);
}

export interface Placed {
  box: Base;
  /** It lies too far off to be seen as its owner's, without a thread to it. */
  stray: boolean;
}

function boxAt({ beside, direction: wished, lie, slide, width, height }: Wish, { turn, distance }: Offset): Base {
  const direction = wished + turn;
  const parallel = slide !== undefined && Math.abs(turn) <= PARALLEL_WITHIN;
  const rotation = { pointing: (parallel ? wished : direction) - 90, sideways: direction, level: 0 }[lie];
  const box = { x: 0, y: 0, width, height, rotation, round: lie === "level" };
  const out = edgeOf(beside, direction) + NEAREST + distance + extentOf(box, direction);
  const { x, y } = toward(beside, direction, out);
  return { x, y, width, height, rotation, round: box.round };
}

/** What a new thing must keep clear of. */
export interface Obstacles {
  figures: Room;
  /** Tiles and labels. */
  things: Room;
  /** One tile could hide all of such a line, which it may only if there is no other place close by. */
  shortLines: Room;
}

export function findPlace(wish: Wish, { figures, things, shortLines }: Obstacles): Placed | undefined {
  const { limit = FARTHEST } = wish;
  let slide = wish.slide ?? -1;
  for (const offset of SEARCHES[wish.slide === undefined ? "around" : "along"]) {
    const onLine = wish.slide !== undefined && offset.turn === 0;
    if (offset.distance > (onLine ? slide : limit)) continue;
    const box = boxAt(wish, offset);
    const shape = new Shape(box);
    if (!figures.isFree(shape)) {
      // A tile that slid past another figure would seem to be that one's.
      if (onLine) slide = -1;
      continue;
    }
    const sparesLines = offset.distance > CLOSE || shortLines.isFree(shape);
    if (sparesLines && things.isFree(shape)) return { box, stray: !onLine && offset.distance > 0 };
  }
  return undefined;
}
