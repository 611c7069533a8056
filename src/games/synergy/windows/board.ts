import { t } from "../../../foundry/text.ts";
import { BAGS } from "../../../rules/synergy/bags.ts";
import { scoredLinks, type ScoredLink } from "../../../rules/synergy/bonus.ts";
import { freeEnds, type Link } from "../../../rules/synergy/chain.ts";
import { previewSpot } from "../../../rules/synergy/layout.ts";
import { ahead, boundsOf, boxOf, gap, squareAt, type Box } from "../../../rules/synergy/spots.ts";
import type { Bone, Options, Spot } from "../../../rules/synergy/state.ts";
import type { View } from "../../../rules/synergy/view.ts";
import { ends, highEnd, isSpinner, pipTotal, turned, type Tile } from "../../../rules/tiles/tile.ts";
import { seatOf, type RunningEvening } from "../documents/evening.ts";
import type { Choices, Tool } from "./choices.ts";

interface Point {
  x: number;
  y: number;
}

interface Lying extends Point {
  face: Tile;
  upright: boolean;
}

/** The mark of a user on their tiles and their hand. */
export interface Tag {
  name: string;
  initials: string;
  color?: string;
}

/** A dot where two tiles meet, or with a `length` a thread between two that had no room to. */
interface Joint extends Point {
  length?: number;
  angle?: number;
}

interface BoneContext extends Bone, Lying, Tag {
  /** The pips of its free ends, as a list. */
  free: string;
  /** Whether each half is free, as it lies. */
  freeHalves: boolean[];
  joint?: Joint;
  selected: boolean;
}

export interface LitEnd extends ScoredLink, Point {
  host: Tile;
  ghost?: Lying;
  total: string;
}

export interface BoardContext {
  bones: BoneContext[];
  gm: boolean;
  options: Options;
  blocked: boolean;
  tool: Tool;
  bounds: Box;
  manyPips: boolean;
  /** The tile in hand, its total when played loose, and the ends that would take it. */
  tile?: Tile;
  total?: string;
  lit?: LitEnd[];
}

const MIDDLE: Spot = [0, 0, 0];
/** The most pips that can be taken in at a glance on a small tile. */
const FEW_PIPS = 6;
const NO_TAG: Tag = { name: "", initials: "" };

/** Tiles are never rotated, so that numerals stay upright: one that points left or up is written the other way round. */
function lying(tile: Tile, [x, y, turn]: Spot): Lying {
  return { x, y, face: turn > 1 ? turned(tile) : tile, upright: turn % 2 === 1 };
}

/** Whether this bag's tiles need numerals when they are drawn small. */
export function hasManyPips({ bag }: Options): boolean {
  return BAGS[bag].tiles.some((tile) => highEnd(tile) > FEW_PIPS);
}

export function tagOf(evening: RunningEvening, user: string): Tag {
  const { name } = seatOf(evening, user);
  const words = name.split(/\s+/).slice(0, 2);
  return { name, initials: words.map(([first = ""]) => first).join(""), color: game.users.get(user)?.color.css };
}

/** A wild spinner takes either end: the one that its player has turned to the front. */
export function offeredLinks(view: View, tile: Tile): ScoredLink[] {
  const { chain } = view;
  const isWild = ({ on, end }: Link): boolean => chain.some((host) => host.id === on && !ends(host.tile).includes(end));
  return scoredLinks(view, tile).filter((link) => !isWild(link) || link.end === ends(tile)[0]);
}

/** The middle of a tile's end of `pips`, or of the whole of a spinner. */
function endOf(tile: Tile, spot: Spot, pips: number): Spot {
  if (isSpinner(tile)) return spot;
  return ahead(spot, spot[2], ends(tile)[0] === pips ? -1 : 1);
}

/** A light goes where the tile would join. Where there is no room, or another light is, it goes on the host's own end. */
export function litEnds(evening: RunningEvening, choices: Choices, tile: Tile): LitEnd[] {
  const { chain, spots } = evening.view;
  const total = choices.totals(evening);
  const newestFirst = offeredLinks(evening.view, tile).reverse();
  const lit: LitEnd[] = [];
  const isFree = (place: Spot): boolean => lit.every(({ x, y }) => gap(squareAt(place), squareAt([x, y, 0])) >= 0);
  for (const link of newestFirst.sort((one, other) => other.synergy - one.synergy)) {
    const { on, end, synergy } = link;
    const at = chain.findIndex(({ id }) => id === on);
    const host = chain[at]?.tile ?? tile;
    const spot = previewSpot({ id: "newcomer", tile, host: on, end, user: null }, chain, spots);
    const joining = spot && endOf(tile, spot, end);
    const [x, y] = joining && isFree(joining) ? joining : endOf(host, spots[at] ?? MIDDLE, end);
    lit.push({ ...link, x, y, host, ghost: spot && lying(tile, spot), total: total(pipTotal(tile) + synergy) });
  }
  return lit;
}

function joint(spot: Spot, other: Spot): Joint {
  const [one, two] = [boxOf(spot), boxOf(other)];
  if (gap(one, two) > 0) {
    const [across, down] = [other[0] - spot[0], other[1] - spot[1]];
    const [x, y] = [spot[0] + across / 2, spot[1] + down / 2];
    return { x, y, length: Math.hypot(across, down), angle: Math.atan2(down, across) };
  }
  const middle = (low: 0 | 1, high: 2 | 3): number =>
    (Math.max(one[low], two[low]) + Math.min(one[high], two[high])) / 2;
  return { x: middle(0, 2), y: middle(1, 3) };
}

export function boardContext(evening: RunningEvening, choices: Choices): BoardContext {
  const { chain, spots, options, gm, blocked } = evening.view;
  const tile = choices.tile(evening);
  const bones = chain.map((bone, at): BoneContext => {
    const spot = spots[at] ?? MIDDLE;
    const host = spots[chain.findIndex(({ id }) => id === bone.host)];
    const lies = lying(bone.tile, spot);
    const free = freeEnds(chain, bone);
    return {
      ...bone,
      ...lies,
      ...(bone.user ? tagOf(evening, bone.user) : NO_TAG),
      free: t.list(new Set(free.map(String))),
      freeHalves: ends(lies.face).map((pips) => free.includes(pips)),
      joint: host && joint(spot, host),
      selected: choices.selected.includes(bone.id),
    };
  });
  return {
    bones,
    gm,
    options,
    blocked,
    tile,
    tool: choices.tool,
    manyPips: hasManyPips(options),
    bounds: spots.length ? boundsOf(spots.map(boxOf)) : [0, 0, 0, 0],
    lit: tile && litEnds(evening, choices, tile),
    total: tile && choices.totals(evening)(pipTotal(tile)),
  };
}
