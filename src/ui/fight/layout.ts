import type { Base } from "../../rules/geometry/base.ts";
import { clamp } from "../../rules/numbers.ts";
import { bearing, EAST, NORTH, SOUTH, spanBetween, strip, toward, type Span } from "./bearings.ts";
import { findPlace, isSameWish, type Obstacles, type Placed, type Size, type Wish } from "./placing.ts";
import { Room, Shape } from "./room.ts";

/** All lengths here are pixels of the screen. */
export const HEAD = 13;
const SMALLEST_TILE = 18;
const LARGEST_TILE = 40;
const MELEE_SHARE = 0.88;
const HEAD_SETBACKS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96];

/** A figure that this screen shows. One that it does not show is left out, so that nothing makes way for it. */
export interface Fighter {
  id: string;
  base: Base;
  aims: { target: string; melee: boolean; note?: Size }[];
  /** How many tiles it has that point at nobody. */
  sideways: number;
  /** The brief form is for a melee, or a crowd. A minor label has only the room that others leave. */
  label?: { full: Size; brief?: Size; minor?: boolean };
}

/** An aim whose both ends are shown. */
export interface Shot {
  from: string;
  to: string;
  melee: boolean;
  /** The target fires back, and the two share one line. */
  mutual: boolean;
  /** How far short of the target its arrowhead lies, to be clear of tiles. */
  setback: number;
}

interface Granted extends Placed {
  /** The wish that it answers. While that stays the same, so does the place. */
  wish: Wish;
}

/** By `keyOf`. A figure's aims take its first slots, and its sideways tiles the rest. */
export interface Layout {
  tiles: Map<string, Granted>;
  /** Under `keyOf(id, "full")` or `keyOf(id, "brief")`, and the note of an aim under its tile's key. */
  labels: Map<string, Granted>;
  shots: Map<string, Shot>;
}

export function keyOf(figure: string, part: number | string): string {
  return `${figure} ${part}`;
}

/** A tile grows with the grid, between a size that can be read and one that does not take over the screen. */
export function tileWidthFor(gridSpace: number): number {
  return clamp(gridSpace * 0.4, SMALLEST_TILE, LARGEST_TILE);
}

/** One thing to place, with its wishes by key. The first that can be granted is. */
type Request = [key: string, wish: Wish][];

/** Those that were placed before keep their places if they can, so that nothing jumps when another is added. */
function grant(
  requests: Request[],
  before: Map<string, Granted> | undefined,
  obstacles: Obstacles,
): Map<string, Granted> {
  const { figures, things } = obstacles;
  const granted = new Map<string, Granted>();
  const settle = (key: string, place: Granted | undefined): boolean => {
    if (!place) return false;
    things.take(new Shape(place.box));
    granted.set(key, place);
    return true;
  };
  const keep = ([key, wish]: Request[number]): boolean => {
    const old = before?.get(key);
    if (!old || !isSameWish(old.wish, wish)) return false;
    const shape = new Shape(old.box);
    return figures.isFree(shape) && things.isFree(shape) && settle(key, old);
  };
  const find = ([key, wish]: Request[number], limit = wish.limit): boolean => {
    const place = findPlace({ ...wish, limit }, obstacles);
    return settle(key, place && { ...place, wish });
  };
  const fresh = requests.filter((request) => !request.some(keep));
  // All try close by before any goes farther, where it would take another's own place.
  const crowded = fresh.filter((request) => !request.some((choice) => find(choice, 0)));
  for (const request of crowded) request.some((choice) => find(choice));
  return granted;
}

/** Who aims at whom, among the figures that are shown. */
class Fight {
  readonly shots = new Map<string, Shot>();
  readonly spans = new Map<string, Span>();
  readonly inMelee = new Set<string>();
  readonly #firstAttacker = new Map<string, Base>();

