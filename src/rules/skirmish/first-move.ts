import type { Random } from "../random.ts";
import { drawBlind, pipTotal, upright, without, type Tile } from "../tiles/tile.ts";
import { totalsDiffer } from "./options.ts";
import { need, put, type Play } from "./play.ts";
import type { Army, State } from "./state.ts";
import { needInStock, supply } from "./boneyard.ts";

export function clearTable(state: State): void {
  state.sets = 1;
  for (const side of state.sides) delete side.hand;
  for (const figure of state.figures) {
    delete figure.aims;
    delete figure.tiles;
    delete figure.shown;
  }
}

export function beginTurn(play: Play): void {
  const { state } = play;
  const doomed = state.figures.find((figure) => figure.doomed);
  need(!doomed, "confirmFirst", { figure: doomed?.id ?? "" });
  clearTable(state);
  for (const side of state.sides) delete side.holding;
  for (const figure of state.figures) {
    delete figure.acted;
    delete figure.result;
  }
  state.turn++;
  state.stage = "first-move";
  state.draws = [];
  play.index();
  play.events.push({ type: "turn", turn: state.turn });
}

/** Deals each living side its hand. A new set is opened only when the boneyard is empty. */
export function deal(play: Play, nextTile: (side: Army, stock: Tile[]) => Tile): void {
  const hands: Record<string, Tile[]> = {};
  for (const side of play.livingSides()) {
    const hand: Tile[] = (side.hand = hands[side.id] = []);
    while (hand.length < play.state.options.hand) hand.push(upright(nextTile(side, supply(play.state, 1))));
  }
  play.steps.push({ do: "deal", hands });
}

/** The sides that draw next: all that live, or those tied for the highest tile. One alone has won. */
export function contenders(play: Play): Army[] {
  const last = play.state.draws.at(-1) ?? [];
  const best = Math.max(...last.map(({ tile }) => pipTotal(tile)));
  const living = play.livingSides();
  const tied = living.filter(({ id }) => last.some(({ side, tile }) => side === id && pipTotal(tile) === best));
  return tied.length ? tied : living;
}

/** What the sides without a hand draw from. A boneyard that could only tie them for ever gets another set. */
function firstMoveStock({ state }: Play, drawers: number): Tile[] {
  if (!drawers) return [];
  const stock = supply(state, drawers);
  return totalsDiffer(stock) ? stock : supply(state, stock.length + 1);
}

export function showFirstMove(play: Play, tiles: Record<string, Tile>): void {
  const sides = contenders(play);
  need(Object.keys(tiles).length === sides.length, "wrongDrawers");
  const blind: Tile[] = [];
  const stock = firstMoveStock(play, sides.filter((side) => !side.hand).length);
  const draw = sides.map((side) => {
    const tile = tiles[side.id];
    need(tile, "wrongDrawers");
    if (side.hand) {
      const rest = without(side.hand, tile);
      need(rest, "notInHand", { tile });
      put(side, "hand", rest);
    } else blind.push(tile);
    return { side: side.id, tile };
  });
  needInStock(stock, blind);
  for (const side of play.state.sides) delete side.bid;
  play.state.draws = [...play.state.draws, draw];
  play.steps.push({ do: "initiative", tiles });
}

/** The contenders that have a choice to make, and have not made it. */
export function bidders(play: Play): Army[] {
  return contenders(play).filter((side) => !side.bid && new Set(side.hand).size > 1);
}

export function drawFirstMove(play: Play, random: Random): void {
  const sides = contenders(play);
  const drawers = sides.filter((side) => !side.hand).length;
  const { drawn } = drawBlind(firstMoveStock(play, drawers), drawers, random);
  const tiles: Record<string, Tile> = {};
  for (const side of sides) {
    const tile = side.bid ?? side.hand?.[0] ?? drawn.pop();
    if (tile) tiles[side.id] = tile;
  }
  showFirstMove(play, tiles);
}

/** Starts the action once one side is left in the draw. */
export function settleFirstMove(play: Play): void {
  const { state } = play;
  const [first, rival] = contenders(play);
  if (!first || rival) return;
  state.stage = "action";
  state.due = state.sides.indexOf(first);
  for (const side of state.sides) delete side.bid;
  play.events.push({ type: "initiative", turn: state.turn, draws: state.draws, first: first.id });
}
