import { skirmishOutline, type SkirmishTypes } from "../../../rules/skirmish/outline.ts";
import type { FigureView, SideView, View } from "../../../rules/skirmish/view.ts";
import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import type { RefereedGame, RunningGame } from "../../../foundry/running-game.ts";
import { plays } from "../../../foundry/registry.ts";

export type RunningSkirmish = RunningGame<SkirmishTypes>;
export type RefereedSkirmish = RefereedGame<SkirmishTypes>;

const indexes = new WeakMap<View, Map<string, FigureView>>();

export function figureIn(view: View, id: string | null | undefined): FigureView | undefined {
  if (!id) return undefined;
  const index = indexes.get(view) ?? new Map(view.figures.map((figure) => [figure.id, figure]));
  indexes.set(view, index);
  return index.get(id);
}

export function sideIn(view: View, id: string | null | undefined): SideView | undefined {
  return view.sides.find((side) => side.id === id);
}

export function combatantOf(running: RunningSkirmish, id: string): Combatant.Implementation | undefined {
  return running.combat?.combatants.get(id);
}

export function tokenOf(running: RunningSkirmish, id: string): TokenDocument.Implementation | undefined {
  return combatantOf(running, id)?.token ?? undefined;
}

/** The figure that a token is in a running skirmish, unless it is hidden from this player. */
export function figureOfToken(
  token: TokenDocument.Implementation,
): { running: RunningSkirmish; figure: FigureView } | undefined {
  const { running, id } = pieceOf(token) ?? {};
  if (!plays(running, skirmishOutline)) return undefined;
  const figure = figureIn(running.view, id) ?? figureIn(running.umpireView, id);
  return figure && { running, figure };
}

/** The sides that this user may act for, and whose tiles this browser has no key to. */
export function lockedSides({ umpireView }: RunningSkirmish): SideView[] {
  return umpireView.sides.filter(({ mine, known }) => mine && !known);
}
