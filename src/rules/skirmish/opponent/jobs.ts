import type { Area } from "../../geometry/areas.ts";
import { distance, type Point } from "../../geometry/base.ts";
import type { Work } from "../../geometry/flood.ts";
import { middleOf } from "../../geometry/routes.ts";
import { scramble, seeded } from "../../random.ts";
import { highest } from "../tactics.ts";
import type { Piece, Prize, Situation } from "./situation.ts";

/** What a figure is to do with its move. */
export type Job =
  /** An `urgent` figure passes up a shot to get there. */
  | { do: "take"; goal: Area; urgent: boolean; arrived: boolean }
  | { do: "hunt"; goal: Point }
  | { do: "search"; goal: Area | Point }
  /** It moves only for a shot or for shelter. */
  | { do: "wait" }
  | { do: "stay" };

/** A figure that sees no enemy heads for one spot for this many turns, and then for another. */
const PATROL_TURNS = 4;
/** Points further ahead than this many turns are not counted on. */
const HORIZON = 6;
/** Each turn on the way makes an objective this much less attractive. */
const DELAY = 0.35;
/** With this many turns to spare, a figure fights before it goes to an objective that scores at the end. */
const SPARE_TURNS = 3;

/** So many figures press on to an objective. Any more that are sent fight on their way. */
const HOLDERS = 1;

interface Bid {
  piece: Piece;
  /** Moves that it needs, with fractions. */
  moves: number;
  /** Reveals that pass before it can be there. */
  wait: number;
}

/** An objective, with the figures that could get there in time, nearest first. */
interface Auction {
  prize: Prize;
  bids: Bid[];
  /** The enemies for whom it is the nearest objective. */
  rivals: number;
  sent: number;
}

function* bidOf(situation: Situation, piece: Piece, { area }: Prize): Work<Bid> {
  const routes = situation.routesOf(piece);
  const [spot] = routes.footholds(piece.base);
  const cost = spot === undefined ? Infinity : yield* routes.toward(area).reach(spot);
  if (!cost || cost === Infinity) return { piece, moves: cost, wait: cost };
  const moves = Math.max(0.01, (cost * situation.scale) / piece.move);
  return { piece, moves, wait: Math.ceil(moves - 0.01) - (piece.fresh && moves > 0.01 ? 1 : 0) };
}

function nearestPrize(piece: Piece, prizes: Prize[]): Prize | null {
  return highest(prizes, ({ area }) => -distance(piece.base, middleOf(area)));
}

/** What one more figure is worth to an objective. Every figure that leaves by an exit scores, but one can hold. */
function worthOf({ turnsLeft }: Situation, { prize, rivals, sent }: Auction, { wait, moves }: Bid): number {
  const points = prize.points / (1 + DELAY * moves);
  if (prize.kind === "exit") return points;
  const reveals = prize.once ? 1 : Math.min(HORIZON, turnsLeft - wait);
  return points * reveals * (1 - 1 / (1.3 + rivals / 2)) ** sent;
}

function isUrgent({ turnsLeft }: Situation, { prize, sent }: Auction, { wait, moves }: Bid): boolean {
  const spare = turnsLeft - wait - 1;
  if (prize.kind === "exit") return true;
  if (prize.once && moves && spare >= SPARE_TURNS) return false;
  return sent < (spare < 2 ? HOLDERS + 1 : HOLDERS);
}

/** Shares the figures that have no stance out among the objectives: the best pairing first, and so on. */
export function* shareOut(situation: Situation, pieces: Piece[]): Work<Map<Piece, Job>> {
  const jobs = new Map<Piece, Job>();
  const prizes = situation.skill.mission ? situation.prizes.filter(({ kind, ours }) => kind === "hold" || ours) : [];
  const free = pieces.filter((piece) => !situation.stanceOf(piece));
  const contested = situation.foes.map((foe) => nearestPrize(foe, prizes));
  const auctions: Auction[] = [];
  for (const prize of prizes) {
    const bids: Bid[] = [];
    for (const piece of free) {
      const bid = yield* bidOf(situation, piece, prize);
      if (bid.wait < situation.turnsLeft) bids.push(bid);
    }
    bids.sort((one, other) => other.moves - one.moves).reverse();
    auctions.push({ prize, bids, rivals: contested.filter((each) => each === prize).length, sent: 0 });
  }
  for (;;) {
    const offers = auctions.flatMap((auction) => {
      const bid = auction.bids.find(({ piece }) => !jobs.has(piece));
      return bid ? [{ auction, bid }] : [];
    });
    const best = highest(offers, ({ auction, bid }) => worthOf(situation, auction, bid));
    if (!best) return jobs;
    const { auction, bid } = best;
    const urgent = isUrgent(situation, auction, bid);
    jobs.set(bid.piece, { do: "take", goal: auction.prize.area, urgent, arrived: !bid.moves });
    auction.sent++;
  }
}

function patrolPoint({ field: { bounds }, view }: Situation, id: string): Point {
  const leg = Math.floor(view.turn / PATROL_TURNS);
  const random = seeded([...id].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), leg));
  return { x: bounds.x + bounds.width * random(), y: bounds.y + bounds.height * random() };
}

/** It goes for the nearest enemy, or for the one that is nearest to getting away. */
function hunt(situation: Situation, piece: Piece): Job {
  if (!piece.range) return { do: "wait" };
  const exits = situation.prizes.filter(({ kind, theirs }) => situation.skill.mission && kind === "exit" && theirs);
  const toExit = (foe: Piece): number => {
    const exit = nearestPrize(foe, exits);
    return exit ? distance(foe.base, middleOf(exit.area)) : 0;
  };
  const quarry = highest(situation.foes, (foe) => -distance(piece.base, foe.base) - toExit(foe));
  if (quarry) return { do: "hunt", goal: quarry.base };
  return { do: "search", goal: nearestPrize(piece, exits)?.area ?? patrolPoint(situation, piece.figure.id) };
}

function guard(situation: Situation, piece: Piece): Job {
  const posts = situation.prizes.filter(({ kind, ours }) => kind === "hold" || !ours);
  const held = situation.heldBy(piece);
  const post = held ?? nearestPrize(piece, posts);
  return post ? { do: "take", goal: post.area, urgent: true, arrived: !!held } : { do: "wait" };
}

/** The job of a figure that no objective has claimed. */
export function ownJob(situation: Situation, piece: Piece): Job {
  const stance = situation.stanceOf(piece);
  if (stance === "hold") return { do: "stay" };
  return stance === "guard" ? guard(situation, piece) : hunt(situation, piece);
}
