import { require } from "../decision.ts";
import { upright, without, type Tile } from "../tiles/tile.ts";
import { boneyardFor, boneyardOf, takeFrom, toppedUp, type Boneyard } from "./boneyard.ts";
import type { IndexedState } from "./indexed-state.ts";
import { dropFromInside } from "./mission.ts";
import { totalsDiffer, type Options } from "./options.ts";
import { bringOnReserves, comingTurn } from "./reserves.ts";
import { dropBids, editSecret, forget, handOf, isUnread, setHand } from "./secrets.ts";
import { isStanding } from "./state.ts";
import type { StepOf } from "./steps.ts";
import { bidders, contenders } from "./choices.ts";

export function clearTable(game: IndexedState): void {
  game.state.sets = 1;
  delete game.state.secret;
  for (const { id, aims, tiles } of game.figures) {
    if (!aims && !tiles) continue;
    const figure = game.edit(id);
    delete figure.aims;
    delete figure.tiles;
  }
}

export function requireNoneDoomed(game: IndexedState): void {
  const doomed = game.figures.find((figure) => figure.doomed);
  if (doomed) require(false, "DOMINOES.skirmish.refusal.confirmFirst", { figure: doomed.id });
}

export function beginTurn(game: IndexedState): void {
  const { state } = game;
  requireNoneDoomed(game);
  clearTable(game);
  dropFromInside(game, (id) => !game.find(id) || !isStanding(game.figure(id)));
  for (const side of state.sides) delete side.holding;
  for (const { id, holding } of game.figures) if (holding) delete game.edit(id).holding;
  for (const { id, acted, result } of game.figures) {
    if (!acted && !result) continue;
    const figure = game.edit(id);
    delete figure.acted;
    delete figure.result;
    delete figure.slayers;
  }
  state.turn = comingTurn(game);
  state.stage = "first-move";
  state.draws = [];
  game.events.push({ type: "turn", turn: state.turn });
  bringOnReserves(game);
  game.recount();
}

function isBeforeFirstMove({ state }: IndexedState): boolean {
  return state.stage === "between" || state.stage === "placing";
}

/** A turn with figures to place has already begun. */
function openFirstMove(game: IndexedState): void {
  const { state } = game;
  if (state.stage === "between") return beginTurn(game);
  state.stage = "first-move";
  delete state.placing;
}

/** Begins a turn by giving each living side its hand. A new set is opened only when the boneyard is empty. */
export function deal(game: IndexedState, { hands, lost = [] }: StepOf<"deal">): void {
  const { state } = game;
  game.requirePhase("initiative");
  require(isBeforeFirstMove(game) && state.options.preview === "hand", "DOMINOES.skirmish.refusal.wrongDeal");
  openFirstMove(game);
  for (const side of lost) forget(state, game.side(side).id);
  const sides = game.livingSides().filter(({ id }) => !lost.includes(id));
  require(Object.keys(hands).length === sides.length, "DOMINOES.skirmish.refusal.wrongDeal");
  for (const { id } of sides) {
    const hand = hands[id];
    require(hand?.length === state.options.hand, "DOMINOES.skirmish.refusal.wrongDeal");
    for (const tile of hand) {
      takeFrom(state, boneyardFor(game, 1), [tile]);
      setHand(state, id, [...handOf(state, id), upright(tile)]);
    }
  }
}

export function bid(game: IndexedState, { side, tile }: StepOf<"bid">): void {
  const { state } = game;
  game.requirePhase("initiative");
  if (isUnread(state, side)) return;
  require(state.stage === "first-move" &&
    bidders(game).some(({ id }) => id === side), "DOMINOES.skirmish.refusal.noChoice");
  require(without(handOf(state, side), tile), "DOMINOES.skirmish.refusal.notInHand", { tile });
  editSecret(state, side).bid = tile;
}

/** What the sides without a hand draw from. A boneyard that could only tie them for ever gets another set. */
export function firstMoveBoneyard(boneyard: Boneyard, options: Options, drawers: number): Boneyard {
  if (!drawers) return boneyard;
  const enough = toppedUp(boneyard, options, drawers);
  return totalsDiffer(enough.tiles) ? enough : toppedUp(enough, options, enough.tiles.length + 1);
}

/** One draw for the first move. In a game without hands, the first of them begins the turn. */
export function showFirstMove(game: IndexedState, { tiles }: StepOf<"initiative">): void {
  const { state } = game;
  game.requirePhase("initiative");
  if (isBeforeFirstMove(game)) {
    require(state.options.preview !== "hand", "DOMINOES.skirmish.refusal.wrongDeal");
    openFirstMove(game);
  }
  const sides = contenders(game);
  require(Object.keys(tiles).length === sides.length, "DOMINOES.skirmish.refusal.wrongDrawers");
  const drawers = sides.filter(({ id }) => !handOf(state, id).length).length;
  const boneyard = firstMoveBoneyard(boneyardOf(state, game.figures), state.options, drawers);
  const blind: Tile[] = [];
  const draw = sides.map(({ id }) => {
    const tile = tiles[id];
    const hand = handOf(state, id);
    require(tile, "DOMINOES.skirmish.refusal.wrongDrawers");
    if (hand.length) {
      const rest = without(hand, tile);
      require(rest, "DOMINOES.skirmish.refusal.notInHand", { tile });
      setHand(state, id, rest);
    } else {
      blind.push(tile);
    }
    return { side: id, tile };
  });
  takeFrom(state, boneyard, blind);
  dropBids(state);
  state.draws = [...state.draws, draw];
}

/** Starts the action once one side is left in the draw. */
export function settleFirstMove(game: IndexedState): void {
  const { state } = game;
  const [first, rival] = contenders(game);
  if (rival || (first && !state.draws.length)) return;
  state.stage = "action";
  // The table may have been emptied while reserves are still to come.
  if (!first) return;
  state.due = state.sides.indexOf(first);
  dropBids(state);
  const draws = state.draws.map((draw) => draw.map(({ side, tile }) => ({ side, tile })));
  game.events.push({ type: "initiative", turn: state.turn, draws, first: first.id });
}
