import { copies, withoutTiles } from "../fight/sets.ts";
import type { Context, Outcome, Refusal } from "../game.ts";
import type { Random } from "../random.ts";
import { drawBlind, upright, type Tile } from "../tiles/tile.ts";
import { heldTiles, type Boneyard } from "./boneyard.ts";
import type { SkirmishEvent } from "./events.ts";
import type { MapFacts } from "./map-facts.ts";
import { deckOf } from "./options.ts";
import { countOf, faceDownTiles, tallyOf } from "./secrets.ts";
import type { Secret, State } from "./state.ts";
import { decideSteps } from "./stepper.ts";
import type { StepOf } from "./steps.ts";

/** What is left of the fewest sets that hold the `known` tiles and `count` more. */
function clearOf(known: Tile[], count: number, { options, sets: most }: State): Boneyard {
  const deck = deckOf(options);
  for (let sets = 1; ; sets++) {
    const tiles = withoutTiles(copies(deck, sets), known);
    const holdsAll = tiles.length + known.length === deck.length * sets;
    if (sets >= most || (holdsAll && tiles.length >= count)) return { tiles, sets };
  }
}

/**
 * Ruling: no draw can keep clear of another side's tiles that are unread too. The new tiles then come from sets that are
 * opened for them, which go back in the box once the last such side has drawn afresh.
 */
function drawAfresh(state: State, side: string, lost: Secret, random: Random): { drawn: Tile[]; sets: number } {
  const others = Object.entries(state.secret ?? {}).filter(([id]) => id !== side);
  const read = others.filter(([, { unread }]) => !unread);
  const known = heldTiles({ ...state, secret: Object.fromEntries(read) }, state.figures);
  const count = countOf(tallyOf(lost));
  const { tiles, sets } = clearOf(known, count, state);
  const { drawn } = drawBlind(tiles, count, random);
  return { drawn, sets: read.length < others.length ? state.sets + sets : sets };
}

function afreshStep(state: State, side: string, lost: Secret, random: Random): StepOf<"afresh"> {
  const { drawn, sets } = drawAfresh(state, side, lost, random);
  const step: StepOf<"afresh"> = { do: "afresh", side, sets, hands: {}, tiles: {} };
  const shown: Record<string, number> = {};
  if (lost.hand) step.hands[side] = drawn.splice(0, lost.hand.length).map(upright);
  for (const figure of state.figures.filter((each) => each.side === side)) {
    const { id, tiles: faceUp = [] } = figure;
    const tiles = [...faceUp, ...drawn.splice(0, faceDownTiles(state, figure).length)];
    if (tiles.length) step.tiles[id] = tiles;
    if (faceUp.length) shown[id] = faceUp.length;
  }
  return { ...step, shown };
}

/** Each tile of a side that is not face up gives way to a new one. A bid for the first move is made again. */
export function afresh(
  state: State,
  side: string,
  { random }: Context<MapFacts>,
): Outcome<State, SkirmishEvent> | Refusal {
  return decideSteps(state, ({ game, take }) => {
    const lost = state.secret?.[game.side(side).id];
    if (lost) take(afreshStep(state, side, lost, random));
    return "never";
  });
}
