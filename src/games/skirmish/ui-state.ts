import type { FigureView, View } from "../../rules/skirmish/view.ts";
import { figureIn, sideIn, type RunningSkirmish } from "./documents/figures.ts";
import { ownPickable } from "./party.ts";

/** What this user has chosen in one game, but not yet sent. */
export interface Intent {
  /** The figure chosen to act. Choosing is free: it is picked by its first move or aim. */
  figure: string | null;
  /** For that figure's next aim. */
  modifier: number;
  /** The GM's override of refusals to move or aim, until the next aim or hold. */
  override: boolean;
  /** A GM with a seat has asked to see another side's tiles, in order to choose for it. */
  looking: boolean;
}

function freshIntent(figure: string | null): Intent {
  return { figure, modifier: 0, override: false, looking: false };
}

/** Changes with every aim and every finished activation, but not with a move. */
function pointOfPlay({ turn, phase, figures }: View): string {
  const acted = figures.filter((figure) => figure.acted).length;
  const aims = figures.reduce((count, figure) => count + figure.aims.length, 0);
  return `${turn} ${phase} ${acted} ${aims}`;
}

export function maySetModifier({ options }: View): boolean {
  return game.user.isGM || !options.gmModifiers;
}

/** The figure that the viewer's next aim or hold is for, if it is their go. */
export function actorIn(view: View, chosen: string | null): FigureView | undefined {
  if (!sideIn(view, view.side)?.mine || view.choices.length) return undefined;
  if (view.acting) {
    const acting = figureIn(view, view.acting.figure);
    return acting?.mine ? acting : undefined;
  }
  const own = ownPickable(view);
  if (own.length === 1) return figureIn(view, own[0]);
  return chosen && own.includes(chosen) ? figureIn(view, chosen) : undefined;
}

/** All that this tab remembers of one game, beside the game itself. */
export class UiState {
  /** Play waited on this user after the last entry. */
  wasDue = false;
  /** A long list of targets has been asked for whole. */
  listedWhole = false;
  /** The briefing that opens a game has been put away. */
  briefed = false;

  #intent = freshIntent(null);
  #meantFor?: { point: string; actor: string | undefined };

  /** What was meant for an earlier aim, or for another figure, is dropped. */
  intentAt(view: View): Intent {
    const point = pointOfPlay(view);
    const { figure } = this.#intent;
    const actor = actorIn(view, figure)?.id;
    if (point !== this.#meantFor?.point) this.#intent = freshIntent(figure);
    if (actor !== this.#meantFor?.actor || !maySetModifier(view)) this.#intent.modifier = 0;
    this.#meantFor = { point, actor };
    return this.#intent;
  }
}

const states = new WeakMap<RunningSkirmish, UiState>();

/** It lives as long as its game does. */
export function uiStateOf(running: RunningSkirmish): UiState {
  const state = states.get(running) ?? new UiState();
  states.set(running, state);
  return state;
}

export function intentOf(running: RunningSkirmish): Intent {
  return uiStateOf(running).intentAt(running.view);
}
