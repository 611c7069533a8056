import { positionOf, type Placement } from "../../../foundry/encounter/displace.ts";
import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import type { Move } from "../../../foundry/encounter/move-guard.ts";
import { cutShort, type Drop } from "../../../rules/orders/maneuvers/drops.ts";
import { SLACK } from "../../../rules/orders/maneuvers/overlap.ts";
import { footprints, type Footprint } from "../../../rules/orders/map-facts.ts";
import type { Unit } from "../../../rules/orders/state.ts";
import { combatantsIn, type Battle } from "./battle.ts";
import { standingTokens } from "./march.ts";
import { overrulePlaces, placementOf } from "./placing.ts";
import { readWorld } from "./world.ts";

type Token = TokenDocument.Implementation;

/** A unit, and those of its bases that one drag has moved. */
export interface Dragged {
  unit: Unit;
  moves: Move[];
}

/** A base that goes with a drag. `id` is its combatant's. */
interface Landing {
  id: string;
  token: Token;
  from: Placement;
  to: Placement;
}

/** The bases that a drag has left behind go as far as the one that was dragged. */
function stragglers(battle: Battle, { unit, moves }: Dragged): Landing[] {
  const [leader] = moves;
  if (!leader) return [];
  const [start, end] = [leader.from, positionOf(leader.token)];
  const left = standingTokens(battle, unit).filter((token) => !moves.some((move) => move.token === token));
  return combatantsIn(battle, unit).flatMap(({ id, token }) => {
    if (!id || !token || !left.includes(token)) return [];
    if (!token.isOwner || token.locked || token.parent !== leader.token.parent) return [];
    const from = positionOf(token);
    const elevation = (from.elevation ?? 0) + (end.elevation ?? 0) - (start.elevation ?? 0);
    const to = { x: from.x + end.x - start.x, y: from.y + end.y - start.y, elevation, level: end.level };
    return { id, token, from, to };
  });
}

function dropOf({ token, from, to }: Landing, base: Footprint, pixels: number): Drop {
  const { width, height } = token.getSize();
  const at = ({ x, y, elevation, level }: Placement): Footprint => ({
    ...base,
    x: (x + width / 2) / pixels,
    y: (y + height / 2) / pixels,
    elevation,
    level,
  });
  return { from: at(from), to: at(to) };
}

/** Where the bases stop if the drag ends inside another that this user can see. */
function atContact(battle: Battle, landings: Landing[]): Map<Token, Placement> | undefined {
  const scene = landings[0]?.token.parent;
  if (!scene) return undefined;
  const pixels = pixelsPerUnit(scene);
  const world = readWorld(battle.combat);
  const bases = battle.view.units.flatMap((unit) => footprints(unit, world));
  const tokens = new Map(landings.map(({ id, token }) => [id, token]));
  const drops = landings.flatMap((landing) => {
    const base = bases.find(({ id }) => id === landing.id);
    return base ? dropOf(landing, base, pixels) : [];
  });
  const others = bases.filter(({ id }) => !tokens.has(id));
  const cut = cutShort(drops, others, SLACK / pixels)?.flatMap((base) => {
    const token = tokens.get(base.id);
    return token ? [[token, placementOf(token, base)] as const] : [];
  });
  return cut && new Map(cut);
}

/** The tokens that are to be put elsewhere after a drag, in which the `whole` units move with all their bases. */
export function landingsOf(battle: Battle, moves: Move[], whole: Dragged[]): Map<Token, Placement> {
  const dragged = moves.map(({ id, token, from }) => ({ id, token, from, to: positionOf(token) }));
  const following = whole.flatMap((each) => stragglers(battle, each));
  overrulePlaces(following.map(({ id }) => id));
  return atContact(battle, [...dragged, ...following]) ?? new Map(following.map(({ token, to }) => [token, to]));
}
