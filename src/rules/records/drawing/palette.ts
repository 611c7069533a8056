export const PALETTES = {
  light: {
    surround: "#c2c9b2",
    ground: "#dfe5cf",
    grid: "#cfd7bc",
    wall: "#565a48",
    cover: "#b5cf9f",
    rough: "#dccba0",
    ink: "#1e211a",
    faint: "#4d5343",
  },
  dark: {
    surround: "#12161a",
    ground: "#222b2b",
    grid: "#2d3837",
    wall: "#a9b1a5",
    cover: "#28422f",
    rough: "#413a28",
    ink: "#f3efe2",
    faint: "#b4b8ad",
  },
};
export type Theme = keyof typeof PALETTES;
export type Palette = (typeof PALETTES)[Theme];

/** Black or white, whichever is the easier to read on a color such as `#a03020`. */
export function inkOn(color: string): string {
  const linear = (start: number): number => (parseInt(color.slice(start, start + 2), 16) / 255) ** 2.2;
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) > 0.18 ? "#000" : "#fff";
}
