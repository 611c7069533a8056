import { TROOP_TYPE_IDS } from "./troop-types.ts";

/** The shapes that tell the sides apart. */
export const FRAMES = ["round", "square", "shield", "hex"] as const;
export type Frame = (typeof FRAMES)[number];

/** The figures of a skirmish. Each is drawn once, in `assets/figures/`, and the build puts it in every frame. */
const BUSTS = [
  "plain",
  "militia",
  "veteran",
  "machine-gun",
  "tank",
  "ranger",
  "musketeer",
  "officer",
  "smuggler",
  "cannon",
  "knight",
  "spearman",
  "archer",
  "marshal",
  "outlaw",
  "fighter",
  "wizard",
  "cleric",
  "rogue",
  "goblin",
  "goblin-archer",
  "ogre",
] as const;

/** The bases of a battle, twice as wide as deep and seen from above. They are drawn in `assets/figures/` too. */
const STANDS = [
  ...TROOP_TYPE_IDS,
  "line-infantry",
  "grenadiers",
  "light-infantry",
  "cuirassiers",
  "hussars",
  "field-gun",
] as const;

export const FIGURES = [...BUSTS, ...STANDS];
export type Figure = (typeof FIGURES)[number];

export function figureImage(figure: Figure, frame: Frame): string {
  return `modules/dominoes/assets/figures/${figure}-${frame}.svg`;
}

/** The figure that a picture shows, if it is one of the module's. */
export function figureIn(image: string): Figure | undefined {
  return FIGURES.find((figure) => FRAMES.some((frame) => image === figureImage(figure, frame)));
}

/** Such a picture is stretched to its token, so that it shows the ground that the base takes up. */
export function isStand(image: string): boolean {
  const figure = figureIn(image);
  return STANDS.some((stand) => stand === figure);
}

export function frameIn(image: string): Frame | undefined {
  return FRAMES.find((frame) => FIGURES.some((figure) => image === figureImage(figure, frame)));
}

/** Sides keep the frames that they have. Each of the others gets the first that is least used. */
export function framesFor(held: (Frame | undefined)[]): Frame[] {
  const used = held.filter(Boolean);
  const uses = (frame: Frame): number => used.filter((each) => each === frame).length;
  return held.map((own) => {
    if (own) return own;
    const frame = FRAMES.reduce((best, each) => (uses(each) < uses(best) ? each : best));
    used.push(frame);
    return frame;
  });
}

/** A side's color, paled so that ink stands out on it however dark it is. */
export function tintOf(color: string): string {
  const pale = (pair: string): string => Math.round(parseInt(pair, 16) * 0.65 + 255 * 0.35).toString(16);
  return color.replace(/[0-9a-f]{2}/gi, pale);
}
