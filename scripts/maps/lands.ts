/** From dark to light. */
export type Tones = [dark: string, middle: string, light: string];

/** The colors and the growth of a kind of country. All are muted, so that figures and tiles stand out. */
export interface Land {
  ground: Tones;
  road: Tones;
  rock: Tones;
  roof: Tones;
  masonry: Tones;
  /** Each tree takes one of these. */
  leaves: Tones[];
  tree: "broadleaf" | "spiky";
  lowWall: "stone" | "fence" | "sandbags";
  /** Its closed walls are hewn out of rock, which `ground` colors. */
  underground?: boolean;
}

const GRAY_STONE: Tones = ["#45443f", "#8b897e", "#b0ad9f"];

export const LANDS = {
  summer: {
    ground: ["#4c6a3a", "#647f47", "#839653"],
    road: ["#766444", "#9a8660", "#b09c74"],
    rock: GRAY_STONE,
    roof: ["#5b3529", "#8a4f3a", "#a9684b"],
    masonry: ["#37322c", "#9c9280", "#c9bfa8"],
    leaves: [
      ["#27432b", "#365a35", "#4f7642"],
      ["#2d4a2a", "#426436", "#628346"],
    ],
    tree: "broadleaf",
    lowWall: "stone",
  },
  autumn: {
    ground: ["#5c6238", "#777846", "#968c54"],
    road: ["#68553b", "#8d7753", "#a38d67"],
    rock: GRAY_STONE,
    roof: ["#5f4e2b", "#947c45", "#b59b5c"],
    masonry: ["#36352f", "#908e83", "#bdbaab"],
    leaves: [
      ["#5d3a20", "#86552a", "#a97637"],
      ["#5d5022", "#85722e", "#a8933f"],
      ["#3a4426", "#515c30", "#6d763c"],
    ],
    tree: "broadleaf",
    lowWall: "stone",
  },
  snow: {
    ground: ["#9fb0c2", "#c1ccd7", "#e0e6ec"],
    road: ["#85878c", "#a3a6ac", "#b9bec6"],
    rock: ["#454d59", "#76808e", "#d5dde6"],
    roof: ["#4b4640", "#aebccb", "#e6ecf1"],
    masonry: ["#2f2a27", "#6d5a48", "#dfe5eb"],
    leaves: [["#24403d", "#3a5c54", "#c9d8dc"]],
    tree: "spiky",
    lowWall: "fence",
  },
  desert: {
    ground: ["#a58a5a", "#bea471", "#d5bf8d"],
    road: ["#8a7553", "#a08a64", "#b19b73"],
    rock: ["#5f4a33", "#917450", "#b3966a"],
    roof: ["#4f5340", "#70755a", "#8b9070"],
    masonry: ["#54432d", "#c9b58c", "#e6d7b2"],
    leaves: [["#3b4f2c", "#56703a", "#7c9250"]],
    tree: "spiky",
    lowWall: "sandbags",
  },
  badlands: {
    ground: ["#8f6848", "#a8805a", "#c09a6e"],
    road: ["#97774f", "#bb9c72", "#cbb085"],
    rock: ["#54301f", "#8a5136", "#b0724c"],
    roof: ["#3f342b", "#6b5a49", "#8a7660"],
    masonry: ["#33261c", "#7a5c3e", "#a07f57"],
    leaves: [["#4a5136", "#656e48", "#868d5e"]],
    tree: "broadleaf",
    lowWall: "fence",
  },
  dungeon: {
    ground: ["#1d1c21", "#27262c", "#34323a"],
    road: ["#3c3a36", "#5c5950", "#77736a"],
    rock: GRAY_STONE,
    roof: GRAY_STONE,
    masonry: ["#1a191d", "#6b675f", "#8f8a7e"],
    leaves: [],
    tree: "spiky",
    lowWall: "stone",
    underground: true,
  },
} satisfies Record<string, Land>;

export const TIMBER: Tones = ["#43321f", "#7d6140", "#9a7c55"];
export const WATER: Tones = ["#3f6577", "#4f7c8c", "#8db3b8"];
