import { gap } from "../../geometry/base.ts";
import type { Lattice } from "../../geometry/lattice.ts";
import { EPSILON } from "../../numbers.ts";
import { stat } from "../profile.ts";
import { threat, type Tactics } from "../tactics.ts";
import { Lines, SHOT } from "./lines.ts";
import type { Piece, Situation } from "./situation.ts";

/** Only the nearest few enemies are thought about, which bounds the work. */
const MOST_FOES = 8;
/** How likely an enemy is to fire at a figure: in this turn as it stands, after a move, or in the next turn. */
const LIKELY = { now: 1, afterMove: 0.8, roundWall: 0.3, later: 0.25 };
/** An enemy that has another target would fire anyway, so a figure that shows itself adds only this share. */
const SHARED = 0.4;
/** Danger grows more slowly once about this many shots are likely. */
const CROSSFIRE = 2;
/** Each point of cover leaves about this share of an attack's chance. */
const PER_POINT_OF_COVER = 0.68;
/** Bases this close, as a share of a grid space, are taken to touch. */
const TOUCHING = 0.1;

/** An enemy, and what a shot at it is worth in the open, in cover and in melee, once that has been asked. */
interface Mark {
  foe: Piece;
  lines: Lines;
  range: number;
  move: number;
  menace: number;
  gains: (number | undefined)[];
}

/** What a figure could do and suffer on a spot. */
export interface Prospect {
  /** The worth of its best shot, in the lives of plain figures; 0 with none. */
  fire: number;
  /** The enemy that it must step up to for that shot, on a map with no grid. */
  charge: Piece | null;
  /** In shots of a plain figure at it in the open. */
  danger: number;
  /** To the nearest enemy, in scene units. */
  nearest: number;
  sheltered: boolean;
}

/** Weighs the spots of a lattice for one figure. */
export class Prospects {
  readonly #situation: Situation;
  readonly #tactics: Tactics;
  readonly #piece: Piece;
  readonly #lattice: Lattice;
  readonly #marks: Mark[];
  readonly #range: number;
  /** In scene units: no enemy further off is in contact, or a step from it. */
  readonly #near: number;
  readonly #shelter: number;
  readonly #shots: number;

  constructor(situation: Situation, tactics: Tactics, piece: Piece) {
    const { field, foes, scale, view } = situation;
    const { lattice } = situation.routesOf(piece);
    this.#situation = situation;
    this.#tactics = tactics;
    this.#piece = piece;
    this.#lattice = lattice;
    this.#range = piece.range ? stat(piece.figure, "range") + EPSILON : -1;
    this.#near = (field.ruler.type === "none" ? 1 : 2) * (lattice.step / scale) + EPSILON;
    this.#shelter = PER_POINT_OF_COVER ** -view.options.cover;
    this.#shots = tactics.shotsLeft(piece.figure.side);
    this.#marks = foes
      .map((foe) => ({ foe, apart: situation.apart(piece, foe) - 3 * (foe.radius + piece.radius) }))
      .filter(({ foe, apart }) => apart <= piece.move + Math.max(piece.range, foe.range + (foe.fresh ? foe.move : 0)))
      .sort((one, other) => one.apart - other.apart)
      .slice(0, MOST_FOES)
      .map(({ foe }) => ({
        foe,
        lines: new Lines(field, lattice, foe.base),
        range: Math.max(stat(foe.figure, "range"), field.ruler.distance) + EPSILON,
        move: foe.fresh ? stat(foe.figure, "move") : 0,
        menace: menaceOf(situation, foe, piece),
        gains: [],
      }));
  }

  /** `spare` is what is left of its move there, in pixels. */
  of(spot: number, spare: number): Prospect {
    const prospect: Prospect = { fire: 0, charge: null, danger: 0, nearest: Infinity, sheltered: false };
    let [exposed, felt] = [0, 0];
    for (const mark of this.#marks) {
      const range = mark.lines.range(spot);
      prospect.nearest = Math.min(prospect.nearest, range);
      if (range <= this.#range) this.#addShot(prospect, mark, spot);
      if (range <= this.#near && this.#piece.range) this.#addMelee(prospect, mark, spot, spare);
      if (range > mark.range + mark.move || !this.#situation.skill.ground) continue;
      const shot = mark.lines.at(spot);
      const menace = mark.menace * likelihood(mark, range, shot);
      exposed += menace;
      felt += shot === SHOT.covered && range > this.#near / 2 ? menace * this.#shelter : menace;
    }
    if (exposed) prospect.danger = (CROSSFIRE * (1 - Math.exp(-exposed / CROSSFIRE)) * felt) / exposed;
    prospect.sheltered = this.#lattice.isSheltered(spot);
    return prospect;
  }

  #addShot(prospect: Prospect, mark: Mark, spot: number): void {
    const shot = mark.lines.from(spot);
    if (shot === SHOT.blocked) return;
    const fire = this.#gain(mark, shot);
    if (fire > prospect.fire) Object.assign(prospect, { fire, charge: null });
  }

  #addMelee(prospect: Prospect, mark: Mark, spot: number, spare: number): void {
    const fire = this.#gain(mark, 0);
    if (fire <= prospect.fire || mark.lines.from(spot) === SHOT.blocked) return;
    const { type, size } = this.#situation.field.ruler;
    const apart = gap({ ...this.#piece.base, ...this.#lattice.point(spot) }, mark.foe.base);
    if (apart <= size * TOUCHING) Object.assign(prospect, { fire, charge: null });
    else if (type === "none" && apart <= Math.min(spare, this.#lattice.step)) {
      Object.assign(prospect, { fire, charge: mark.foe });
    }
  }

  /** `shot` is 0 for melee. */
  #gain(mark: Mark, shot: number): number {
    const known = mark.gains[shot];
    if (known !== undefined) return known;
    const aim = { target: mark.foe.figure.id, melee: !shot, ...(shot === SHOT.covered && { cover: "area" as const }) };
    const { figure } = this.#piece;
    const gain = this.#tactics.gain(figure, aim, this.#shots) * stat(figure, "weapons");
    mark.gains[shot] = gain;
    return gain;
  }
}

function menaceOf(situation: Situation, foe: Piece, piece: Piece): number {
  if (!foe.range) return 0;
  const isTarget = (friend: Piece): boolean => friend !== piece && situation.apart(foe, friend) <= foe.move + foe.range;
  return Math.min(2, threat(foe.figure)) * (foe.fresh && situation.friends.some(isTarget) ? SHARED : 1);
}

function likelihood({ foe, range: reach }: Mark, range: number, shot: number): number {
  const isInSights = range <= reach && shot !== SHOT.blocked;
  if (!foe.fresh) return isInSights ? LIKELY.later : 0;
  if (isInSights) return LIKELY.now;
  return shot === SHOT.blocked ? LIKELY.roundWall : LIKELY.afterMove;
}
