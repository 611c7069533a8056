import { highEnd, type Tile } from "../tiles/tile.ts";
import { linksTo, type Link } from "./chain.ts";
import type { Options, TilePlaces } from "./state.ts";

export const DEFAULT_CAP = 5;

export interface ScoredLink extends Link {
  synergy: number;
}

/** What joining `host` scores. Ruling: a half bonus is rounded down, as d20 games round. */
export function synergyOn(host: Tile, { bonus, cap = DEFAULT_CAP }: Options): number {
  const full = highEnd(host);
  if (bonus === "half") return Math.floor(full / 2);
  return bonus === "capped" ? Math.min(full, cap) : full;
}

/** The ways to attach `tile`, each with the Synergy that it scores by the evening's rules. */
export function scoredLinks({ chain, options }: Pick<TilePlaces, "chain" | "options">, tile: Tile): ScoredLink[] {
  return chain.flatMap((host) =>
    linksTo(chain, host, tile).map((link) => ({ ...link, synergy: synergyOn(host.tile, options) })),
  );
}
