import { ends, isSpinner } from "../tiles/tile.ts";
import type { Bone, Spot } from "./state.ts";

/** Left, top, right, bottom. One end of a tile is 2 by 2. */
export type Box = [number, number, number, number];

/** The square beside a tile where another can join it, and the way that leads on from there. */
export type Port = Spot;

export function ahead([x, y]: Spot, way: number, distance: number): Spot {
  const turn = way % 4;
  const step = turn < 2 ? distance : -distance;
  return turn % 2 ? [x, y + step, turn] : [x + step, y, turn];
}

export function slid(port: Port, distance: number): Port {
  return ahead(ahead(port, port[2] + 1, distance), port[2], 0);
}

export function boxOf([x, y, turn]: Spot): Box {
  return turn % 2 ? [x - 1, y - 2, x + 1, y + 2] : [x - 2, y - 1, x + 2, y + 1];
}

export function squareAt([x, y]: Port): Box {
  return [x - 1, y - 1, x + 1, y + 1];
}

export function boundsOf(boxes: readonly Box[]): Box {
  const edges = (side: 0 | 1 | 2 | 3): number[] => boxes.map((box) => box[side]);
  return [Math.min(...edges(0)), Math.min(...edges(1)), Math.max(...edges(2)), Math.max(...edges(3))];
}

/** The clear distance between two boxes: 0 when they touch, and less when they overlap. */
export function gap(one: Box, other: Box): number {
  return Math.max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3]);
}

/** The four sides of a spinner; or straight on, right and left at the end of an ordinary tile that has `pips`. */
export function portsOf({ tile }: Bone, spot: Spot, pips: number): Port[] {
  const turn = spot[2];
  if (isSpinner(tile)) return [1, 3, 0, 2].map((side) => ahead(spot, turn + side, side % 2 ? 2 : 3));
  const way = ends(tile)[0] === pips ? turn + 2 : turn;
  return [0, 1, 3].map((side) => ahead(ahead(spot, way, 1), way + side, 2));
}

/**
 * The ways that a tile can lie when it joins at `port` of a host that lies at `host`. The first is the proper one:
 * straight on, or for a spinner across its host. The others are for a crowded table.
 */
export function spotsAt(port: Port, { tile, end }: Pick<Bone, "tile" | "end">, host: Spot): Spot[] {
  const way = port[2];
  const lengthwise = (turn: number): Spot => ahead(ahead(port, turn, 1), ends(tile)[0] === end ? turn : turn + 2, 0);
  const bent = [lengthwise(way + 1), lengthwise(way + 3)];
  if (!isSpinner(tile)) return [lengthwise(way), ...bent];
  const both = [ahead(port, way + 1, 0), lengthwise(way)];
  return [...(way % 2 === host[2] % 2 ? both : both.reverse()), ...bent];
}
