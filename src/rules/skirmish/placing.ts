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

export function ready(game: IndexedState, { side, figures }: StepOf<"ready">): void {
  const waited = unready(game);
  const waiting = unplaced(game);
  const isMeant = (id: string): boolean => (!side || game.figure(id).side === side) && (figures?.includes(id) ?? true);
  const left = waiting.filter((id) => !isMeant(id));
  require(left.length < waiting.length, "DOMINOES.skirmish.refusal.noChange");
  setOrDelete(game.state, "placing", left);
  const sides = waited.filter((id) => !unready(game).includes(id));
  if (sides.length) game.events.push({ type: "ready", sides });
}
