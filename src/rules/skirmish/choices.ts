import { pipTotal, turned, type Tile } from "../tiles/tile.ts";
import type { IndexedState } from "./indexed-state.ts";
import { handOf, tilesOf } from "./secrets.ts";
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

/** The sides that draw next: all that live, or those tied for the highest tile. One alone has won. */
export function contenders(game: IndexedState): Army[] {
  const last = game.state.draws.at(-1) ?? [];
  const best = Math.max(...last.map(({ tile }) => pipTotal(tile)));
  const living = game.livingSides();
  const tied = living.filter(({ id }) => last.some(({ side, tile }) => side === id && pipTotal(tile) === best));
  return tied.length ? tied : living;
}

/** The contenders that have a choice to make, and have not made it. One whose tiles are all alike is asked too. */
export function bidders(game: IndexedState): Army[] {
  const { state } = game;
  return contenders(game).filter(({ id }) => !state.secret?.[id]?.bid && handOf(state, id).length > 1);
}
