import { require } from "../decision.ts";
import { setOrDelete } from "../optional.ts";
import { beginTurn } from "./first-move.ts";
import type { IndexedState } from "./indexed-state.ts";
import type { StepOf } from "./steps.ts";
import { unplaced, unready } from "./unplaced.ts";

export function requirePlaceable(game: IndexedState, figure: string): void {
  game.figure(figure);
  require(unplaced(game).includes(figure), "DOMINOES.skirmish.refusal.notPlacing", { figure });
}

export function requireAllReady(game: IndexedState): void {
  const [side] = unready(game);
  if (side) require(false, "DOMINOES.skirmish.refusal.notReady", { side });
}

/** Begins a turn with figures to place. */
export function muster(game: IndexedState, { figures }: StepOf<"muster">): void {
  const { state } = game;
  game.requirePhase("initiative");
  require(state.stage === "between", "DOMINOES.skirmish.refusal.stale");
  beginTurn(game);
  for (const id of figures) {
    const { out, arrives } = game.figure(id);
    const isNew = state.turn === 1 || arrives === state.turn;
    require(!out && isNew, "DOMINOES.skirmish.refusal.notPlacing", { figure: id });
  }
  state.stage = "placing";
  setOrDelete(state, "placing", [...new Set(figures)]);
  game.events.push({ type: "muster", turn: state.turn, sides: unready(game) });
}

export function deploy(game: IndexedState, { figure, place }: StepOf<"deploy">): void {
  requirePlaceable(game, figure);
  game.edit(figure).place = place;
  game.events.push({ type: "deploy", figure, place: { ...place } });
}

export function ready(game: IndexedState, { side }: StepOf<"ready">): void {
  const sides = unready(game).filter((id) => side === undefined || id === side);
  require(sides.length, "DOMINOES.skirmish.refusal.noChange");
  const left = unplaced(game).filter((id) => !sides.includes(game.figure(id).side));
  setOrDelete(game.state, "placing", left);
  game.events.push({ type: "ready", sides });
}
