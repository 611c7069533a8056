import type { Base } from "../../../rules/geometry/base.ts";
import { placeOf, type Place } from "../../../rules/geometry/map.ts";
import { measure } from "../../../rules/geometry/measure.ts";
import type { MapFacts } from "../../../rules/skirmish/map-facts.ts";
import { levelOf } from "../../../foundry/compat.ts";
import { areasOf, rulerFor, terrainOf } from "../../../foundry/encounter/areas.ts";
import { baseOf } from "../../../foundry/encounter/map.ts";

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
    isHere: (user) => !!game.users.get(user)?.active,
    wallsFor(id) {
      const token = tokenOf(id);
      return token?.parent ? terrainOf(token.parent, levelOf(token)).walls : [];
    },
  };
}
