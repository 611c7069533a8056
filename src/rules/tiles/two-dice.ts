import { tileOf, upright, type Tile } from "./tile.ts";

/** One tile for each throw of two dice of `faces` faces: two sets with no blanks, and each double once. */
export function twoDiceBag(faces: number): Tile[] {
  return Array.from({ length: faces * faces }, (_, index) =>
    upright(tileOf(Math.floor(index / faces) + 1, (index % faces) + 1)),
  );
}
