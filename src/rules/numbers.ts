/** Sums of decimal fractions fall a hair short or long of what they mean: 0.28 times 25 is more than 7. */
export const EPSILON = 1e-6;

/** If the limits cross, `most` holds. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
