import { require } from "../decision.ts";
import { turned, upright, without, type Tile } from "../tiles/tile.ts";
import { pick } from "./activation.ts";
import { copies, requireAmong } from "../fight/sets.ts";
import { boneyardFor, heldTiles, takeFrom } from "./boneyard.ts";
import { bidders } from "./first-move.ts";
import type { IndexedState } from "./indexed-state.ts";
import { deckOf } from "./options.ts";
import { handOf, setHand, setTiles, tilesOf } from "./secrets.ts";
import type { Acting } from "./state.ts";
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

/** Puts every tile that has a value where the step says. */
export function keep(game: IndexedState, { sets, hands, tiles, shown }: StepOf<"keep">): void {
  const { state } = game;
  for (const { id } of state.sides) setHand(state, id, hands[id]);
  for (const figure of game.figures) {
    const faceUp = shown ? shown[figure.id] : figure.tiles?.length;
    setTiles(game, figure, tiles[figure.id] ?? [], faceUp ?? 0);
  }
  state.sets = sets;
  const held = heldTiles(state, game.figures);
  requireAmong(copies(deckOf(state.options), Math.min(sets, held.length)), held);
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
