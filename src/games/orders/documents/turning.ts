import { displace } from "../../../foundry/encounter/displace.ts";
import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { refuse } from "../../../rules/game.ts";
import { fromBase } from "../../../rules/geometry/base.ts";
import { intrudes, isOnSameFloor, SLACK } from "../../../rules/orders/maneuvers/overlap.ts";
import { footprints, type Footprint } from "../../../rules/orders/map-facts.ts";
import type { Unit } from "../../../rules/orders/state.ts";
import { tabStateOf } from "../tab-state.ts";
import { combatantsIn, type Battle } from "./battle.ts";
import { centerOf, standingTokens } from "./march.ts";
import { placementOf } from "./placing.ts";
import { readWorld } from "./world.ts";

function turned(bases: Footprint[], by: number): Footprint[] {
  const center = centerOf(bases);
  return bases.map((base) => {
    const offset = { x: base.x - center.x, y: base.y - center.y };
    const { x, y } = fromBase({ ...base, ...center, rotation: by % 180 }, offset);
    return { ...base, x, y, rotation: (base.rotation + by + 360) % 360 };
  });
}

async function turn(battle: Battle, unit: Unit, by: number): Promise<void> {
  const scene = standingTokens(battle, unit)[0]?.parent;
  if (!scene) return;
  const world = readWorld(battle.combat);
  const before = footprints(unit, world);
  const after = turned(before, by);
  const others = battle.view.units.filter(({ id }) => id !== unit.id).flatMap((other) => footprints(other, world));
  const slack = SLACK / pixelsPerUnit(scene);
  const isStuck = after.some((base, index) =>
    others.some((other) => isOnSameFloor(base, other) && intrudes(base, before[index], other, slack)),
  );
  if (isStuck) return battle.warn(refuse("DOMINOES.orders.march.noRoom", { name: unit.name }));
  const placements = combatantsIn(battle, unit).flatMap(({ id, token }) => {
    const base = after.find((each) => each.id === id);
    return token && base ? [[token, placementOf(token, base)] as const] : [];
  });
  await displace(new Map(placements), { undoable: true });
}

/**
 * Turns a unit clockwise as one body, where Foundry would turn each base. An about turn is made on the spot. Each turn
 * waits for the one before it, whose result it starts from.
 */
export function turnUnit(battle: Battle, unit: Unit, by: number): Promise<void> {
  const next = (): Promise<void> => turn(battle, unit, by);
  const state = tabStateOf(battle);
  state.turning = state.turning.then(next, next);
  return state.turning;
}
