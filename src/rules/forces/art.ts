/** The shapes that tell the sides apart, in the order of their seats. */
export const FRAMES = ["round", "square", "shield", "hex"] as const;
export type Frame = (typeof FRAMES)[number];

/** The module's own figures. Each is drawn once, in `assets/figures/`, and the build puts it in every frame. */
export const FIGURES = ["plain", "militia", "veteran", "machine-gun", "tank"] as const;
export type Figure = (typeof FIGURES)[number];

export function frameOfSeat(seat: number): Frame {
  return FRAMES[seat % FRAMES.length] ?? "round";
}

export function figureImage(figure: Figure, frame: Frame): string {
  return `modules/dominoes/assets/figures/${figure}-${frame}.svg`;
}

/** The figure that a picture shows, if it is one of the module's. */
export function figureIn(image: string): Figure | undefined {
  return FIGURES.find((figure) => FRAMES.some((frame) => image === figureImage(figure, frame)));
}

/** A side's color, paled so that ink stands out on it however dark it is. */
export function tintOf(color: string): string {
  const pale = (pair: string): string => Math.round(parseInt(pair, 16) * 0.65 + 255 * 0.35).toString(16);
  return color.replace(/[0-9a-f]{2}/gi, pale);
}
