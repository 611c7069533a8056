import { isHidden } from "../../../foundry/names.ts";
import { viewer } from "../../../foundry/settings.ts";
import { t } from "../../../foundry/text.ts";
import { aimWarnings, type Measure } from "../../../rules/skirmish/fire.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import type { FigureView } from "../../../rules/skirmish/view.ts";
import { inSight } from "../canvas/sight.ts";
import { actor, shooter } from "../controls.ts";
import { opponentPaused } from "../documents/autoplay.ts";
import { mapFactsOf } from "../documents/field.ts";
import { combatantOf, figureIn, sideIn, tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { intentOf, maySetModifier, uiStateOf } from "../ui-state.ts";
import { distanceText, nameOf, rangeText } from "../wording.ts";

/** Longer lists of figures are cut to this many until they are asked for whole. */
const SHORT_LIST = 12;

export interface FigureButton {
  id: string;
  name: string;
  /** The token's uuid, by which hovering points it out. */
  token?: string;
}

interface TargetButton extends FigureButton {
  range: string | null;
  warning?: string;
}

/** The part of the panel with which a side picks a figure and aims. */
export interface ActivationContext {
  pickable: (FigureButton & { chosen: boolean; pinned: boolean })[];
  figure?: FigureButton;
  moveLeft: string | null;
  armed: boolean;
  targets: TargetButton[];
  /** Hidden figures to fire back at, numbered if there are several. */
  unseen: { id: string; number: number | null }[];
  /** A list has been cut short. */
  more: boolean;
  modifier: { value: number } | null;
  finish: string;
  /** The side whose other figures may all hold. */
  mayHold: string | null;
}

export function figureButton(running: RunningSkirmish, id: string): FigureButton {
  return { id, name: nameOf(running, id), token: tokenOf(running, id)?.uuid };
}

/** Without a canvas, sight is judged from the shooter. */
function isKnown(running: RunningSkirmish, id: string, measure: Measure | null): boolean {
  if (viewer().gm) return true;
  if (isHidden(combatantOf(running, id))) return false;
  const token = tokenOf(running, id);
  if (token?.object) return inSight(token.object);
  return !(token?.parent?.tokenVision && measure?.blocked);
}

/** The enemies that this user knows of, nearest first. */
function targetsFor(running: RunningSkirmish, figure: FigureView): TargetButton[] {
  const world = mapFactsOf(running.combat);
  return running.view.targets
    .map((id) => ({ id, measure: world.measure(figure.id, id) }))
    .filter(({ id, measure }) => isKnown(running, id, measure))
    .sort((one, other) => (one.measure?.distance ?? 0) - (other.measure?.distance ?? 0))
    .map(({ id, measure }) => {
      const [warning] = aimWarnings(figure, measure);
      return {
        ...figureButton(running, id),
        range: rangeText(running, id, measure),
        warning: warning && t(`DOMINOES.skirmish.warning.${warning}`),
      };
    });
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
  if (figure?.status === "pinned") return t("DOMINOES.skirmish.panel.standUp");
  return t(figure?.aims.length ? "DOMINOES.skirmish.panel.done" : "DOMINOES.skirmish.panel.holdFire");
}

/** Null unless this user may act for the side to move. */
export function activationContext(running: RunningSkirmish): ActivationContext | null {
  const { view } = running;
  const side = sideIn(view, view.side);
  if (!side?.mine || view.choices.length) return null;
  if (side.auto && !opponentPaused(running)) return null;
  const figure = actor(running);
  const armed = shooter(running);
  const targets = armed ? targetsFor(running, armed) : [];
  const unseen = view.acting?.unseen ?? [];
  const most = uiStateOf(running).listedWhole ? Infinity : SHORT_LIST;
  return {
    pickable: view.pickable.slice(0, most).map((id) => ({
      ...figureButton(running, id),
      chosen: id === figure?.id,
      pinned: figureIn(view, id)?.status === "pinned",
    })),
    figure: figure && figureButton(running, figure.id),
    moveLeft: figure ? moveLeft(running, figure) : null,
    armed: !!armed,
    targets: targets.slice(0, most),
    unseen: unseen.map((id, index) => ({ id, number: unseen.length > 1 ? index + 1 : null })),
    more: Math.max(targets.length, view.pickable.length) > most,
    modifier: maySetModifier(view) ? { value: intentOf(running).modifier } : null,
    finish: finishLabel(figure),
    mayHold: !side.holding && side.unacted > 1 ? side.id : null,
  };
}
