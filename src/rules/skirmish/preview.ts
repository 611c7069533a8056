import { require } from "../decision.ts";
import { upright, without } from "../tiles/tile.ts";
import { pick } from "./activation.ts";
import { copies, requireAmong } from "../fight/sets.ts";
import { boneyardFor, heldTiles, takeFrom } from "./boneyard.ts";
import type { IndexedState } from "./indexed-state.ts";
import { deckOf } from "./options.ts";
import { forget, handOf, isUnread, setHand, setTiles, tilesOf } from "./secrets.ts";
import type { Army } from "./state.ts";
import type { StepOf } from "./steps.ts";

/** Gives a figure's tile its value, from the hand or the boneyard, or turns the one that it has. */
export function lay(game: IndexedState, { figure: id, slot, tile }: StepOf<"tile">): void {
  const { state } = game;
  const { preview } = state.options;
  const acting = pick(game, id);
  const figure = game.figure(id);
  if (isUnread(state, figure.side)) return;
  const tiles = tilesOf(state, figure);
  const old = tiles[slot];
  require(preview !== "none" &&
    slot <= tiles.length &&
    slot < game.tileCount(figure), "DOMINOES.skirmish.refusal.noChoice");
  if (old) {
    require(upright(old) === upright(tile), "DOMINOES.skirmish.refusal.tileIsSeen", { figure: id, tile: old });
    acting.laid = slot + 1;
  } else if (preview === "peek") {
    // A tile that is drawn has yet to be given its direction.
    takeFrom(state, boneyardFor(game, 1), [tile]);
    game.events.push({ type: "preview", side: figure.side, figure: id, drawn: true });
  } else {
    const rest = without(handOf(state, figure.side), tile);
    require(rest, "DOMINOES.skirmish.refusal.notInHand", { tile });
    setHand(state, figure.side, rest);
    acting.laid = slot + 1;
  }
  setTiles(game, figure, tiles.toSpliced(slot, 1, tile), figure.tiles?.length ?? 0);
}

function layOut(game: IndexedState, sides: Army[], step: StepOf<"keep" | "afresh">): void {
  const { state } = game;
  const { sets, hands, tiles, shown, lost = [] } = step;
  const ids = new Set(sides.map(({ id }) => id));
  for (const id of ids) {
    delete state.secret?.[id]?.unread;
    setHand(state, id, hands[id]);
  }
  for (const figure of game.figures.filter(({ side }) => ids.has(side))) {
    const faceUp = shown ? shown[figure.id] : figure.tiles?.length;
    setTiles(game, figure, tiles[figure.id] ?? [], faceUp ?? 0);
  }
  for (const side of lost) forget(state, game.side(side).id);
  state.sets = sets;
  const held = heldTiles(state, game.figures);
  requireAmong(copies(deckOf(state.options), Math.min(sets, held.length)), held);
}

/** Puts every tile that has a value where the step says. */
export function keep(game: IndexedState, step: StepOf<"keep">): void {
  layOut(game, game.state.sides, step);
}

export function replaceTiles(game: IndexedState, step: StepOf<"afresh">): void {
  const side = game.side(step.side);
  delete game.state.secret?.[side.id]?.bid;
  layOut(game, [side], step);
  game.events.push({ type: "afresh", side: side.id });
}
