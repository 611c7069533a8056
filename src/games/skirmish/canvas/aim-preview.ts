import { t } from "../../../foundry/text.ts";
import { aimAt, aimWarnings, coverModifier } from "../../../rules/skirmish/fire.ts";
import { odds } from "../../../rules/skirmish/odds.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import type { FigureView } from "../../../rules/skirmish/view.ts";
import { coverTerm, termTexts } from "../../../wording/skirmish/phrases.ts";
import { mapFactsOf } from "../documents/field.ts";
import { figureIn, type RunningSkirmish } from "../documents/figures.ts";
import { caughtBeside } from "../targets.ts";
import { intentOf } from "../ui-state.ts";
import { distanceText, nameOf, rangeText } from "../wording.ts";

export interface OddsContext {
  name: string;
  range: string | null;
  warnings: string[];
  /** The rules would not let the aim be made, so it has no odds. */
  refused: boolean;
  terms: string[];
  /** The aims that are already on the target. */
  others: number;
  /** Who else is in the area. */
  caught: string | null;
  exact: boolean;
  /** A kill result would only wound it. */
  wounds: boolean;
  /** The chances are of killed, pinned and unhurt. */
  cases: { label: string | null; chances: string[] }[];
}

/** Sums of floats fall a hair short, which would round 7/16 down. */
function percent(chance: number): string {
  return t.number(chance + 1e-9, { style: "percent", maximumFractionDigits: 1 });
}

/** What an aim would come to as things stand: its range, its modifiers and its odds. */
export function aimPreview(running: RunningSkirmish, shooter: FigureView, id: string): OddsContext | null {
  const { view } = running;
  const target = figureIn(view, id);
  const measure = mapFactsOf(running.combat).measure(shooter.id, id);
  const aim = { ...aimAt(id, measure), modifier: intentOf(running).modifier };
  const chances = odds(view, shooter.id, aim);
  if (!target || !chances) return null;
  const warnings = aimWarnings(shooter, measure);
  const limit = distanceText(running, shooter.id, stat(shooter, "range"));
  const caught = caughtBeside(running, shooter, id).map((each) => nameOf(running, each));
  return {
    name: nameOf(running, id),
    range: rangeText(running, id, measure),
    warnings: warnings.map((warning) => t(`DOMINOES.reach.why.${warning}`, { limit })),
    refused: warnings.length > 0 && view.options.strict && !intentOf(running).override,
    terms: termTexts({
      attack: stat(shooter, "attack"),
      melee: aim.melee ? stat(shooter, "meleeAttack") - stat(target, "meleeDefense") : 0,
      modifier: aim.modifier,
      ...coverTerm(coverModifier(view.options, target, aim), aim.cover),
      defense: stat(target, "defense"),
    }),
    others: view.figures.flatMap(({ aims }) => aims).filter((each) => each.target === id).length,
    caught: caught.length ? t("DOMINOES.party.alsoCatches", { figures: t.list(caught, "and") }) : null,
    exact: chances.exact,
    wounds: chances.wounds,
    cases: chances.cases.map(({ when, killed, pinned, unhurt }) => ({
      label: when && t(`DOMINOES.skirmish.odds.${when}`),
      chances: [killed, pinned, unhurt].map(percent),
    })),
  };
}
