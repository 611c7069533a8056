import * as v from "valibot";
import { EPSILON } from "../numbers.ts";

export const MOST_MODIFIER = 100;
export const modifierSchema = v.pipe(v.number(), v.minValue(-MOST_MODIFIER), v.maxValue(MOST_MODIFIER));
export const breakAtSchema = v.pipe(v.number(), v.gtValue(0), v.maxValue(1));

/** The losses at which a force of this `strength` breaks, if it can bear less than this `share` of them. */
export function breakPoint(strength: number, share: number): number {
  return Math.max(Math.min(strength, 1), Math.ceil(strength * share - EPSILON));
}
