import { middleOf } from "../../geometry/routes.ts";
import { distance } from "../../geometry/base.ts";
import type { Stakes } from "../tactics.ts";
import type { FigureView } from "../view.ts";
import type { Piece, Situation } from "./situation.ts";

/** All are counted in the lives of plain figures. */
const HOLDER = 0.8;
const RUNNER = 1;
const NEAR_BREAK = 1;
const MOST_FOR_VALUE = 3;
/** For keeping an enemy from an exit, from an objective, and from a place where it could fire. */
const HALT = { exit: 0.25, hold: 0.1, shot: 0.3 };

/** The points that a figure's life is weighed against: what is to be had in an ordinary turn. */
function goingRate({ prizes, view }: Situation): number {
  const values = view.figures.reduce((sum, { value }) => sum + value, 0) / view.figures.length;
  return Math.max(values, ...prizes.map(({ points }) => points)) || 1;
}

/** The sides that one or two more losses would break, before they are wiped out. */
function wavering({ view: { mission, options } }: Situation): Set<string> {
  const losses = (options.breakAt ?? 1) < 1 ? Object.entries(mission?.losses ?? {}) : [];
  return new Set(losses.filter(([, { killed, breaksAt }]) => breaksAt - killed <= 2).map(([side]) => side));
}

/** What the mission adds to the odds. */
export class MissionStakes implements Stakes {
  readonly #situation: Situation;
  readonly #pieces: Map<FigureView, Piece>;
  readonly #rate: number;
  readonly #wavering: Set<string>;
  readonly #worths = new Map<FigureView, number>();

  constructor(situation: Situation) {
    this.#situation = situation;
    this.#pieces = new Map([...situation.friends, ...situation.foes].map((piece) => [piece.figure, piece]));
    this.#rate = goingRate(situation);
    this.#wavering = wavering(situation);
  }

  worth(figure: FigureView): number {
    const worth = this.#worths.get(figure) ?? this.#weigh(figure);
    this.#worths.set(figure, worth);
    return worth;
  }

  /** An aim at a figure that has not acted takes its move away. */
  halt(figure: FigureView): number {
    const situation = this.#situation;
    const foe = this.#pieces.get(figure);
    if (!foe?.fresh || figure.underFire || !foe.move) return 0;
    const nearest = Math.min(...situation.friends.map((friend) => situation.apart(foe, friend)));
    const shot = nearest > foe.range && nearest <= foe.range + foe.move ? HALT.shot : 0;
    if (situation.prizes.some(({ kind, theirs }) => kind === "exit" && theirs)) return shot + HALT.exit;
    const hasPlaceToGo = situation.prizes.some(({ kind }) => kind === "hold") && !situation.heldBy(foe);
    return shot + (hasPlaceToGo ? HALT.hold : 0);
  }

  #weigh(figure: FigureView): number {
    const piece = this.#pieces.get(figure);
    if (!piece) return 0;
    const value = Math.min(MOST_FOR_VALUE, figure.value / this.#rate);
    const breaking = this.#wavering.has(figure.side) ? NEAR_BREAK : 0;
    return value + breaking + this.#asHolder(piece) + this.#asRunner(piece);
  }

  #asHolder(piece: Piece): number {
    const situation = this.#situation;
    const prize = situation.heldBy(piece);
    if (!prize || (prize.once && situation.turnsLeft > 2)) return 0;
    const company = situation.allies.has(piece.figure.side) ? situation.friends : situation.foes;
    return HOLDER / company.filter((each) => situation.heldBy(each) === prize).length;
  }

  #asRunner(piece: Piece): number {
    const { prizes, allies } = this.#situation;
    const isOurs = allies.has(piece.figure.side);
    const exits = prizes.filter(({ kind, ours, theirs }) => kind === "exit" && (isOurs ? ours : theirs));
    const way = Math.min(...exits.map(({ area }) => distance(piece.base, middleOf(area))));
    return exits.length && piece.move ? RUNNER / (1 + way / piece.move) : 0;
  }
}
