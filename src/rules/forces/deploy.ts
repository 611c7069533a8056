import type { Point } from "../geometry/base.ts";
import { groundOf, keyOf, neighborsOf, type Board, type Ground } from "./ground.ts";

/** The side of the map that an army has at its back. */
export type Edge = "north" | "south" | "west" | "east";

const OPPOSITE: Record<Edge, Edge> = { north: "south", south: "north", west: "east", east: "west" };

/** Pieces that stand shoulder to shoulder, each so many whole squares along the line and so many deep. */
export interface Group {
  count: number;
  across: number;
  deep: number;
}

export interface Army {
  groups: Group[];
  /** The squares where it already has troops. */
  occupied: Point[];
}

export interface Deployment {
  /** For each army, its edge and its pieces in order, each as the squares that it covers. */
  lines: { edge: Edge; pieces: Point[][] }[];
  /** No new piece is within reach of an enemy. */
  apart: boolean;
}

/** One way to draw the armies up. */
interface Plan {
  /** The first army's edge, if nobody is on the map yet. */
  first: Edge;
  /** `open` leaves squares between groups, `back` does so at the very edge, and `close` leaves none. */
  order: "open" | "back" | "close";
  /** Enemies stand more than this many squares apart. */
  reach: number;
  /** Squares outside the battlefield may be used. */
  anywhere?: boolean;
}

/** An edge's own view of the board: so many files along it, and so many ranks away from it. */
interface Frame {
  files: number;
  ranks: number;
  squareAt(file: number, rank: number): Point;
}

function frameOf({ columns, rows }: Board, edge: Edge): Frame {
  if (edge === "north") return { files: columns, ranks: rows, squareAt: (x, y) => ({ x, y }) };
  if (edge === "south") return { files: columns, ranks: rows, squareAt: (x, y) => ({ x, y: rows - 1 - y }) };
  if (edge === "west") return { files: rows, ranks: columns, squareAt: (y, x) => ({ x, y }) };
  return { files: rows, ranks: columns, squareAt: (y, x) => ({ x: columns - 1 - x, y }) };
}

function nearestEdge({ columns, rows }: Board, squares: Point[]): Edge | undefined {
  if (!squares.length) return undefined;
  const across = squares.reduce((sum, { x }) => sum + (x + 0.5) / columns - 0.5, 0);
  const down = squares.reduce((sum, { y }) => sum + (y + 0.5) / rows - 0.5, 0);
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "west" : "east";
  return down <= 0 ? "north" : "south";
}

/** An army keeps the edge where it stands. A new one takes the edge across from the first, and then the flanks. */
function edgesOf(board: Board, armies: Army[], first: Edge): Edge[] {
  const held = armies.map(({ occupied }) => nearestEdge(board, occupied));
  const lead = held.find(Boolean) ?? first;
  const all = [...new Set<Edge>([lead, OPPOSITE[lead], "north", "south", "west", "east"])];
  const free = all.filter((edge) => !held.includes(edge));
  return held.map((edge, index) => edge ?? free.shift() ?? all[index % all.length] ?? first);
}

/** The front rank is a quarter of the way in, or as much further back as keeps two such lines out of reach. */
function frontRank({ ranks }: Frame, edge: Edge, { order, reach }: Plan, alone: boolean): number {
  if (order !== "open") return 0;
  const quarter = edge === "north" || edge === "west" ? Math.floor(ranks / 4) : Math.ceil(ranks / 4) - 1;
  const safe = Math.floor((ranks - 3 - Math.floor(reach)) / 2);
  // An enemy who comes later may reach further than anyone who is here.
  const wary = alone && reach > 0 ? 1 : Infinity;
  return Math.max(0, Math.min(quarter, safe, wary));
}

function gapBetween(one: Point, other: Point): number {
  return Math.hypot(Math.max(0, Math.abs(one.x - other.x) - 1), Math.max(0, Math.abs(one.y - other.y) - 1));
}

/** A part of one rank, from the file `from` up to the file `to`. */
interface Stretch {
  rank: number;
  from: number;
  to: number;
}

/** A line that meets an obstacle spreads to the sides. Further ranks form up behind the front one, and then before it. */
function stretchesOf({ files, ranks }: Frame, front: number, width: number, space: number): Stretch[] {
  const left = Math.floor((files - width) / 2);
  const all = Array.from({ length: ranks }, (_, rank) => rank).filter((rank) => (rank - front) % (1 + space) === 0);
  const inOrder = [...all.filter((rank) => rank <= front).reverse(), ...all.filter((rank) => rank > front)];
  return inOrder.flatMap((rank) => [
    { rank, from: left, to: files - space },
    { rank, from: space, to: left - space },
  ]);
}

