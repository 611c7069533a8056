import { measure } from "../../../rules/geometry/measure.ts";
import type { MapFacts } from "../../../rules/skirmish/map-facts.ts";
import { levelOf } from "../../../foundry/compat.ts";
import { areasOf, rulerFor, terrainOf } from "../../../foundry/encounter/areas.ts";
import { footprint, placeOfToken } from "./footprint.ts";

type Token = TokenDocument.Implementation;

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
