import { require } from "../decision.ts";
import { turned, upright, without, type Tile } from "../tiles/tile.ts";
import { pick } from "./activation.ts";
import { copies, requireAmong } from "../fight/sets.ts";
import { boneyardFor, heldTiles, takeFrom } from "./boneyard.ts";
import { bidders } from "./first-move.ts";
import type { IndexedState } from "./indexed-state.ts";
import { deckOf } from "./options.ts";
import { forget, handOf, isUnread, setHand, setTiles, tilesOf } from "./secrets.ts";
import type { Acting, Army, Figure } from "./state.ts";
import type { StepOf } from "./steps.ts";

/** A tile that a side must choose before play goes on. */
export interface Choice {
  purpose: "first" | "aim" | "sideways";
  side: string;
  figure?: string;
  target?: string;
  /** Which of the figure's tiles, or which draw for the first move. */
  slot: number;
  /** For an aim each is written "defense-attack", and both ways round are listed. */
  tiles: Tile[];
}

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

/** The acting figure's next tile that needs a value or a direction. With no `tiles` it is blind, or not yet drawn. */
export function nextChoice(game: IndexedState, acting: Acting): Choice | undefined {
  const { state } = game;
  if (state.options.preview === "none") return undefined;
  const figure = game.figure(acting.figure);
  const { id, side } = figure;
  const slot = acting.laid;
  const held = tilesOf(state, figure);
  const target = figure.aims?.[slot]?.target;
  const wanted = target || (acting.closing && slot < game.tileCount(figure));
  if (!wanted || slot > held.length) return undefined;
  const seen = held[slot];
  const offered = seen ? [seen] : handOf(state, side);
  if (!target) return { purpose: "sideways", side, figure: id, slot, tiles: [...new Set(offered)] };
  const bothWays = offered.flatMap((tile) => [tile, turned(tile)]);
  return { purpose: "aim", side, figure: id, target, slot, tiles: [...new Set(bothWays)] };
}

/**
 * Whether the side is asked. That must not hang on what a face-down tile shows: to pass over a double, which has only
 * one way to lie, would tell the enemy that it is one.
 */
export function isAsked({ state }: IndexedState, figure: Figure, { purpose, slot, tiles }: Choice): boolean {
  if (figure.tiles?.[slot]) return tiles.length > 1;
  if (purpose === "aim") return tiles.length > 0;
  return !tilesOf(state, figure)[slot] && handOf(state, figure.side).length > 1;
}

export function choices(game: IndexedState): Choice[] {
  const { acting, stage, draws, ending } = game.state;
  if (ending) return [];
  if (stage === "first-move") {
    return bidders(game).map(({ id }) => ({
      purpose: "first",
      side: id,
      slot: draws.length,
      tiles: [...new Set(handOf(game.state, id))],
    }));
  }
  const choice = acting && nextChoice(game, acting);
  return choice?.tiles.length ? [choice] : [];
}

/** The step that answers a choice. */
export function stepOfChoice({ side, figure, slot }: Choice, tile: Tile): StepOf<"tile" | "bid"> {
  return figure ? { do: "tile", figure, slot, tile } : { do: "bid", side, tile };
}
