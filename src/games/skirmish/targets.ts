import { isHidden } from "../../foundry/names.ts";
import { viewer } from "../../foundry/settings.ts";
import { aimsAtArea, caughtAims } from "../../rules/skirmish/area.ts";
import type { Warning } from "../../rules/skirmish/events.ts";
import { aimAt, aimWarnings, type Measure } from "../../rules/skirmish/fire.ts";
import { odds } from "../../rules/skirmish/odds.ts";
import type { FigureView } from "../../rules/skirmish/view.ts";
import { inSight } from "../../ui/fight/sight.ts";
import { mapFactsOf } from "./documents/field.ts";
import { combatantOf, tokenOf, type RunningSkirmish } from "./documents/figures.ts";
import { intentOf } from "./ui-state.ts";

/** An enemy as one figure has it from where it stands. */
export interface Target {
  id: string;
  measure: Measure | null;
  /** Why it is no legal target. Empty if it is one. */
  warnings: Warning[];
}

export interface Prospect {
  /** The chance of a kill result, with the aims that are already on it. If it may still fire back, that it does. */
  kill: number;
  exact: boolean;
  /** A kill result would only wound it. */
  wounds: boolean;
  /** The aims that are already on it. */
  aims: number;
}

/** Without a canvas, sight is judged from the shooter. */
function isKnown(running: RunningSkirmish, id: string, measure: Measure | null): boolean {
  if (viewer().gm) return true;
  if (isHidden(combatantOf(running, id))) return false;
  const token = tokenOf(running, id);
  if (token?.object) return inSight(token.object);
  return !(token?.parent?.tokenVision && measure?.blocked);
}

function legalThenNearest(one: Target, other: Target): number {
  const illegal = Math.sign(one.warnings.length) - Math.sign(other.warnings.length);
  return illegal || (one.measure?.distance ?? 0) - (other.measure?.distance ?? 0);
}

/** Those of `enemies` that this user knows of: the legal targets first, and the nearest first among each. */
export function targetsOf(running: RunningSkirmish, shooter: FigureView, enemies = running.view.targets): Target[] {
  const facts = mapFactsOf(running.combat);
  return enemies
    .map((id) => ({ id, measure: facts.measure(shooter.id, id) }))
    .filter(({ id, measure }) => isKnown(running, id, measure))
    .map((target) => ({ ...target, warnings: aimWarnings(shooter, target.measure) }))
    .sort(legalThenNearest);
}

/** The enemies that this user knows of, and that the shooter's area would catch beside a target. */
export function caughtBeside(running: RunningSkirmish, shooter: FigureView, target: string): string[] {
  if (!aimsAtArea(shooter)) return [];
  const facts = mapFactsOf(running.combat);
  const enemies = running.view.targets.filter((id) => !running.view.identities[id]?.hidden);
  return caughtAims(shooter, target, enemies, (from, to) => facts.measure(from, to))
    .map((aim) => aim.target)
    .filter((id) => isKnown(running, id, facts.measure(shooter.id, id)));
}

/** It counts tiles, so ask only for the targets that are on show. */
export function prospectOf(running: RunningSkirmish, shooter: FigureView, { id, measure }: Target): Prospect | null {
  const { view } = running;
  const chances = odds(view, shooter.id, { ...aimAt(id, measure), modifier: intentOf(running).modifier });
  const likeliest = chances?.cases[0];
  if (!likeliest) return null;
  const aims = view.figures.flatMap((figure) => figure.aims).filter(({ target }) => target === id).length;
  return { kill: likeliest.killed, exact: chances.exact, wounds: chances.wounds, aims };
}
