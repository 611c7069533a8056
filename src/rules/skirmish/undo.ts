import type { Outcome } from "../game.ts";
import { upright, type Tile } from "../tiles/tile.ts";
import type { SkirmishEvent } from "./events.ts";
import { keepMemory } from "./memory.ts";
import { deckOf } from "./options.ts";
import { Play, put } from "./play.ts";
import type { State } from "./state.ts";
import type { StepOf } from "./steps.ts";
import { copies, heldTiles, needInStock } from "./boneyard.ts";

/** Puts every tile that has a value where the step says. */
export function keep(play: Play, step: StepOf<"keep">): void {
  const { state } = play;
  for (const side of state.sides) put(side, "hand", step.hands[side.id]);
  for (const figure of state.figures) put(figure, "tiles", step.tiles[figure.id]);
  state.sets = step.sets;
  const held = heldTiles(state);
  needInStock(copies(deckOf(state.options), Math.min(state.sets, held.length)), held);
  play.steps.push(step);
}

/**
 * Seen is seen: whose go it is, and the aims, go back, while the tiles stay where they are now. One that was drawn
 * since then turns face up, and is the next that its figure lays. Only a tile from a hand, not yet shown, returns.
 */
export function undo(earlier: State, current: State): Outcome<State, SkirmishEvent> {
  const play = new Play(earlier);
  keepMemory(play.state, current);
  const hands: Record<string, Tile[]> = {};
  const tiles: Record<string, Tile[]> = {};
  const figures: string[] = [];
  for (const { id, hand } of current.sides) if (hand) hands[id] = hand;
  const now = new Map(current.figures.map((figure) => [figure.id, figure]));
  for (const figure of play.state.figures) {
    const { tiles: held = [], shown = 0 } = now.get(figure.id) ?? {};
    const before = figure.tiles?.length ?? 0;
    const kept = held.slice(0, earlier.options.preview === "hand" ? Math.max(before, shown) : undefined);
    const returned = held.slice(kept.length).map(upright);
    if (returned.length) hands[figure.side] = [...(hands[figure.side] ?? []), ...returned];
    if (kept.length) tiles[figure.id] = kept;
    if (kept.length > before || shown > (figure.shown ?? 0)) figures.push(figure.id);
    put(figure, "shown", kept.length > before ? kept.length : shown);
  }
  const anyTiles = current.sets > 1 || heldTiles(current).length || heldTiles(earlier).length;
  if (anyTiles) keep(play, { do: "keep", sets: current.sets, hands, tiles });
  return { state: play.state, events: figures.length ? [{ type: "kept", figures }] : [], steps: play.steps };
}
