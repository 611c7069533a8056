import { isRefusal } from "../../rules/game.ts";
import { fromBase, type Point } from "../../rules/geometry/base.ts";
import { SHARE_OF_MOVE } from "../../rules/orders/chart.ts";
import { byId, type OrdersState, type Unit } from "../../rules/orders/state.ts";
import { actionTerms } from "../../rules/orders/terms.ts";
import { footprints, placesOf } from "../../rules/orders/world.ts";
import { looseHooks } from "../gaps.ts";
import { pixelsPerUnit } from "../map.ts";
import { notify, t } from "../text.ts";
import { act, unitOfToken, type Battle } from "./battle.ts";
import { unitName } from "./words.ts";
import { placeBases, readWorld } from "./world.ts";

/** A multi-base unit is dropped base by base, and should act or warn once. */
const QUIET_FOR = 1_000;
let judgedAt = -Infinity;

/** In inches. */
export function allowanceOf({ march, move }: Unit): number {
  return march ? SHARE_OF_MOVE[march.allowance] * move : 0;
}

/** How far the farthest of these bases is from where the unit's action began, to a tenth of an inch. */
export function marched({ options }: OrdersState, { march }: Unit, bases: (Point & { id: string })[]): number {
  const distances = bases.map(({ id, x, y }) => {
    const from = byId(march?.from ?? [], id) ?? { x, y };
    return Math.hypot(x - from.x, y - from.y);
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

/** Turns a unit clockwise as one body, where Foundry would turn each base. An about turn is made on the spot. */
export function turnUnit({ combat }: Battle, unit: Unit, by: number): Promise<void> {
  const bases = footprints(unit, readWorld(combat));
  const center = centerOf(bases);
  return placeBases(
    combat,
    bases.map((base) => ({
      ...base,
      ...fromBase({ ...base, ...center, rotation: by % 180 }, { x: base.x - center.x, y: base.y - center.y }),
      rotation: (base.rotation + by + 360) % 360,
    })),
  );
}

/** Troops move freely until they are engaged, so a general's drag is the free Move. An umpire's is only a nudge. */
function freeMove(battle: Battle, unit: Unit): Unit["march"] {
  const { view } = battle;
  const users = byId(view.sides, unit.side)?.users ?? [];
  const move = byId(view.options.chart.actions, "move");
  const terms = actionTerms(view, unit, "move");
  const certain = !isRefusal(terms) && !terms.cost && terms.chance === 100;
  if (!move || !certain || unit.engaged || (users.length && !users.includes(game.user.id))) return undefined;
  void act(battle, unit, move.id);
  return { allowance: move.move, from: placesOf(unit, readWorld(battle.combat)) };
}

/** Moves outside a unit's own bound, such as recoils, belong to the players' own rules and are not judged. */
export function watchMarches(): void {
  looseHooks.on("preMoveToken", (token: TokenDocument.Implementation, movement: TokenDocument.MovementOperation) => {
    const found = unitOfToken(token);
    if (!found || !token.parent) return true;
    // Foundry would turn the base toward its path, but a unit keeps its facing until its general turns it.
    movement.autoRotate = false;
    const { battle, unit, base } = found;
    const { view } = battle;
    const byHand = ["dragging", "keyboard"].includes(movement.method);
    if (!byHand || view.over || view.side !== unit.side || performance.now() - judgedAt < QUIET_FOR) return true;

    const march = unit.march ?? freeMove(battle, unit);
    const marching = { ...unit, march };
    const size = pixelsPerUnit(token.parent);
    const { x, y } = token.getCenterPoint(movement.destination);
    const moved = marched(view, marching, [{ id: base, x: x / size, y: y / size }]);
    const data = { name: unitName(view, unit.id), moved, allowed: allowanceOf(marching) };
    const fault = !march ? "noAction" : moved > data.allowed && "tooFar";
    if (fault || !unit.march) judgedAt = performance.now();
    if (fault) notify(t(`DOMINOES.orders.march.${fault}`, data), "warn");
    return true;
  });
}
