import { worldOf } from "../documents/field.ts";
import { figureIn, type RunningSkirmish } from "../documents/figures.ts";
import { t } from "../../../foundry/text.ts";
import { aimWarnings, coverModifier, isMelee } from "../../../rules/skirmish/fire.ts";
import { odds } from "../../../rules/skirmish/odds.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import type { FigureView } from "../../../rules/skirmish/view.ts";
import { signed } from "../../../ui/shared/markup.ts";
import { intentOf } from "../intent.ts";
import { distanceText, nameOf } from "../wording.ts";

/** Sums of floats fall a hair short, which would round 7/16 down. */
export function percent(chance: number): string {
  return (chance + 1e-9).toLocaleString(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
}

/** What an aim would come to as things stand: its range, its modifiers and its odds. */
export function prospect(running: RunningSkirmish, shooter: FigureView, id: string): object | null {
  const { view } = running;
  const target = figureIn(view, id);
  const measure = worldOf(running.combat).measure(shooter.id, id);
  const aim = { target: id, modifier: intentOf(running).modifier, melee: isMelee(measure) };
  const chances = odds(view, shooter.id, aim);
  if (!target || !chances) return null;
  const terms = {
    attack: stat(shooter, "attack"),
    melee: aim.melee ? stat(shooter, "meleeAttack") - stat(target, "meleeDefense") : 0,
    modifier: aim.modifier,
    cover: coverModifier(view.options, target, aim),
    defense: stat(target, "defense"),
  };
  const others = view.figures.reduce((count, { aims }) => count + aims.filter((each) => each.target === id).length, 0);
  return {
    name: nameOf(running, id),
    range: aim.melee ? t("DOMINOES.skirmish.melee") : measure && distanceText(running, id, measure.distance),
    warnings: aimWarnings(shooter, measure).map((warning) => t(`DOMINOES.skirmish.warning.${warning}`)),
    terms: Object.entries(terms).flatMap(([name, value]) =>
      value ? t(`DOMINOES.skirmish.term.${name}`, { value: signed(value) }) : [],
    ),
    others,
    exact: chances.exact,
    wounds: chances.wounds,
    cases: chances.cases.map(({ when, killed, pinned, unhurt }) => ({
      label: when && t(`DOMINOES.skirmish.odds.${when}`),
      chances: [killed, pinned, unhurt].map(percent),
    })),
  };
}
