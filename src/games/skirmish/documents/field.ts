import type { Base } from "../../../rules/geometry/base.ts";
import { placeOf, type Place } from "../../../rules/geometry/map.ts";
import { measure } from "../../../rules/geometry/measure.ts";
import { blocked } from "../../../rules/geometry/walls.ts";
import type { Battlefield } from "../../../rules/skirmish/battlefield.ts";
import type { Measure } from "../../../rules/skirmish/fire.ts";
import type { MapFacts } from "../../../rules/skirmish/map-facts.ts";
import type { View } from "../../../rules/skirmish/view.ts";
import { levelOf } from "../../../foundry/compat.ts";
import { areasOf, rulerFor, terrainOf } from "../../../foundry/encounter/areas.ts";
import { baseOf, pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { isHidden } from "../../../foundry/names.ts";
import { combatantOf, type RunningSkirmish } from "./figures.ts";

type Token = TokenDocument.Implementation;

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

/** The map as it is whenever it is asked. */
export function mapFactsOf(combat: Combat.Implementation | null): MapFacts {
  const tokenOf = (id: string): Token | null | undefined => combat?.combatants.get(id)?.token;
  return {
    measure(shooter, target) {
      const [from, to] = [shooter, target].map(tokenOf);
      const scene = from?.parent;
      if (!from || !to || !scene || to.parent !== scene) return null;
      return measure(footprint(from, scene), footprint(to, scene), rulerFor(scene), terrainOf(scene, levelOf(from)));
    },
    placeOf(id) {
      const token = tokenOf(id);
      return token ? placeOfToken(token) : undefined;
    },
    areas() {
      const scenes = new Set(combat?.combatants.contents.flatMap(({ token }) => token?.parent ?? []));
      return [...scenes].flatMap((scene) => areasOf(scene));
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
  const { walls, screens } = terrainOf(scene, levelOf(first));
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
    walls,
    screens,
    bounds: { x, y, width, height },
    bases,
    scale: pixelsPerUnit(scene),
    measures: { [shooter]: measuresFrom(running, shooter, targets) },
  };
}
