import { require } from "../decision.ts";
import { pickOne, type Random } from "../random.ts";
import { drawBlind, type Tile } from "../tiles/tile.ts";
import { withoutTiles } from "../fight/sets.ts";
import { boneyardFor, boneyardOf, freshBoneyard, toppedUp, type Boneyard } from "./boneyard.ts";
import { firstMoveBoneyard, requireNoneDoomed } from "./first-move.ts";
import type { MapFacts } from "./map-facts.ts";
import { insideNow, musterIfNeeded } from "./mission-facts.ts";
import { requireAllReady } from "./placing.ts";
import { unready } from "./unplaced.ts";
import { sidesOfComingTurn } from "./reserves.ts";
import { bidders, contenders, isAsked, nextChoice, stepOfChoice } from "./choices.ts";
import type { IndexedState } from "./indexed-state.ts";
import { handOf, tilesOf } from "./secrets.ts";
import type { Army } from "./state.ts";
import type { Stepper } from "./stepper.ts";

const NO_MAP: MapFacts = { measure: () => null };

function dealHands({ game, take }: Stepper, sides: Army[], random: Random): void {
  const { options } = game.state;
  const hands: Record<string, Tile[]> = {};
  let boneyard = freshBoneyard(options);
  for (const { id } of sides) {
    const hand: Tile[] = [];
    while (hand.length < options.hand) {
      const { tiles, sets } = toppedUp(boneyard, options, 1);
      const tile = pickOne(tiles, random);
      hand.push(tile);
      boneyard = { tiles: withoutTiles(tiles, [tile]), sets };
    }
    hands[id] = hand;
  }
  take({ do: "deal", hands });
}

/** Each side shows its bid, or the one tile that its hand offers, or else draws blind. */
function drawFirstMove({ game, take }: Stepper, sides: Army[], boneyard: Boneyard, random: Random): void {
  const { state } = game;
  const chosen = (id: string): Tile | undefined => state.secret?.[id]?.bid ?? handOf(state, id)[0];
  const drawers = sides.filter(({ id }) => !chosen(id)).length;
  const { drawn } = drawBlind(firstMoveBoneyard(boneyard, state.options, drawers).tiles, drawers, random);
  const tiles: Record<string, Tile> = {};
  for (const { id } of sides) {
    const tile = chosen(id) ?? drawn.pop();
    if (tile) tiles[id] = tile;
  }
  take({ do: "initiative", tiles });
}

function openFirstMove(stepper: Stepper, sides: Army[], random: Random): void {
  const { options } = stepper.game.state;
  if (options.preview === "hand") dealHands(stepper, sides, random);
  else drawFirstMove(stepper, sides, freshBoneyard(options), random);
}

export function nextTurn(stepper: Stepper, random: Random): void {
  const { game, facts = NO_MAP } = stepper;
  const { stage } = game.state;
  game.requirePhase("initiative");
  requireAllReady(game);
  require(stage === "between", "DOMINOES.skirmish.refusal.stale");
  requireNoneDoomed(game);
  if (!musterIfNeeded(stepper, facts)) openFirstMove(stepper, sidesOfComingTurn(game), random);
}

/** Gives the blind tiles their values, which they had nowhere until now, and reveals them. */
export function drawAndReveal({ game, take, facts = NO_MAP }: Stepper, random: Random): void {
  const fighters = game.figures
    .filter((figure) => game.tileCount(figure))
    .map((figure) => {
      const count = game.tileCount(figure);
      const seen = tilesOf(game.state, figure).slice(0, count);
      return { id: figure.id, seen, blind: count - seen.length };
    });
  const blind = fighters.reduce((sum, fighter) => sum + fighter.blind, 0);
  const { drawn } = drawBlind(boneyardFor(game, blind).tiles, blind, random);
  const tiles: Record<string, Tile[]> = {};
  for (const { id, seen, blind } of fighters) tiles[id] = seen.concat(drawn.splice(drawn.length - blind));
  const inside = insideNow(game, facts);
  take({ do: "reveal", tiles, ...(inside && { inside }) });
}

/** The figure aims no more. With a preview it may have tiles to choose before its activation ends. */
export function ceaseFire({ game, take }: Stepper, figure: string): void {
  take({ do: game.state.options.preview === "none" ? "act" : "cease", figure });
}

/**
 * The next figure of a side that holds, or that has only pinned or holding ones left. While it has others, it is the player's
 * choice when a pinned one spends the side's go.
 */
function nextUnasked(game: IndexedState): string | undefined {
  const side = game.sideToMove();
  const unacted = (side && game.unacted.get(side.id)) ?? [];
  for (const id of side?.holding ? [] : unacted) {
    const { pinned, holding } = game.figure(id);
    if (!pinned && !holding) return undefined;
  }
  const [first] = unacted;
  return first;
}

/** Takes one step of the action that needs nobody's word, and says whether there was one. */
function actUnasked(stepper: Stepper, random: Random): boolean {
  const { game, take } = stepper;
  const { acting, options } = game.state;
  if (!acting) {
    const quiet = nextUnasked(game);
    if (quiet) ceaseFire(stepper, quiet);
    return !!quiet;
  }
  const choice = nextChoice(game, acting);
  if (choice && isAsked(game, game.figure(acting.figure), choice)) return false;
  const [only] = choice?.tiles ?? [];
  if (choice && only) {
    take(stepOfChoice(choice, only));
  } else if (choice && options.preview === "peek") {
    for (const tile of drawBlind(boneyardFor(game, 1).tiles, 1, random).drawn) take(stepOfChoice(choice, tile));
  } else if (acting.closing) {
    take({ do: "act", figure: acting.figure });
  } else if (game.figure(acting.figure).pinned) {
    ceaseFire(stepper, acting.figure);
  } else {
    return false;
  }
  return true;
}

/** Plays on until somebody has something to decide. */
export function playOn(stepper: Stepper, random: Random, autoReveal = stepper.game.state.options.autoReveal): void {
  const { game } = stepper;
  while (!game.state.ending) {
    const { stage } = game.state;
    if (stage === "placing" && !unready(game).length) {
      openFirstMove(stepper, game.livingSides(), random);
    } else if (stage === "first-move" && !bidders(game).length) {
      drawFirstMove(stepper, contenders(game), boneyardOf(game.state), random);
    } else if (stage === "reveal" && autoReveal) {
      drawAndReveal(stepper, random);
    } else if (stage !== "action" || !actUnasked(stepper, random)) {
      return;
    }
  }
}
