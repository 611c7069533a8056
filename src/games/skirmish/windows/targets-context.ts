import { t } from "../../../foundry/text.ts";
import { aimAt, coverModifier } from "../../../rules/skirmish/fire.ts";
import type { FigureView } from "../../../rules/skirmish/view.ts";
import { coverTerm, termTexts } from "../../../wording/skirmish/phrases.ts";
import { figureIn, tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { caughtBeside, prospectOf, targetsOf, type Prospect, type Target } from "../targets.ts";
import { intentOf, maySetModifier, uiStateOf } from "../ui-state.ts";
import { aimingAt, nameOf, rangeText } from "../wording.ts";

/** The odds of each target take time, so a longer list is cut to this many until it is asked for whole. */
const SHORT_LIST = 24;
/** The bar has room for this many buttons that aim. */
const LIKELY_AIMS = 2;

interface AimButton {
  id: string;
  name: string;
  token?: string;
  range: string | null;
  /** Such as "31% to kill". */
  chance: string | null;
  /** Such as "−1 low wall". */
  cover?: string;
  /** Those already on it. */
  aims: number;
  /** Such as "Catches 2 more". */
  caught: string | null;
  warning?: string;
}

export interface LikelyAim extends Partial<AimButton> {
  id: string;
  label: string;
}

export interface TargetsContext {
  rows: AimButton[];
  /** Hidden figures to fire back at. */
  unseen: LikelyAim[];
  /** The list has been cut short. */
  more: boolean;
  modifier: { value: number } | null;
}

function chanceText({ kill, exact, wounds }: Prospect): string {
  const chance = `${exact ? "" : "≈"}${t.percent(kill)}`;
  return t(wounds ? "DOMINOES.skirmish.bar.toWound" : "DOMINOES.skirmish.bar.toKill", { chance });
}

function coverText({ view }: RunningSkirmish, { id, measure }: Target): string | undefined {
  const aim = aimAt(id, measure);
  const [text] = termTexts(coverTerm(coverModifier(view.options, figureIn(view, id) ?? {}, aim), aim.cover));
  return text;
}

function aimButton(running: RunningSkirmish, shooter: FigureView, target: Target): AimButton {
  const { id, measure } = target;
  const [warning] = target.warnings;
  const prospect = prospectOf(running, shooter, target);
  const caught = caughtBeside(running, shooter, id).length;
  return {
    id,
    name: nameOf(running, id),
    token: tokenOf(running, id)?.uuid,
    range: rangeText(running, id, measure),
    chance: prospect && chanceText(prospect),
    cover: coverText(running, target),
    aims: prospect?.aims ?? 0,
    caught: caught ? t.plural("DOMINOES.party.catches", caught) : null,
    warning: warning && t(`DOMINOES.skirmish.warning.${warning}`),
  };
}

function unseenAttackers({ view }: RunningSkirmish): LikelyAim[] {
  const unseen = view.acting?.unseen ?? [];
  const key = unseen.length > 1 ? "DOMINOES.skirmish.bar.returnUnseenNumber" : "DOMINOES.skirmish.bar.returnUnseen";
  return unseen.map((id, index) => ({ id, label: t(key, { number: index + 1 }) }));
}

/** Return fire, or else the nearest legal target. A shot that would be refused is not offered. */
export function likelyAims(running: RunningSkirmish, shooter: FigureView): LikelyAim[] {
  const mayBreakRules = !running.view.options.strict || intentOf(running).override;
  const aiming = aimingAt(running.view, shooter.id);
  const attackers = running.view.targets.filter((id) => aiming.includes(id));
  const seen = targetsOf(running, shooter, attackers).filter(({ warnings }) => mayBreakRules || !warnings.length);
  const unseen = unseenAttackers(running);
  const labeled = (target: Target, key: string): LikelyAim => {
    const button = aimButton(running, shooter, target);
    return { ...button, label: t(key, { target: button.name }) };
  };
  const key =
    seen.length + unseen.length > 1 ? "DOMINOES.skirmish.bar.returnFireAt" : "DOMINOES.skirmish.bar.returnFire";
  const replies = [...seen.slice(0, LIKELY_AIMS).map((each) => labeled(each, key)), ...unseen];
  if (replies.length) return replies.slice(0, LIKELY_AIMS);
  const [nearest] = targetsOf(running, shooter);
  return nearest && !nearest.warnings.length ? [labeled(nearest, "DOMINOES.skirmish.bar.aimAt")] : [];
}

export function targetsContext(running: RunningSkirmish, shooter: FigureView): TargetsContext {
  const { view } = running;
  const known = targetsOf(running, shooter);
  const most = uiStateOf(running).listedWhole ? Infinity : SHORT_LIST;
  return {
    rows: known.slice(0, most).map((each) => aimButton(running, shooter, each)),
    unseen: unseenAttackers(running),
    more: known.length > most,
    modifier: maySetModifier(view) ? { value: intentOf(running).modifier } : null,
  };
}