/** A group that is wider than the line stands in several ranks. */
function runsOf(group: Group, width: number): Group[] {
  const most = Math.max(1, Math.floor(width / group.across));
  return Array.from({ length: Math.ceil(group.count / most) }, (_, index) => ({
    ...group,
    count: Math.min(most, group.count - index * most),
  }));
}

/** A deep piece has its front in the rank, or its back at the edge of the map. */
function piecesAt(frame: Frame, { count, across, deep }: Group, file: number, rank: number): Point[][] {
  const back = Math.max(0, rank - deep + 1);
  return Array.from({ length: count }, (_, piece) =>
    Array.from({ length: across * deep }, (_square, index) =>
      frame.squareAt(file + piece * across + (index % across), back + Math.floor(index / across)),
    ),
  );
}

/** The pieces of the groups in order, or null if they do not fit. `take` claims squares if it can. */
function formUp(
  frame: Frame,
  groups: Group[],
  front: number,
  space: number,
  take: (squares: Point[]) => boolean,
): Point[][] | null {
  if (groups.some(({ deep }) => deep > frame.ranks)) return null;
  const wanted = groups.reduce((sum, { count, across }) => sum + count * across + space, -space);
  const width = Math.max(1, Math.min(wanted, frame.files - 2 * space));
  const runs = groups.flatMap((group) => runsOf(group, width));
  const pieces: Point[][] = [];
  for (const { rank, from, to } of stretchesOf(frame, front, width, space)) {
    let file = from;
    while (runs[0] && file + runs[0].count * runs[0].across <= to) {
      const run = runs[0];
      const placed = piecesAt(frame, run, file, rank);
      if (take(placed.flat())) {
        pieces.push(...placed);
        runs.shift();
        file += run.count * run.across + space;
      } else file++;
    }
  }
  return runs.length ? null : pieces;
}

/** Whether a wall runs between any two of these squares. */
function isParted(ground: Ground, squares: Point[]): boolean {
  const keys = new Set(squares.map(keyOf));
  return squares.some((square) =>
    neighborsOf(square).some((next) => keys.has(keyOf(next)) && ground.parted(square, next)),
  );
}

function tryPlan(board: Board, ground: Ground, armies: Army[], plan: Plan): Deployment["lines"] | null {
  const used = new Set(board.taken.map(keyOf));
  const edges = edgesOf(board, armies, plan.first);
  const lines: Deployment["lines"] = [];
  for (const [seat, { groups }] of armies.entries()) {
    const enemies = [
      ...armies.flatMap(({ occupied }, other) => (other === seat ? [] : occupied)),
      ...lines.flatMap(({ pieces }) => pieces.flat()),
    ];
    const free = (square: Point): boolean =>
      !used.has(keyOf(square)) &&
      ground.clear(square) &&
      (plan.anywhere || ground.inPlay(square)) &&
      enemies.every((enemy) => gapBetween(square, enemy) > plan.reach);
    const take = (squares: Point[]): boolean => {
      if (!squares.every(free) || isParted(ground, squares)) return false;
      for (const square of squares) used.add(keyOf(square));
      return true;
    };
    const edge = edges[seat] ?? plan.first;
    const frame = frameOf(board, edge);
    const front = frontRank(frame, edge, plan, armies.length === 1);
    const pieces = formUp(frame, groups, front, plan.order === "close" ? 0 : 1, take);
    if (!pieces) return null;
    lines.push({ edge, pieces });
  }
  return lines;
}

/** From the best to the worst: out of reach, then out of contact, then wherever there is room. */
function plansFor({ columns, rows }: Board, reach: number): Plan[] {
  const long: Edge = columns > rows ? "west" : "north";
  const firsts = new Set<Edge>(reach + 4 > rows ? [long] : ["north", long]);
  return [
    ...[...firsts].flatMap((first) => (["open", "close"] as const).map((order) => ({ first, order, reach }))),
    { first: long, order: "back", reach: 0 },
    { first: long, order: "close", reach: 0 },
    { first: "north", order: "close", reach: -1 },
    { first: "north", order: "close", reach: -1, anywhere: true },
  ];
}

/**
 * Draws armies up in lines that face each other and those already on the board, more than `reach` squares from any
 * enemy if the board allows. Gives null if they do not fit even in close order.
 */
export function deploy(board: Board, armies: Army[], reach: number): Deployment | null {
  const ground = groundOf(
    board,
    armies.flatMap(({ occupied }) => occupied),
  );
  for (const plan of plansFor(board, reach)) {
    const lines = tryPlan(board, ground, armies, plan);
    if (lines) return { lines, apart: plan.reach >= reach };
  }
  return null;
}
