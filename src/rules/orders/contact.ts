import { core, corners, fromBase, toBase, within, type Base } from "../geometry/base.ts";
import type { Deployed } from "./engagement.ts";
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

/** Each enemy unit that touches this one, once. An enemy that touches its front anywhere is to its front. */
export function contacts(
  { unit, bases }: Deployed<PublicUnit>,
  field: Deployed<PublicUnit>[],
  scale: number,
): Contact[] {
  const found: Contact[] = [];
  for (const enemy of field) {
    if (enemy.unit.side === unit.side) continue;
    let contact: Contact | undefined;
    for (const base of bases) {
      for (const theirs of enemy.bases) {
        if (base.scene !== theirs.scene || !within(base, theirs, CONTACT * scale)) continue;
        const edge = edgeFacing(base, theirs);
        if (!contact || edge === "front") contact = { by: enemy.unit.id, base, edge };
      }
    }
    if (contact) found.push(contact);
  }
  return found;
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
