import * as v from "valibot";
import { areaAt } from "../../../rules/geometry/areas.ts";
import type { Terrain } from "../../../rules/geometry/terrain.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { marksOf } from "../../../rules/orders/fight/table.ts";
import { ordersOutline } from "../../../rules/orders/outline.ts";
import { PLAIN_UNIT, unitProfileSchema, type UnitProfile } from "../../../rules/orders/profile.ts";
import { withPlaces, type Footprint, type MapFacts } from "../../../rules/orders/map-facts.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { areasOf, terrainOf } from "../../../foundry/encounter/areas.ts";
import { mapOf } from "../../../foundry/encounter/game-map.ts";
import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import { levelOf } from "../../../foundry/compat.ts";
import { flagOf } from "../../../foundry/flags.ts";
import { baseOf, pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { isHidden } from "../../../foundry/names.ts";
import { likelySide } from "../../../foundry/encounter/sides.ts";
import { plays, gameOn } from "../../../foundry/registry.ts";
import { duePlaces } from "./placing.ts";

type Token = TokenDocument.Implementation;
type Latecomers = Required<Pick<MapFacts, "newcomers" | "busy">>;

export function profileOf(token: Token | null): UnitProfile {
  return v.parse(v.fallback(unitProfileSchema, PLAIN_UNIT), token && flagOf(token, "unit"));
}

function nameOf({ name }: Combatant.Implementation): string {
  return (name ?? "").slice(0, LIMITS.name);
}

/** A wargames base is a rectangle. Only a token that fills a hex is taken as round. */
export function footprintOf(id: string, token: Token | null): Footprint | null {
  if (!token?.parent?.id) return null;
  const { x, y, width, height, ...rest } = baseOf(token, !token.parent.grid.isHexagonal);
  const size = pixelsPerUnit(token.parent);
  const scene = token.parent.id;
  const { elevation } = token._source;
  return {
    ...rest,
    id,
    scene,
    elevation,
    level: levelOf(token),
    x: x / size,
    y: y / size,
    width: width / size,
    height: height / size,
  };
}

function isInCover({ scene: id, level, x, y, elevation = 0 }: Footprint): boolean {
  const scene = game.scenes.get(id);
  if (!scene) return false;
  const size = pixelsPerUnit(scene);
  return !!areaAt({ x: x * size, y: y * size, elevation: elevation * size }, "cover", areasOf(scene, level));
}

function terrainUnder({ scene: id, level }: Footprint): Terrain {
  const scene = game.scenes.get(id);
  return scene ? terrainOf(scene, level) : { walls: [], screens: [], areas: [] };
}

/** Foundry deletes a token first, and its combatant a moment later. */
function isStanding({ isDefeated, tokenId, token }: Combatant.Implementation): boolean {
  return !isDefeated && (!!token || !tokenId);
}

/** Such a mark only follows the state, and may lag behind an undo, so it is no fact of the map. */
function isMarkedByBattle(combatant: Combatant.Implementation, marked: Set<string>): boolean {
  return !!combatant.token && marked.has(combatant.id ?? "") && flagOf(combatant, "fallen") === "fire";
}

/** A latecomer joins the side that it seems to be on, or else the last. The GM can move it. */
function latecomers(combat: Combat.Implementation, { sides, units }: OrdersView): Latecomers {
  const known = new Set(units.flatMap(({ bases }) => bases));
  const tokensOf = (side: { id: string }): (Token | null | undefined)[] =>
    units.flatMap(({ side: own, bases: [first] }) =>
      own === side.id && first ? combat.combatants.get(first)?.token : [],
    );
  const found: Latecomers = { newcomers: [], busy: new Set() };
  for (const each of combat.combatants) {
    if (!each.id || known.has(each.id)) continue;
    if (each.token && pieceOf(each.token)) found.busy.add(each.id);
    if (!isStanding(each)) continue;
    const side = (each.token && likelySide(each.token, sides, tokensOf)) ?? sides.at(-1);
    if (side) found.newcomers.push({ id: each.id, name: nameOf(each), side: side.id, profile: profileOf(each.token) });
  }
  return found;
}

/** Combatant ids. One may be hidden and deleted before the referee has had time to look. */
const deletedWhileHidden = new Set<string>();

export function watchDeletions(): void {
  Hooks.on("deleteCombatant", (combatant) => {
    if (combatant.id && isHidden(combatant)) deletedWhileHidden.add(combatant.id);
  });
  Hooks.on("deleteToken", (token) => {
    const piece = token.hidden && pieceOf(token);
    if (piece) deletedWhileHidden.add(piece.id);
  });
}

/** An encounter need not be linked to a scene. */
function sceneOf(combat: Combat.Implementation | null): MapFacts["scene"] {
  const scene = combat?.scene ?? combat?.combatants.find(({ token }) => !!token)?.token?.parent;
  return scene?.id ? { id: scene.id, map: mapOf(scene) } : undefined;
}

export function readWorld(combat: Combat.Implementation | null): MapFacts {
  const running = gameOn(combat);
  const battle = plays(running, ordersOutline) ? running : undefined;
  const marked = new Set(battle && marksOf(battle.umpireView).map(({ id }) => id));
  const names = new Map<string, string>();
  const defeated = new Set<string>();
  const world: MapFacts = {
    scene: sceneOf(combat),
    names,
    defeated,
    isInCover,
    terrainUnder,
    bases: new Map(),
    hidden: new Set(deletedWhileHidden),
    newcomers: [],
  };
  for (const each of combat?.combatants ?? []) {
    if (!each.id) continue;
    if (isStanding(each) || isMarkedByBattle(each, marked)) {
      world.bases.set(each.id, footprintOf(each.id, each.token));
      names.set(each.id, nameOf(each));
    } else if (each.isDefeated) defeated.add(each.id);
    if (isHidden(each)) world.hidden.add(each.id);
    else if (each.token) world.hidden.delete(each.id);
  }
  world.bases = withPlaces(world, duePlaces()).bases;
  return combat && battle?.inPlay ? { ...world, ...latecomers(combat, battle.umpireView) } : world;
}
