import { charactersToPlace, maySayReady } from "../../rules/skirmish/legal.ts";
import type { FigureView, SideView, View } from "../../rules/skirmish/view.ts";
import { figureIn, sideIn } from "./documents/figures.ts";

function isHere(user: string): boolean {
  return !!game.users.get(user)?.active;
}

/** Whether the game looks to this user for a side's moves. The GM stands in for sides with nobody there. */
export function playsSide(side: SideView | undefined): boolean {
  if (!side || side.auto) return false;
  if (side.users.includes(game.user.id)) return true;
  return game.user.isGM && !side.users.some(isHere);
}

/** It is a character, and none of its players is connected. */
export function isUnattended({ owners }: FigureView): boolean {
  return owners.length > 0 && !owners.some(isHere);
}

/** Whether the game looks to this user for a figure's moves. The GM stands in for a player who is away. */
export function playsFigure(view: View, figure: FigureView): boolean {
  const side = sideIn(view, figure.side);
  if (!figure.owners.length || side?.auto) return playsSide(side);
  return figure.owners.includes(game.user.id) || (game.user.isGM && isUnattended(figure));
}

/** The characters of a side whose players are connected, and have yet to say Ready. */
export function stillPlacing(view: View, side: string): FigureView[] {
  return charactersToPlace(view, side).filter((figure) => !isUnattended(figure));
}

/** The sides for which the viewer may say Ready now. */
export function sidesToReady(view: View): string[] {
  return view.placing?.sides.filter((side) => maySayReady(view, side, stillPlacing(view, side))) ?? [];
}

/** The acting figure, or else those of which one must act next. One that holds is not waited for. */
export function awaitedFigures(view: View): FigureView[] {
  if (view.acting) return [figureIn(view, view.acting.figure) ?? []].flat();
  return view.pickable.flatMap((id) => figureIn(view, id) ?? []).filter(({ holding }) => !holding);
}

/** Whether play waits on this user to act. While another player could, it does not wait on a GM who stands in. */
export function isAwaited(view: View): boolean {
  const awaited = awaitedFigures(view);
  const plays = (figure: FigureView): boolean => playsFigure(view, figure);
  const isSeated = !!sideIn(view, view.side)?.users.includes(game.user.id);
  return isSeated ? awaited.some(plays) : awaited.length > 0 && awaited.every(plays);
}

/** The figures that the viewer may pick now. */
export function ownPickable(view: View): string[] {
  return view.pickable.filter((id) => figureIn(view, id)?.mine);
}

/** The side has a character in the fight that is not the viewer's to play. */
export function isShared(view: View, side: string): boolean {
  const isFighting = ({ living, status }: FigureView): boolean => living || status === "reserve";
  return view.figures.some((figure) => figure.side === side && isFighting(figure) && !figure.mine);
}

/** The viewer has said that the rest of a side holds, or that their own figures on it do. */
export function isHolding(view: View, side: string): boolean {
  const ownHolds = view.figures.some((each) => each.side === side && each.mine && each.holding && !each.acted);
  return ownHolds || !!sideIn(view, side)?.holding;
}
