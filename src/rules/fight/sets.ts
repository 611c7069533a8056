import { require } from "../decision.ts";
import { upright, type Tile } from "../tiles/tile.ts";

export function copies(tiles: readonly Tile[], sets: number): Tile[] {
  return Array<Tile>().concat(...Array<readonly Tile[]>(sets).fill(tiles));
}

/** Upright `tiles` less one copy of each of `taken`, which may lie either way. */
export function withoutTiles(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] {
  if (!taken.length) return [...tiles];
  const owed = new Map<Tile, number>();
  for (const tile of taken.map(upright)) owed.set(tile, (owed.get(tile) ?? 0) + 1);
  return tiles.filter((tile) => {
    const left = owed.get(tile);
    if (left) owed.set(tile, left - 1);
    return !left;
  });
}

/** `available` are upright. */
export function requireAmong(available: readonly Tile[], tiles: readonly Tile[]): void {
  const left = new Map<Tile, number>();
  for (const tile of available) left.set(tile, (left.get(tile) ?? 0) + 1);
  for (const tile of tiles.map(upright)) {
    const count = left.get(tile);
    require(count, "DOMINOES.skirmish.refusal.notInBoneyard", { tile });
    left.set(tile, count - 1);
  }
}
