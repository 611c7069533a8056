import type { Play } from "../../api-types.ts";
import { warn } from "../../foundry/text.ts";
import { isRefusal, refuse } from "../../rules/game.ts";
import { forcedOffer } from "../../rules/synergy/offers.ts";
import type { Edge } from "../../rules/synergy/state.ts";
import type { Answer } from "./documents/asked.ts";
import { runningEvening, seatOf, type RunningEvening } from "./documents/evening.ts";
import { previewModifier } from "./documents/modifiers.ts";
import { queue } from "./documents/queue.ts";
import { draw, lastPlay, play, unattached, type Roller } from "./documents/rolls.ts";

async function choose(evening: RunningEvening, roller: Roller): Promise<Answer> {
  const forced = forcedOffer(evening.view, seatOf(evening, roller.user));
  if (!forced) return (await import("./windows/offers-window.ts")).chooseOffer(evening, roller);
  const [link] = forced.links;
  return { tile: forced.tile, to: link ? { on: link.on, end: link.end } : unattached(evening.view) };
}

/** A tile that is drawn already is the one played, whatever the edge. */
async function hasDrawn(evening: RunningEvening, user: string, edge: Edge): Promise<boolean> {
  return seatOf(evening, user).draws.length > 0 || draw(evening, user, edge);
}

async function chooseAndPlay(evening: RunningEvening, roller: Roller): Promise<Play | null> {
  const { user } = roller;
  const { plays } = seatOf(evening, user);
  const newest = evening.view.chain.at(-1)?.id;
  const chosen = await choose(evening, roller);
  if (chosen === "cancel") return null;
  if (chosen === "draw") return (await hasDrawn(evening, user, "normal")) ? chooseAndPlay(evening, roller) : null;
  if (await play(evening, chosen, roller)) return lastPlay(evening, user);
  // Another player may have taken the end, or started the chain.
  const outrun = evening.view.chain.at(-1)?.id !== newest && seatOf(evening, user).plays === plays;
  return outrun ? chooseAndPlay(evening, roller) : null;
}

async function roll(edge: Edge, roller: Roller): Promise<Play | null> {
  const evening = runningEvening();
  const preview = previewModifier(roller.formula, roller.speaker);
  if (!evening || isRefusal(preview)) {
    warn(isRefusal(preview) ? preview : refuse("DOMINOES.synergy.refusal.notRunning"));
    return null;
  }
  const mayUseHand = edge === "normal" && seatOf(evening, roller.user).hand.length > 0;
  const ready = mayUseHand || (await hasDrawn(evening, roller.user, edge));
  return ready ? chooseAndPlay(evening, roller) : null;
}

const inTurn = queue();

/**
 * Draws, has the user choose if there is a choice, and plays. It gives null if the roll was cancelled or refused, and
 * a tile that was drawn then waits for the next one.
 */
export function publicRoll(edge: Edge, roller: Omit<Roller, "mode">): Promise<Play | null> {
  return inTurn(() => roll(edge, { ...roller, mode: "public" }));
}
