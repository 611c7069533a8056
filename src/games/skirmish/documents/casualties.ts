import type { Command } from "../../../rules/skirmish/commands.ts";
import { skirmishOutline } from "../../../rules/skirmish/outline.ts";
import { PINNED } from "../../../foundry/statuses.ts";
import { plays, gameOn, gamesOf } from "../../../foundry/registry.ts";
import { combatantOf, figureIn, type RunningSkirmish } from "./figures.ts";

/** A character whose sheet has run out of hit points may have no result to overrule. */
export function sparing(running: RunningSkirmish, figure: string): Command {
  const hasResult = !!figureIn(running.umpireView, figure)?.result;
  return hasResult ? { do: "overrule", figure, result: "pinned" } : { do: "overrule", figure, status: "pinned" };
}

/** A GM who clears the tracker's defeated mark overrules the death, and the mark then follows the game. */
export function reviveByTracker(combatant: Combatant.Implementation, changed: { defeated?: boolean | null }): boolean {
  const running = gameOn(combatant.parent);
  if (changed.defeated !== false || !plays(running, skirmishOutline) || !running.inPlay) return true;
  const figure = figureIn(running.umpireView, combatant.id);
  if (figure?.status !== "killed") return true;
  void running.send({ do: "overrule", figure: figure.id, status: "standing" });
  return false;
}

/** Taking the skull or the pin off a token does the same. */
export function standUpByStatus({ parent, statuses }: ActiveEffect.Implementation): boolean {
  const skull = statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  const pin = statuses.has(PINNED);
  if (!skull && !pin) return true;
  for (const running of gamesOf(skirmishOutline).filter(({ inPlay }) => inPlay)) {
    const { figures } = running.umpireView;
    const [figure, namesake] = figures.filter(({ id }) => combatantOf(running, id)?.token?.actor === parent);
    if (!figure || namesake) continue;
    const setByGame = skull ? figure.status === "killed" : figure.living && figure.status === "pinned";
    if (!setByGame) continue;
    void running.send({ do: "overrule", figure: figure.id, status: "standing" });
    return false;
  }
  return true;
}
