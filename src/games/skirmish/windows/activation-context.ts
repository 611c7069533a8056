import { t } from "../../../foundry/text.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import type { FigureView, SideView, View } from "../../../rules/skirmish/view.ts";
import { actor, sheetOwner, shooter } from "../controls.ts";
import { opponentPaused } from "../../../ui/opponent/pace.ts";
import { figureIn, sideIn, tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { isHolding, isShared, ownPickable } from "../party.ts";
import { isShowing } from "../shown-view.ts";
import { distanceText, nameOf } from "../wording.ts";
import { likelyAims, targetsContext, type LikelyAim, type TargetsContext } from "./targets-context.ts";

export interface FigureButton {
  id: string;
  name: string;
  /** The token's uuid, by which hovering points it out. */
  token?: string;
}

/** The part of the bar with which a side picks a figure and aims. */
export interface ActivationContext {
  mayPick: boolean;
  /** Empty while its drawer is shut. */
  pickable: (FigureButton & { chosen: boolean; pinned: boolean })[];
  figure?: FigureButton;
  moveLeft: string | null;
  armed: boolean;
  likely: LikelyAim[];
  /** Null while its drawer is shut. */
  targets: TargetsContext | null;
  finish: string;
  /** The side whose other figures may all hold. */
  mayHold: string | null;
  holdLabel: string;
  /** The figure has a sheet from which it may take an other action. */
  other: boolean;
}

export function figureButton(running: RunningSkirmish, id: string): FigureButton {
  return { id, name: nameOf(running, id), token: tokenOf(running, id)?.uuid };
}

/** Null if it may not move, or has no limit. */
function moveLeft(running: RunningSkirmish, figure: FigureView): string | null {
  const { acting } = running.view;
  const mayMove = acting ? acting.mayMove : figure.status === "standing";
  const limit = stat(figure, "move");
  if (!mayMove || limit === Infinity) return null;
  return distanceText(running, figure.id, Math.max(0, limit - (acting?.moved ?? 0)));
}

function finishLabel(figure: FigureView | undefined): string {
  if (figure?.status === "pinned") return t("DOMINOES.skirmish.bar.standUp");
  return t(figure?.aims.length ? "DOMINOES.skirmish.bar.done" : "DOMINOES.skirmish.bar.holdFire");
}

/** The side to move, if this user may act for it. */
function ownSideToMove(running: RunningSkirmish): SideView | undefined {
  const { view } = running;
  const side = sideIn(view, view.side);
  if (!side?.mine || view.choices.length || isShowing(running)) return undefined;
  return side.auto && !opponentPaused(running) ? undefined : side;
}

/** It takes more than one figure of the viewer's own to make the button worth having. */
function mayHold(view: View, { id }: SideView): boolean {
  const own = view.figures.filter((each) => each.side === id && each.mine && each.living && !each.acted);
  return own.length > 1 && !isHolding(view, id);
}

export function activationContext(running: RunningSkirmish, drawer: string | null): ActivationContext | null {
  const side = ownSideToMove(running);
  if (!side) return null;
  const { view } = running;
  const figure = actor(running);
  const armed = shooter(running);
  const pickable = ownPickable(view);
  if (!figure && !pickable.length) return null;
  const shared = isShared(view, side.id);
  const listed = drawer === "figures" ? pickable : [];
  return {
    mayPick: pickable.length > (shared ? 1 : 0),
    pickable: listed.map((id) => ({
      ...figureButton(running, id),
      chosen: id === figure?.id,
      pinned: figureIn(view, id)?.status === "pinned",
    })),
    figure: figure && figureButton(running, figure.id),
    moveLeft: figure ? moveLeft(running, figure) : null,
    armed: !!armed,
    likely: armed ? likelyAims(running, armed) : [],
    targets: armed && drawer === "targets" ? targetsContext(running, armed) : null,
    finish: finishLabel(figure),
    mayHold: mayHold(view, side) ? side.id : null,
    holdLabel: t(shared ? "DOMINOES.party.ownHold" : "DOMINOES.skirmish.bar.restHolds"),
    other: !!sheetOwner(running),
  };
}
