import { core, corners, fromBase, toBase, within, type Base } from "../geometry/base.ts";
import type { Deployed } from "./engagement.ts";
import { overlap } from "./maneuvers/overlap.ts";
import type { PublicUnit } from "./state.ts";
import type { Footprint } from "./map-facts.ts";

/** Bases this near count as touching, in inches: a token dropped by hand is seldom exact. */
export const CONTACT = 0.15;

export type Edge = "front" | "left" | "right" | "rear";

export interface Contact {
  by: string;
  /** The unit's own base that is touched, and on which edge. */
  base: Footprint;
  edge: Edge;
}

/** The edge of `base` that `enemy` lies farthest beyond. A corner counts as the front, or failing that the rear. */
export function edgeFacing(base: Base, enemy: Base): Edge {
  const { halfWidth, halfHeight } = core(base);
  const points = corners(enemy).map((corner) => toBase(base, corner));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const slack = Math.min(base.width, base.height) / 20;
  const beyond: [Edge, number][] = [
    ["front", Math.min(...ys) - halfHeight + slack],
    ["rear", -Math.max(...ys) - halfHeight + slack],
    ["left", Math.min(...xs) - halfWidth],
    ["right", -Math.max(...xs) - halfWidth],
  ];
  return beyond.reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

/** Whether two bases meet at a corner alone, and share no stretch of an edge. */
function meetAtCorner(base: Base, enemy: Base, tolerance: number): boolean {
  const points = corners(enemy).map((corner) => toBase(base, corner));
  const isBeyond = (axis: "x" | "y", half: number): boolean =>
    [1, -1].some((sign) => points.every((point) => sign * point[axis] > half - tolerance));
  return isBeyond("x", base.width / 2) && isBeyond("y", base.height / 2);
}

/** Whether two units stand against each other along a stretch of an edge. */
export function shareEdge(bases: Base[], enemies: Base[], scale: number): boolean {
  const tolerance = CONTACT * scale;
  const standsAgainst = (base: Base, enemy: Base): boolean =>
    within(base, enemy, tolerance) && !meetAtCorner(base, enemy, tolerance);
  return bases.some((base) => enemies.some((enemy) => standsAgainst(base, enemy)));
}

/** Of several contacts with one enemy, an edge counts before a corner, and then the front before the rest. */
function contactWith(bases: Footprint[], enemy: Deployed<PublicUnit>, tolerance: number): Contact | undefined {
  let contact: Contact | undefined;
  let best = -1;
  for (const base of bases) {
    for (const theirs of enemy.bases) {
      if (base.scene !== theirs.scene || !within(base, theirs, tolerance)) continue;
      // Bases that lie inside one another, as for a moment after a drag, tell nothing of flanks.
      const edge = overlap(base, theirs) > tolerance ? "front" : edgeFacing(base, theirs);
      const rank = (meetAtCorner(base, theirs, tolerance) ? 0 : 2) + (edge === "front" ? 1 : 0);
      if (rank <= best) continue;
      contact = { by: enemy.unit.id, base, edge };
      best = rank;
    }
  }
  return contact;
}

/** Each enemy unit that touches this one, once. */
export function contacts(
  { unit, bases }: Deployed<PublicUnit>,
  field: Deployed<PublicUnit>[],
  scale: number,
): Contact[] {
  const enemies = field.filter((other) => other.unit.side !== unit.side);
  return enemies.flatMap((enemy) => contactWith(bases, enemy, CONTACT * scale) ?? []);
}

/** Where the bases stand once they face the enemy. A line that turns to a flank closes up, so that contact is kept. */
export function turnToFace(bases: Footprint[], { base: touched, edge }: Contact): Footprint[] {
  const side = edge === "left" ? 1 : -1;
  const flank = (side * touched.width) / 2;
  const squeeze = touched.height / touched.width;
  return bases.map((base) => {
    const { rotation } = base;
    if (edge === "rear") return { ...base, rotation: (rotation + 180) % 360 };
    const offset = toBase(touched, base);
    const center = fromBase(touched, { x: flank - (flank - offset.x) * squeeze, y: offset.y / squeeze });
    return { ...base, ...center, rotation: (rotation + 360 - side * 90) % 360 };
  });
}
