/** How opaque an aim's line and its tile are, and whether the line is drawn bold. */
export interface Weight {
  line: number;
  tile: number;
  bold: boolean;
}

const PLAIN: Weight = { line: 1, tile: 1, bold: false };
const BOLD: Weight = { line: 1, tile: 1, bold: true };
/** Tiles say who has acted, so they stay plain to see while somebody acts. */
const ASIDE: Weight = { line: 0.28, tile: 0.85, bold: false };
const FADED: Weight = { line: 0.14, tile: 0.35, bold: false };

/** What the user attends to. Each of these outranks those after it. */
export interface Attention {
  hovered: string | null;
  focus: string[] | null;
  acting: string | null;
}

/** The weight of a tile of `from`, with its line to `to` if it has one. */
export function weightOf({ hovered, focus, acting }: Attention, from: string, to?: string): Weight {
  if (hovered) return hovered === from || hovered === to ? BOLD : FADED;
  if (focus) return weightIn(focus, from, to);
  if (acting) return acting === from || acting === to ? BOLD : ASIDE;
  return PLAIN;
}

function weightIn(figures: string[], from: string, to?: string): Weight {
  if (to && figures.includes(to)) return PLAIN;
  return figures.includes(from) ? { ...FADED, tile: 1 } : FADED;
}