  constructor(
    fighters: Fighter[],
    private readonly tileWidth: number,
  ) {
    const byId = new Map(fighters.map((fighter) => [fighter.id, fighter]));
    for (const { id, base, aims } of fighters) {
      for (const [slot, { target, melee }] of aims.entries()) {
        const other = byId.get(target);
        if (!other) continue;
        const mutual = other.aims.some((aim) => aim.target === id);
        this.shots.set(keyOf(id, slot), { from: id, to: target, melee, mutual, setback: 0 });
        this.spans.set(keyOf(id, slot), spanBetween(base, other.base));
        if (melee) this.inMelee.add(id).add(target);
        if (!this.#firstAttacker.has(target)) this.#firstAttacker.set(target, base);
      }
    }
  }

  /** How far a tile can slide along a line and leave the other half to a reply. Negative if it does not fit at all. */
  slideOn({ length }: Span): number {
    return length / 2 - this.tileWidth * 2 - HEAD / 2;
  }

  tilesOf(fighter: Fighter): Request[] {
    const { id, aims, sideways } = fighter;
    const aimed = aims.map((_, slot) => this.#aimedTile(fighter, slot));
    const resting = Array.from({ length: sideways }, () => this.#sidewaysTile(fighter));
    return [...aimed, ...resting].map((wish, slot) => [[keyOf(id, slot), wish]]);
  }

  #aimedTile({ id, base, aims }: Fighter, slot: number): Wish {
    const span = this.spans.get(keyOf(id, slot));
    const melee = !!span && !!aims[slot]?.melee;
    const wish: Wish = { ...this.#tileSize(melee), beside: base, lie: "pointing", direction: span?.direction ?? SOUTH };
    if (!span) return wish;
    // There is no room between two bases that touch, so the tiles of a melee stand round its outside.
    if (melee) return { ...wish, direction: span.direction + 180 };
    return { ...wish, slide: this.slideOn(span) };
  }

  /** Armor lies behind a figure that fires. One that does not turns its tiles to its attacker. */
  #sidewaysTile({ id, base, aims }: Fighter): Wish {
    const attacker = this.#firstAttacker.get(id);
    const front = attacker ? bearing(base, attacker) : EAST;
    const back = (this.spans.get(keyOf(id, 0))?.direction ?? SOUTH) + 180;
    const size = this.#tileSize(this.inMelee.has(id));
    return { ...size, beside: base, lie: "sideways", direction: aims.length ? back : front };
  }

  #tileSize(melee: boolean): Size {
    const width = this.tileWidth * (melee ? MELEE_SHARE : 1);
    return { width, height: width * 2 };
  }
}

function labelRequest({ id, base, label }: Fighter, inMelee: boolean, tiles: Layout["tiles"]): Request {
  if (!label) return [];
  const tile = tiles.get(keyOf(id, 0))?.box;
  const above = { beside: base, direction: NORTH, lie: "level" } as const;
  // In a melee the tile has the figure's only free side, so the label goes on beyond it.
  const place = inMelee && tile ? { ...above, beside: tile, direction: bearing(base, tile) } : above;
  const request: Request = [];
  const tooWide = inMelee && tile && label.full.width > base.width;
  if (!tooWide) request.push([keyOf(id, "full"), { ...label.full, ...place, limit: 0 }]);
  if (label.brief && !label.minor) request.push([keyOf(id, "brief"), { ...label.brief, ...place }]);
  return request;
}

function noteRequests({ id, aims }: Fighter, tiles: Layout["tiles"]): Request[] {
  return aims.map(({ note }, slot) => {
    const tile = tiles.get(keyOf(id, slot))?.box;
    if (!note || !tile) return [];
    return [[keyOf(id, slot), { ...note, beside: tile, direction: tile.rotation, lie: "level" }]];
  });
}

function setbackOn({ start, direction, length }: Span, { figures, things }: Obstacles): number {
  const isClear = (setback: number): boolean => {
    const middle = toward(start, direction, length - setback - HEAD);
    const head = new Shape({ ...middle, width: HEAD, height: HEAD, rotation: 0, round: true });
    return setback < length / 2 && figures.isFree(head) && things.isFree(head);
  };
  return HEAD_SETBACKS.find(isClear) ?? 0;
}

/** Finds every tile and label a place where it covers no figure, no sign and none of the others. */
export function layOut(fighters: Fighter[], tileWidth: number, before?: Layout, signs: Base[] = []): Layout {
  const fight = new Fight(fighters, tileWidth);
  const obstacles = { figures: new Room(), things: new Room(), shortLines: new Room() };
  for (const { base } of fighters) obstacles.figures.take(new Shape(base));
  for (const sign of signs) obstacles.things.take(new Shape(sign));
  for (const span of fight.spans.values()) {
    if (fight.slideOn(span) < 0) obstacles.shortLines.take(new Shape(strip(span, HEAD / 2)));
  }

  const tileRequests = fighters.flatMap((fighter) => fight.tilesOf(fighter));
  const tiles = grant(tileRequests, before?.tiles, obstacles);
  const labelOf = (fighter: Fighter): Request => labelRequest(fighter, fight.inMelee.has(fighter.id), tiles);
  const major = fighters.filter(({ label }) => !label?.minor).map(labelOf);
  const notes = fighters.flatMap((fighter) => noteRequests(fighter, tiles));
  const minor = fighters.filter(({ label }) => label?.minor).map(labelOf);
  const labels = new Map([major, notes, minor].flatMap((rank) => [...grant(rank, before?.labels, obstacles)]));
  for (const [key, shot] of fight.shots) {
    const span = fight.spans.get(key);
    if (span && !shot.mutual && !shot.melee) shot.setback = setbackOn(span, obstacles);
  }
  return { tiles, labels, shots: fight.shots };
}
