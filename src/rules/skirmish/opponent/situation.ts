import { DEFAULT_LEVEL, type Stance } from "../../conduct.ts";
import { isInside, type Area } from "../../geometry/areas.ts";
import { stature, type Base } from "../../geometry/base.ts";
import { routesFor, type Routes } from "../../geometry/routes.ts";
import type { Battlefield } from "../battlefield.ts";
import { stat } from "../profile.ts";
import { teamOf } from "../state.ts";
import type { FigureView, SideView, View } from "../view.ts";
import { SKILLS, type Skill } from "./skill.ts";

/** A side that is ahead lies low when this many more losses would break it. */
const BRITTLE = 3;

/** A figure on the table that the side can see. Lengths are in pixels. */
export interface Piece {
  figure: FigureView;
  base: Base;
  radius: number;
  move: number;
  /** From its center to the edge of a target; nothing if it has no weapon. */
  range: number;
  /** It may still move and aim in this turn. */
  fresh: boolean;
}

/** An objective that is worth points, on this map. */
export interface Prize {
  area: Area;
  kind: "hold" | "exit";
  points: number;
  /** It scores only as the game ends. */
  once: boolean;
  ours: boolean;
  theirs: boolean;
}

/** What one side makes of its view and its map, for one decision. */
export class Situation {
  readonly view: View;
  readonly field: Battlefield;
  readonly side: SideView;
  readonly skill: Skill;
  /** Pixels to a scene unit. */
  readonly scale: number;
  /** This turn included. */
  readonly turnsLeft: number;
  readonly allies: Set<string>;
  /** Its own and its allies'. */
  readonly friends: Piece[] = [];
  readonly foes: Piece[] = [];
  readonly prizes: Prize[];
  /** It leads on points, and the game has an end in sight. */
  readonly isAhead: boolean;
  /** It is ahead, and a few more losses would throw that away. */
  readonly isBrittle: boolean;
  readonly #routes = new Map<Base, Routes>();

  constructor(view: View, field: Battlefield, side: SideView) {
    this.view = view;
    this.field = field;
    this.side = side;
    this.skill = SKILLS[side.level ?? DEFAULT_LEVEL];
    this.scale = field.ruler.size / field.ruler.distance;
    this.turnsLeft = view.options.turnLimit ? view.options.turnLimit - Math.max(1, view.turn) + 1 : Infinity;
    this.allies = new Set(view.sides.filter((other) => teamOf(other) === teamOf(side)).map(({ id }) => id));
    for (const figure of view.figures) {
      const base = field.bases[figure.id];
      if (!base || !figure.living) continue;
      (this.allies.has(figure.side) ? this.friends : this.foes).push(this.pieceOf(figure, base));
    }
    this.prizes = this.#findPrizes();
    this.isAhead = this.turnsLeft < Infinity && this.#lead() > 0;
    const losses = view.mission?.losses[side.id];
    this.isBrittle = this.isAhead && !!losses && losses.breaksAt - losses.killed <= BRITTLE;
  }

  pieceOf(figure: FigureView, base: Base): Piece {
    const radius = stature(base) / 2;
    const range = stat(figure, "weapons") ? stat(figure, "range") * this.scale + radius : 0;
    const fresh = !figure.acted && figure.status === "standing";
    return { figure, base, radius, move: stat(figure, "move") * this.scale, range, fresh };
  }

  stanceOf({ figure }: Piece): Stance | undefined {
    return figure.stance ?? this.view.sides.find(({ id }) => id === figure.side)?.stance;
  }

  routesOf({ base }: Piece): Routes {
    const routes = this.#routes.get(base) ?? routesFor(this.field, base);
    this.#routes.set(base, routes);
    return routes;
  }

  /** The hold objective that a piece stands in. */
  heldBy({ base }: Piece): Prize | undefined {
    return this.prizes.find(({ kind, area }) => kind === "hold" && isInside(base, area));
  }

  /** Roughly how far apart the edge of one is from the center of the other, as the grid counts. */
  apart(from: Piece, to: Piece): number {
    const [across, down] = [Math.abs(to.base.x - from.base.x), Math.abs(to.base.y - from.base.y)];
    const { type } = this.field.ruler;
    if (type === "square") return Math.max(across, down) + from.radius;
    return Math.sqrt(across * across + down * down) + (type === "none" ? -to.radius : from.radius);
  }

  /** Over the best of the enemies that can still win. */
  #lead(): number {
    const { scores = {}, broken = [] } = this.view.mission ?? {};
    const rivals = this.view.sides.filter(({ id }) => !this.allies.has(id) && !broken.includes(id));
    return (scores[this.side.id] ?? 0) - Math.max(0, ...rivals.map(({ id }) => scores[id] ?? 0));
  }

  #findPrizes(): Prize[] {
    return (this.view.options.objectives ?? []).flatMap(({ id, kind, points, when, sides }) => {
      const area = this.field.terrain.areas.find((each) => each.id === id);
      if (!area || points <= 0) return [];
      const ours = !sides?.length || sides.some((side) => this.allies.has(side));
      const theirs = !sides?.length || sides.some((side) => !this.allies.has(side));
      return [{ area, kind, points, once: when === "end", ours, theirs }];
    });
  }
}
