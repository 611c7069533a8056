import { pipTotal, type Tile } from "./tile.ts";

/** A tile as a card of a Foundry stack. It is known by its flag: names, images and ids all change. */
export interface TileCard {
  name: string;
  type: "base";
  value: number;
  width: number;
  height: number;
  faces: { name: string; img: string }[];
  back: { img: string };
  flags: { dominoes: { tile: Tile } };
}

export function tileCard(tile: Tile, face: string, back: string): TileCard {
  return {
    name: tile,
    type: "base",
    value: pipTotal(tile),
    width: 1,
    height: 2,
    faces: [{ name: tile, img: face }],
    back: { img: back },
    flags: { dominoes: { tile } },
  };
}

/** A card for a tile whose value is secret. It has a back and nothing else. */
export interface BlankCard extends Pick<TileCard, "name" | "type" | "width" | "height"> {
  back: { name: string; img: string };
  face: null;
}

export function blankCard(name: string, back: string): BlankCard {
  return { name, type: "base", width: 1, height: 2, back: { name, img: back }, face: null };
}
