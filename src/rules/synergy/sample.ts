import type { Random } from "../random.ts";
import { drawBlind, pipTotal, type Tile } from "../tiles/tile.ts";
import { BAGS, type BagName } from "./bags.ts";
import { drawSize, type Edge } from "./state.ts";

/** A draw from the full bag that touches no chain, hand or boneyard. The tile that counts comes first. */
export function sample(bag: BagName, edge: Edge, random: Random): Tile[] {
  const sign = edge === "disadvantage" ? 1 : -1;
  const { drawn } = drawBlind(BAGS[bag].tiles, drawSize(edge), random);
  return drawn.sort((one, other) => sign * (pipTotal(one) - pipTotal(other)));
}
