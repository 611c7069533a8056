import { distance, within, type Base } from "../../geometry/base.ts";
import type { Work } from "../../geometry/flood.ts";
import type { Lattice } from "../../geometry/lattice.ts";
import { middleOf } from "../../geometry/routes.ts";
import { stat } from "../profile.ts";
import type { Tactics } from "../tactics.ts";
import type { Job } from "./jobs.ts";
import { Prospects, type Prospect } from "./prospects.ts";
import type { Piece, Situation } from "./situation.ts";

/** A spot that a figure could go to. `cost` is in scene units. */
export interface Option {
  spot: number;
  cost: number;
}

export interface Rated extends Option, Pick<Prospect, "fire" | "charge"> {
  score: number;
}

/** What a figure cares for, in the lives of plain figures. */
interface Taste {
  /** For each move nearer to its goal. */
  pull: number;
  arrival: number;
  /** Against being shot at for certain.  */
  caution: number;
  /** For firing from as far as it can. */
  standoff: number;
  shelter: number;
  /** Against a whole move, so that it stays put unless it gains by going. */
  effort: number;
}

const PLAIN: Taste = { pull: 0.3, arrival: 0.05, caution: 0.4, standoff: 0.03, shelter: 0.03, effort: 0.01 };
/** A side that is not ahead has lost half its caution by this turn, so that no stand-off lasts. */
const PATIENCE = 8;
const URGENT = { pull: 0.8, arrival: 0.6 };
const AHEAD = { caution: 0.7 };
const LYING_LOW = { caution: 1.5 };
const HEEDLESS = { caution: 0, standoff: 0, shelter: 0 };
const STANDOFF = { standoff: 0.5 };
/** Of many spots, about this many are weighed of each kind. */
const MOST_WEIGHED = 40;
/** No move or range is taken to be longer than this many spaces, when it comes to weighing them. */
const FAR = 12;
/** Without a grid bases may touch, but not overlap by more than this share. */
const INNER = 0.9;

function tasteOf(situation: Situation, piece: Piece, job: Job): Taste {
  const stance = situation.stanceOf(piece);
  return {
    ...PLAIN,
    caution: PLAIN.caution / (1 + (situation.view.turn / PATIENCE) ** 2),
    ...(job.do === "take" && job.urgent && URGENT),
    ...(situation.isAhead && AHEAD),
    ...(situation.isBrittle && LYING_LOW),
    ...((!situation.skill.ground || stance === "attack") && HEEDLESS),
    ...(stance === "distance" && STANDOFF),
  };
}

/** How far each option is from the job's goal, in scene units: by the way there, or if there is none as the crow flies. */
function* waysLeft(situation: Situation, piece: Piece, job: Job, options: Option[]): Work<number[]> {
  const [first] = options;
  if (!first || !("goal" in job)) return options.map(() => 0);
  const routes = situation.routesOf(piece);
  const flood = routes.toward(job.goal);
  const way = yield* flood.reach(first.spot);
  if (way === Infinity) {
    const middle = middleOf(job.goal);
    return options.map(({ spot }) => distance(routes.lattice.point(spot), middle) / situation.scale);
  }
  const ceiling = way + FAR * situation.field.ruler.distance;
  yield* flood.spread(Math.min(ceiling, way + stat(piece.figure, "move")));
  return options.map(({ spot }) => Math.min(flood.costAt(spot), ceiling, way + stat(piece.figure, "move")));
}

/** The indexes of the options worth weighing: a few each of those nearest the goal, those by cover, and the rest. */
function sample(lattice: Lattice, options: Option[], isForward: (index: number) => boolean): number[] {
  const [forward, covered, rest]: [number[], number[], number[]] = [[], [], []];
  options.forEach(({ spot }, index) => {
    if (index && !lattice.hasRoom(spot)) return;
    if (isForward(index)) forward.push(index);
    else if (lattice.isSheltered(spot) || lattice.isByWall(spot)) covered.push(index);
    else rest.push(index);
  });
  return [forward, covered, rest].flatMap((indexes) => {
    const every = options.length > 3 * MOST_WEIGHED ? Math.ceil(indexes.length / MOST_WEIGHED) : 1;
    return indexes.filter((_index, place) => place % every === 0);
  });
}

/** Whether a base would stand on another figure. */
export function isTaken(situation: Situation, piece: Piece, base: Base): boolean {
  const inner = { ...base, width: base.width * INNER, height: base.height * INNER };
  const isUnder = (other: Piece): boolean => other !== piece && within(inner, other.base, 0);
  return situation.friends.some(isUnder) || situation.foes.some(isUnder);
}

/** Rates the options for a job, best first. The first option is always among them. */
export function* rate(
  situation: Situation,
  tactics: Tactics,
  piece: Piece,
  job: Job,
  options: Option[],
): Work<Rated[]> {
  const { scale, skill, field } = situation;
  const { lattice } = situation.routesOf(piece);
  const ways = yield* waysLeft(situation, piece, job, options);
  const least = ways.reduce((one, other) => Math.min(one, other), Infinity);
  const weighed = sample(lattice, options, (index) => (ways[index] ?? 0) <= least + (1.5 * lattice.step) / scale);

  const taste = tasteOf(situation, piece, job);
  const far = FAR * field.ruler.distance;
  const pace = Math.min(stat(piece.figure, "move"), far) || far;
  const range = Math.min(stat(piece.figure, "range"), far) || far;
  const prospects = new Prospects(situation, tactics, piece);
  const rated: Rated[] = [];
  for (const index of weighed) {
    const { spot = 0, cost = 0 } = options[index] ?? {};
    const way = ways[index] ?? 0;
    const prospect = prospects.of(spot, piece.move - cost * scale);
    const fire = skill.ground || !prospect.fire ? prospect.fire : PLAIN.pull;
    // A hunter that can fire is where it wants to be.
    const behind = job.do === "hunt" && fire ? 0 : (way - least) / pace;
    let score = fire - taste.pull * behind - taste.caution * prospect.danger - (taste.effort * cost) / pace;
    if (job.do === "take" && !way) score += taste.arrival;
    if (fire) score += taste.standoff * Math.min(1, prospect.nearest / range);
    if (prospect.sheltered) score += taste.shelter;
    if (rated.push({ spot, cost, score, fire: prospect.fire, charge: prospect.charge }) % MOST_WEIGHED === 0) yield;
  }
  return rated.sort((one, other) => other.score - one.score);
}
