import * as v from "valibot";

export const MOST_MODIFIER = 100;
export const modifierSchema = v.pipe(v.number(), v.minValue(-MOST_MODIFIER), v.maxValue(MOST_MODIFIER));
export const breakAtSchema = v.pipe(v.number(), v.gtValue(0), v.maxValue(1));

/** Sums of decimal fractions fall a hair short or long of what they mean: 0.28 times 25 is more than 7. */
export const EPSILON = 1e-6;

/** The losses at which a force of this `strength` breaks, if it can bear less than this `share` of them. */
export function breakPoint(strength: number, share: number): number {
  return Math.max(Math.min(strength, 1), Math.ceil(strength * share - EPSILON));
}
