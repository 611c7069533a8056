import { gap, stature, type Base, type ElevatedPoint } from "../../../rules/geometry/base.ts";
import { placeOf, type Place } from "../../../rules/geometry/map.ts";
import { blocked, type Wall } from "../../../rules/geometry/walls.ts";
import type { Battlefield } from "../../../rules/skirmish/battlefield.ts";
import type { Measure } from "../../../rules/skirmish/fire.ts";
import type { MapFacts } from "../../../rules/skirmish/map-facts.ts";
import type { View } from "../../../rules/skirmish/view.ts";
import { levelOf } from "../../../foundry/compat.ts";
import { baseOf, pixelsPerUnit, wallsOf } from "../../../foundry/encounter/map.ts";
import { isHidden } from "../../../foundry/names.ts";
import { combatantOf, type RunningSkirmish } from "./figures.ts";

type Token = TokenDocument.Implementation;

/** Bases this close, as a share of a grid space, are in contact: tokens are placed by hand. */
const CONTACT = 0.12;

/** On a grid a token fills its spaces, however its picture is turned. */
export function footprint(token: Token, scene: Scene.Implementation): Base {
  return scene.grid.isGridless ? baseOf(token) : { ...baseOf(token, scene.grid.isSquare), rotation: 0 };
}

/** Where a token stands, for the record. Turning a round base changes nothing. */
export function placeOfToken(token: Token): Place | undefined {
  if (!token.parent) return undefined;
  const base = footprint(token, token.parent);
  return placeOf(base.round ? { ...base, rotation: 0 } : base);
}

/** The center of the space of `base` that is nearest to a point. A large figure also fills the spaces above it. */
function nearestSpace(base: Base, to: ElevatedPoint, grid: Scene.Implementation["grid"]): ElevatedPoint {
  const toward = (offset: number, spare: number): number =>
    Math.sign(offset) * Math.min(Math.abs(offset), Math.max(0, spare));
  const foot = base.elevation ?? 0;
  const rise = Math.max(0, (to.elevation ?? 0) - foot);
  return {
    x: base.x + toward(to.x - base.x, (base.width - grid.sizeX) / 2),
    y: base.y + toward(to.y - base.y, (base.height - grid.sizeY) / 2),
    elevation: foot + toward(rise, stature(base) - grid.size),
  };
}

/** As the ruler counts it, in scene units. */
function spacesApart(from: Base, to: Base, scene: Scene.Implementation): number {
  const start = nearestSpace(from, to, scene.grid);
  const line = [start, nearestSpace(to, start, scene.grid)];
  return pathLength(
    scene,
    line.map(({ x, y, elevation = 0 }) => ({ x, y, elevation: elevation / pixelsPerUnit(scene) })),
  );
}

/** Ranges are counted as the ruler counts them between the nearest spaces, or without a grid from edge to edge. */
export function measure(from: Base, to: Base, scene: Scene.Implementation, screens: Wall[]): Measure {
  const { grid } = scene;
  const apart = gap(from, to);
  return {
    distance: grid.isGridless ? apart / pixelsPerUnit(scene) : spacesApart(from, to, scene),
    contact: apart <= grid.size * CONTACT,
    blocked: blocked(from, to, screens),
  };
}

/** In scene units, which Foundry also uses for the `elevation` of these points. */
export function pathLength(scene: Scene.Implementation, points: ElevatedPoint[]): number {
  return scene.grid.measurePath(
    points.map(({ x, y, elevation = 0 }) => ({ x, y, elevation })),
    {},
  ).distance;
}

/** The map as it is now. It reads each scene's walls once, so it is made anew for each question. */
export function mapFactsOf(combat: Combat.Implementation | null): MapFacts {
  const screens = new Map<string, Wall[]>();
  return {
    measure(shooter, target) {
      const [from, to] = [shooter, target].map((id) => combat?.combatants.get(id)?.token);
      const scene = from?.parent;
      if (!from || !to || !scene || to.parent !== scene) return null;
      const level = levelOf(from);
      const walls = screens.get(`${scene.id}${level}`) ?? wallsOf(scene, "sight", level);
      screens.set(`${scene.id}${level}`, walls);
      return measure(footprint(from, scene), footprint(to, scene), scene, walls);
    },
    placeOf(id) {
      const token = combat?.combatants.get(id)?.token;
      return token ? placeOfToken(token) : undefined;
    },
  };
}

function measuresFrom(running: RunningSkirmish, shooter: string, targets: string[]): Record<string, Measure> {
  const facts = mapFactsOf(running.combat);
  const measures: Record<string, Measure> = {};
  for (const target of targets) {
    const measured = facts.measure(shooter, target);
    if (measured) measures[target] = measured;
  }
  return measures;
}

/**
 * The map as the player who has this view would know it: no hidden tokens and, with token vision, none behind walls.
 * Only the ranges of `shooter` are measured, as those of a whole army would hold up the page.
 */
export function battlefieldOf(running: RunningSkirmish, view: View, shooter: string): Battlefield | null {
  const standing = view.figures.flatMap(({ id, side, living }) => {
    const combatant = living ? combatantOf(running, id) : undefined;
    return combatant?.token ? { id, own: side === view.side, combatant, token: combatant.token } : [];
  });
  const first = standing.find(({ own }) => own)?.token;
  const scene = first?.parent;
  if (!scene) return null;
  const screens = wallsOf(scene, "sight", levelOf(first));
  const here = standing
    .filter(({ token }) => token.parent === scene)
    .map((each) => ({ ...each, base: footprint(each.token, scene) }));
  const eyes = here.filter(({ own }) => own);
  const known = here.filter(({ own, combatant, base }) => {
    if (own || isHidden(combatant)) return own;
    return !scene.tokenVision || eyes.some((eye) => !blocked(eye.base, base, screens));
  });
  const bases = Object.fromEntries(known.map(({ id, base }) => [id, base]));
  const targets = view.targets.filter((id) => bases[id]);
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  return {
    walls: wallsOf(scene, "move", levelOf(first)),
    screens,
    bounds: { x, y, width, height },
    bases,
    scale: pixelsPerUnit(scene),
    measures: { [shooter]: measuresFrom(running, shooter, targets) },
  };
}
