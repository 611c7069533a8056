// What any wargame looks like when it is watched again. Places are in the scene's pixels, and words are the reader's.
import type { GameName } from "../game.ts";
import type { Area } from "../geometry/areas.ts";
import type { Point } from "../geometry/base.ts";
import type { GameMap, Place } from "../geometry/map.ts";
import type { Tile } from "../tiles/tile.ts";

type SayData = Record<string, string | number>;

/** Gives the sentence for a language key. */
interface Say {
  (key: string, data?: SayData): string;
  plural(key: string, count: number, data?: SayData): string;
  list(items: string[], style?: "commas" | "and"): string;
}

export interface Audience {
  /** Only a GM sees hidden figures. Nobody sees what the game has yet to reveal. */
  gm: boolean;
  say: Say;
}

/** `seat` counts from 0, and picks the shape that tells a side from the others without its color. */
export interface Livery {
  color: string;
  seat: number;
}

export interface DrawnPiece {
  livery: Livery;
  /** Only one base of a unit bears its name. */
  name?: string;
  /** What has just befallen it, in a word. */
  note?: string;
  place: Place;
  /** Whether its rotation tells where it faces. */
  faces: boolean;
  state: "standing" | "pinned" | "engaged" | "out";
  /** The picture is about it. */
  lit: boolean;
  /** The points that its center passed on the way to `place`, from where it stood. */
  trail?: Point[];
  /** Tiles that lie face up beside it, and point at nobody. */
  tiles?: Tile[];
}

export interface DrawnAim {
  livery: Livery;
  from: Place;
  to: Place;
  /** Once it has been turned. Its second end points at the target. */
  tile?: Tile;
  lit: boolean;
}

export interface DrawnArea {
  area: Area;
  label?: string;
  /** Of the side that holds it. */
  color?: string;
}

export interface Picture {
  map?: GameMap;
  /** They are drawn over the map's cover and rough ground. */
  objectives?: DrawnArea[];
  pieces: DrawnPiece[];
  aims: DrawnAim[];
}

export interface Tally extends Livery {
  name: string;
  lost: number;
  total: number;
  /** Only in a game that is played for points. */
  score?: number;
}

/** One step of the game as it is watched. */
export interface Shot {
  /** What has just happened. */
  lines: string[];
  /** The tiles that were turned, with whose they are. */
  tiles: { tile: Tile; owner: string }[];
  tallies(): Tally[];
  picture(): Picture;
}

/** A turn of Skirmish or a bound of Orders. Number 0 is the deployment. */
export interface Turn {
  number: number;
  title: string;
  /** Indexes into the film's shots. */
  first: number;
  last: number;
  /** How it ended, with all its moves, aims and results. */
  picture(): Picture;
}

export interface Film {
  game: GameName;
  /** False for a record that has no places, which can only be told. */
  drawn: boolean;
  shots: Shot[];
  turns: Turn[];
}

/** What a game makes of one of its turns. */
export interface Reel extends Pick<Turn, "title" | "picture"> {
  shots: Shot[];
}
