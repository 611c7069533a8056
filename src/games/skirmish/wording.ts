import { knownName, shownName } from "../../foundry/names.ts";
import { combatantOf, tokenOf, type RunningSkirmish } from "./documents/figures.ts";
import { t } from "../../foundry/text.ts";
import { identityOf } from "../../rules/skirmish/memory.ts";
import type { Ending, Seat } from "../../rules/skirmish/state.ts";
import { inSight, sideIn } from "./intent.ts";

/** A figure's name as this screen may show it. A side's players know their own, hidden or not. */
export function nameOf(running: RunningSkirmish, id: string): string {
  const identity = identityOf(running.state, id);
  const own = sideIn(running.view, identity.side)?.users.includes(game.user.id);
  return (own ? knownName : shownName)(combatantOf(running, id), identity);
}

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(items);
}

export function distanceText(running: RunningSkirmish, id: string, distance: number): string {
  return `${Number(distance.toFixed(1))} ${tokenOf(running, id)?.parent?.grid.units ?? ""}`.trim();
}

export function endingText({ winners }: Ending, sides: Seat[]): string {
  const side = listed(sides.filter(({ id }) => winners.includes(id)).map(({ name }) => name));
  return winners.length ? t("DOMINOES.skirmish.victory", { side }) : t("DOMINOES.skirmish.draw");
}

/** Whether none of those who aim at a figure can be seen from this screen. */
function fireIsUnseen(running: RunningSkirmish, target: string): boolean {
  const shooters = running.view.figures.filter(({ aims }) => aims.some((aim) => aim.target === target));
  return !!tokenOf(running, target)?.object && !shooters.some(({ id }) => inSight(tokenOf(running, id)?.object));
}

function activationText(running: RunningSkirmish): string {
  const { acting, pickable } = running.view;
  if (!acting) return t(pickable.length ? "DOMINOES.skirmish.why.pick" : "DOMINOES.skirmish.why.hidden");
  const figure = nameOf(running, acting.figure);
  if (acting.pinned) return t("DOMINOES.skirmish.why.pinned", { figure });
  if (acting.mayMove) return t("DOMINOES.skirmish.why.free", { figure });
  if (!acting.forced) return t("DOMINOES.skirmish.why.weapons", { figure, count: acting.aimsLeft });
  return t(fireIsUnseen(running, acting.figure) ? "DOMINOES.skirmish.why.unseen" : "DOMINOES.skirmish.why.forced", {
    figure,
  });
}

/** Whose go it is, and why. */
export function situation(running: RunningSkirmish): { headline: string; why: string; color?: string } {
  const { view } = running;
  const [choice] = view.choices;
  if (view.ending)
    return { headline: endingText(view.ending, view.sides), why: t(`DOMINOES.skirmish.ending.${view.ending.why}`) };
  if (choice) {
    const sides = view.choices.flatMap(({ side }) => sideIn(view, side) ?? []);
    const [figure, target] = [choice.figure, choice.target].map((id) => (id ? nameOf(running, id) : ""));
    return {
      headline: t("DOMINOES.skirmish.toChoose", { side: listed(sides.map(({ name }) => name)) }),
      why: t(`DOMINOES.skirmish.choice.${choice.purpose}`, { figure: figure ?? "", target: target ?? "" }),
      color: sides[0]?.color,
    };
  }
  const side = sideIn(view, view.side);
  if (side)
    return {
      headline: t("DOMINOES.skirmish.toAct", { side: side.name }),
      why: activationText(running),
      color: side.color,
    };
  if (view.phase === "reveal")
    return { headline: t("DOMINOES.skirmish.allActed"), why: t("DOMINOES.skirmish.why.reveal") };
  const doomed = view.figures.some((figure) => figure.doomed);
  return {
    headline: t("DOMINOES.skirmish.turnOver"),
    why: t(doomed ? "DOMINOES.skirmish.why.doomed" : "DOMINOES.skirmish.why.next"),
  };
}
