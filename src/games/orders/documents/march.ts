import { directDistance, type ElevatedPoint, type Point } from "../../../rules/geometry/base.ts";
import type { Area } from "../../../rules/geometry/areas.ts";
import { roughShare } from "../../../rules/geometry/terrain.ts";
import { SHARE_OF_MOVE } from "../../../rules/orders/chart.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { levelOf } from "../../../foundry/compat.ts";
import { areasOf } from "../../../foundry/encounter/areas.ts";
import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { combatantsIn, type Battle } from "./battle.ts";

type Token = TokenDocument.Implementation;

/** In inches. */
export function allowanceOf({ march, move }: Unit): number {
  return march ? SHARE_OF_MOVE[march.allowance] * move : 0;
}

/** The areas of a scene, and its pixels to one of its units. */
export interface Going {
  areas: readonly Area[];
  pixels: number;
}

export function goingUnder(token: Token | undefined): Going {
  const scene = token?.parent;
  return scene ? { areas: areasOf(scene, levelOf(token)), pixels: pixelsPerUnit(scene) } : { areas: [], pixels: 1 };
}

/**
 * How far the farthest of these bases is from where the unit's action began, to a tenth of an inch. Rough ground on the
 * straight line counts double.
 */
export function marched(
  { options }: Pick<OrdersView, "options">,
  { march }: Pick<Unit, "march">,
  bases: (ElevatedPoint & { id: string })[],
  { areas, pixels }: Going,
): number {
  const inPixels = ({ x, y, elevation = 0 }: ElevatedPoint): ElevatedPoint => ({
    x: x * pixels,
    y: y * pixels,
    elevation: elevation * pixels,
  });
  const distances = bases.map((base) => {
    // A move that was stored without its height began at the present one.
    const from = { ...base, ...byId(march?.from ?? [], base.id) };
    return directDistance(from, base) * (1 + roughShare(inPixels(from), inPixels(base), areas));
  });
  return Math.round((Math.max(0, ...distances) / options.scale) * 10) / 10;
}

/** The middle of the box around some points. */
export function centerOf(points: Point[]): Point {
  const middle = (axis: keyof Point): number => {
    const values = points.map((point) => point[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  return { x: middle("x"), y: middle("y") };
}

/** The tokens of a unit that are still in the fight. */
export function standingTokens(battle: Battle, unit: Unit): Token[] {
  return combatantsIn(battle, unit).flatMap(({ token, isDefeated }) => (token && !isDefeated ? token : []));
}

/** Selects a unit's bases besides whatever is selected, so that one drag moves them together. */
export function selectBases(battle: Battle, unit: Unit): void {
  for (const token of standingTokens(battle, unit)) {
    if (token.isOwner && !token.object?.controlled) token.object?.control({ releaseOthers: false });
  }
}
