import { stature, type Base } from "../../geometry/base.ts";
import { roughShare } from "../../geometry/terrain.ts";
import { clamp, EPSILON } from "../../numbers.ts";
import type { Footprint } from "../map-facts.ts";
import { lastShare } from "./halving.ts";
import type { Leg } from "./legs.ts";
import { isBeyond, overlap } from "./overlap.ts";
import { inPixels, inTheWay, onPixels, type Obstacle, type Surroundings } from "./surroundings.ts";
import type { Stop } from "./types.ts";

/** However small a base or long its move. */
const MOST_STRIDES = 400;

/** Bases on their way, with the frame that steers them. */
export interface Body {
  frame: Base;
  bases: Footprint[];
  /** How far each base may still go. */
  left: number[];
}

/** A body at rest, and what cut its way short. */
export interface Arrival extends Body {
  stop?: Stop;
  /** What it ran into. */
  met?: Obstacle;
}

/** A leg, as far as it was gone. */
interface Stage {
  start: Body;
  leg: Leg;
  share: number;
}

/** A base and an obstacle that it may meet on a leg. */
interface Hazard {
  base: Footprint;
  index: number;
  obstacle: Obstacle;
  /** How deep the base may pass through it. */
  limit: number;
}

/** Short enough that no base steps over a wall. */
function strideOf({ start, leg }: Stage): number {
  const strides = Math.max(...start.bases.map((base) => (3 * leg.travel(base)) / stature(base)));
  return 1 / clamp(strides, 1, MOST_STRIDES);
}

/** Where a base first touches an obstacle, between a share that is `clear` of it and one that is `inside`. */
function touchOf({ base, obstacle }: Hazard, leg: Leg, clear: number, inside: number): number {
  const depthAt = (share: number): number => overlap(leg.move(base, share), obstacle.shape);
  const limit = Math.max(0, depthAt(clear)) + EPSILON;
  return lastShare(clear, inside, (share) => depthAt(share) <= limit);
}

function stopAt({ kind }: Obstacle): Stop {
  return kind === "wall" || kind === "edge" ? kind : "base";
}

/** Takes bases along one leg after another, each as far as it goes, and then finds where they can rest. */
export class Route {
  readonly #stages: Stage[] = [];
  #now: Body;
  #stop: Stop | undefined;
  #met: Obstacle | undefined;

  /** `origins` are where the bases stood before the maneuver. */
  constructor(
    private readonly around: Surroundings,
    private readonly start: Body,
    private readonly origins: readonly Footprint[] = start.bases,
  ) {
    this.#now = start;
  }

  /** Where the legs so far have led, which may be no place to rest. */
  get now(): Arrival {
    return { ...this.#now, stop: this.#stop, met: this.#met };
  }

  /** Does nothing once a leg has been cut short. */
  go(leg: Leg): this {
    if (this.#stop) return this;
    const stage = { start: this.#now, leg, share: 1 };
    stage.share = this.#affordable(stage);
    if (stage.share < 1 - EPSILON) this.#stop = "allowance";
    stage.share = this.#passable(stage);
    this.#stages.push(stage);
    this.#now = this.#after(stage, stage.share);
    return this;
  }

  /** The last place on the way that has room. */
  rest(): Arrival {
    for (const stage of this.#stages.toReversed()) {
      const share = this.#lastWithRoom(stage);
      if (share === undefined) continue;
      const body = this.#after(stage, share);
      return { ...body, bases: this.#restingAt(stage, share), stop: this.#stop, met: this.#met };
    }
    return { ...this.start, bases: [...this.origins], stop: this.#stop, met: this.#met };
  }

  #costOf(base: Footprint, leg: Leg, share: number): number {
    const { rough, pixels } = this.around;
    const open = leg.cost(base) * share;
    if (!rough.length || !open) return open;
    return open * (1 + roughShare(inPixels(base, pixels), inPixels(leg.move(base, share), pixels), rough));
  }

  #after({ start, leg }: Stage, share: number): Body {
    return {
      frame: leg.move(start.frame, share),
      bases: start.bases.map((base) => leg.move(base, share)),
      left: start.bases.map((base, index) => (start.left[index] ?? 0) - this.#costOf(base, leg, share)),
    };
  }

  #affordable({ start: { bases, left }, leg }: Stage): number {
    const shares = bases.map((base, index) => (leg.cost(base) ? (left[index] ?? 0) / leg.cost(base) : 1));
    const onOpenGround = Math.max(0, Math.min(1, ...shares));
    const isPaid = (share: number): boolean =>
      bases.every((base, index) => this.#costOf(base, leg, share) <= (left[index] ?? 0) + EPSILON);
    return isPaid(onOpenGround) ? onOpenGround : lastShare(0, onOpenGround, isPaid);
  }

  #hazards({ start, leg, share }: Stage): Hazard[] {
    const { obstacles, slack } = this.around;
    const hazards: Hazard[] = [];
    for (const [index, base] of start.bases.entries()) {
      const midway = leg.move(base, share / 2);
      const sway = (leg.travel(base) * share) / 2;
      for (const obstacle of obstacles) {
        const { shape, kind } = obstacle;
        const brush = kind === "friend" ? leg.brush : 0;
        if (isBeyond(midway, shape, sway) || overlap(midway, shape) + sway <= brush) continue;
        hazards.push({ base, index, obstacle, limit: Math.max(slack + brush, overlap(base, shape) + EPSILON) });
      }
    }
    return hazards;
  }

  #passable(stage: Stage): number {
    const hazards = this.#hazards(stage);
    const stride = strideOf(stage);
    for (let clear = 0; hazards.length && clear < stage.share; clear += stride) {
      const next = Math.min(stage.share, clear + stride);
      const moved = stage.start.bases.map((base) => stage.leg.move(base, next));
      const hit = hazards.filter(
        ({ base, index, obstacle, limit }) => overlap(moved[index] ?? base, obstacle.shape) > limit,
      );
      if (!hit.length) continue;
      const touches = hit.map((hazard) => touchOf(hazard, stage.leg, clear, next));
      const first = Math.min(...touches);
      this.#meet(hit[touches.indexOf(first)]?.obstacle);
      return first;
    }
    return stage.share;
  }

  #meet(obstacle: Obstacle | undefined): void {
    if (!obstacle) return;
    this.#met = obstacle;
    this.#stop = stopAt(obstacle);
  }

  #restingAt({ start, leg }: Stage, share: number): Footprint[] {
    return start.bases.map((base) => onPixels(leg.move(base, share), this.around.pixels));
  }

  #lastWithRoom(stage: Stage): number | undefined {
    const blocker = (share: number): Obstacle | undefined =>
      inTheWay(this.around, this.#restingAt(stage, share), this.origins);
    let obstacle = blocker(stage.share);
    if (!obstacle) return stage.share;
    const stride = strideOf(stage);
    for (let taken = stage.share; taken > 0; taken -= stride) {
      this.#meet(obstacle);
      const back = Math.max(0, taken - stride);
      const { shape } = obstacle;
      obstacle = blocker(back);
      if (obstacle) continue;
      const isClear = (share: number): boolean =>
        stage.start.bases.every((base) => overlap(stage.leg.move(base, share), shape) <= EPSILON) && !blocker(share);
      return lastShare(back, taken, isClear);
    }
    return undefined;
  }
}
