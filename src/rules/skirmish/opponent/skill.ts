import type { Level } from "../../conduct.ts";

/** What a level of the opponent thinks about. */
export interface Skill {
  /** It goes for objectives. */
  mission: boolean;
  /** It picks its place by the odds, and not the nearest from which it can fire. */
  ground: boolean;
  /** It times its activations, pins down those that want to move, and weighs targets by the score. */
  tempo: boolean;
}

export const SKILLS: Record<Level, Skill> = {
  recruit: { mission: false, ground: false, tempo: false },
  regular: { mission: true, ground: false, tempo: false },
  veteran: { mission: true, ground: true, tempo: true },
};
