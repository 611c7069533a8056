import { mayYetFire } from "../odds.ts";
import { stat } from "../profile.ts";
import { highest, type Stakes } from "../tactics.ts";
import type { FigureView } from "../view.ts";
import type { Job } from "./jobs.ts";
import type { Piece, Situation } from "./situation.ts";

/** Those with the most weapons go last, when most is known. */
export function byWeapons(ready: FigureView[]): FigureView | null {
  return highest(ready, (figure) => (mayYetFire(figure) ? -stat(figure, "weapons") : 0));
}

/**
 * First go those that must move before an aim takes their move away, then those that can do that to an enemy. Next
 * come those with nothing to do, so that the rest can fire at enemies who have already acted.
 */
export function byTempo(situation: Situation, stakes: Stakes, ready: Piece[], jobs: Map<Piece, Job>): Piece | null {
  const halts = new Map(situation.foes.map((foe) => [foe, stakes.halt(foe.figure)]));
  return highest(ready, (piece) => {
    if (!piece.fresh) return 1;
    const job = jobs.get(piece);
    let [isThreatened, isEngaged, halt] = [false, false, 0];
    for (const foe of situation.foes) {
      const apart = situation.apart(piece, foe);
      isThreatened ||= foe.fresh && apart <= foe.move + foe.range;
      if (!piece.range || apart > piece.move + piece.range) continue;
      isEngaged = true;
      halt = Math.max(halt, halts.get(foe) ?? 0);
    }
    if (isThreatened && job?.do === "take" && job.urgent && !job.arrived) return 3;
    if (halt) return 2 + halt;
    return isEngaged ? -stat(piece.figure, "weapons") : 1;
  });
}
