import type { Play } from "../../api-types.ts";
import type { Edge } from "../../rules/synergy/state.ts";
import { drawAndPlay, type Roller } from "./documents/rolls.ts";

/** Draws, has the user choose if there is a choice, and plays. Null if it was cancelled or refused. */
export function publicRoll(edge: Edge, roller: Omit<Roller, "mode">): Promise<Play | null> {
  return drawAndPlay(edge, { ...roller, mode: "public" });
}
