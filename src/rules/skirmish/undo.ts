import { isRefusal, type Outcome } from "../game.ts";
import { upright } from "../tiles/tile.ts";
import { heldTiles } from "./boneyard.ts";
import type { SkirmishEvent } from "./events.ts";
import { memoryKept } from "./memory.ts";
import { handOf, tilesOf } from "./secrets.ts";
import type { State } from "./state.ts";
import { decideSteps } from "./stepper.ts";
import type { StepOf } from "./steps.ts";

/** The step that leaves the tiles where they are now, and the figures whose tiles it turns face up. */
function tilesKept(earlier: State, current: State): { step: StepOf<"keep">; exposed: string[] } {
  const step: Required<Omit<StepOf<"keep">, "lost">> = {
    do: "keep",
    sets: current.sets,
    hands: {},
    tiles: {},
    shown: {},
  };
  const exposed: string[] = [];
  for (const { id } of current.sides) if (handOf(current, id).length) step.hands[id] = handOf(current, id);
  const currentFigures = new Map(current.figures.map((figure) => [figure.id, figure]));
  for (const figure of earlier.figures) {
    const now = currentFigures.get(figure.id);
    if (!now) continue;
    const held = tilesOf(current, now);
    const faceUp = now.tiles?.length ?? 0;
    const before = tilesOf(earlier, figure).length;
    const kept = earlier.options.preview === "hand" ? held.slice(0, Math.max(before, faceUp)) : held;
    const returned = held.slice(kept.length).map(upright);
    const shown = kept.length > before ? kept.length : faceUp;
    if (returned.length) step.hands[figure.side] = [...(step.hands[figure.side] ?? []), ...returned];
    if (kept.length) step.tiles[figure.id] = kept;
    if (shown) step.shown[figure.id] = shown;
    if (shown > (figure.tiles?.length ?? 0)) exposed.push(figure.id);
  }
  return { step, exposed };
}

function usesTiles(state: State): boolean {
  return heldTiles(state, state.figures).length > 0;
}

/**
 * Seen is seen: whose go it is, and the aims, go back, while the tiles stay where they are now. One that was drawn
 * since then turns face up, and is the next that its figure lays. Only a tile from a hand, not yet shown, returns.
 */
export function undo(earlier: State, current: State): Outcome<State, SkirmishEvent> {
  const memory = memoryKept(earlier, current);
  const { step, exposed } = tilesKept(earlier, current);
  const decision = decideSteps(earlier, ({ take }) => {
    if (memory) take(memory);
    if (current.sets > 1 || usesTiles(current) || usesTiles(earlier)) take(step);
    return "upkeep";
  });
  if (isRefusal(decision)) throw new RangeError(`an undo was refused: ${decision.refused}`);
  const { state, steps } = decision;
  return { state, steps, events: exposed.length ? [{ type: "kept", figures: exposed }] : [] };
}
