import { knownName, shownName } from "../../foundry/names.ts";
import { t } from "../../foundry/text.ts";
import { isMelee, type Measure } from "../../rules/skirmish/fire.ts";
import type { Identity } from "../../rules/skirmish/memory.ts";
import type { PlacingView } from "../../rules/skirmish/mission-view.ts";
import type { Choice } from "../../rules/skirmish/choices.ts";
import type { View } from "../../rules/skirmish/view.ts";
import { endingText, winnersOf } from "../../wording/skirmish/phrases.ts";
import { inSight } from "../../ui/fight/sight.ts";
import { sidesToPlace } from "./controls.ts";
import { combatantOf, figureIn, sideIn, tokenOf, type RunningSkirmish } from "./documents/figures.ts";
import { awaitedFigures, isUnattended, ownPickable, stillPlacing } from "./party.ts";
import { isShowing, shownView } from "./shown-view.ts";
import { justStood } from "./stood-up.ts";

/** Whose go it is, and why. */
export interface Situation {
  headline: string;
  why: string;
  color?: string;
}

/** A figure's name as this screen may show it. A side's players know their own, hidden or not. */
export function nameOf(running: RunningSkirmish, id: string): string {
  // The umpire's view is worked out only when the screen's own leaves the figure out.
  const identity: Identity = running.view.identities[id] ?? running.umpireView.identities[id] ?? { hidden: true };
  const combatant = combatantOf(running, id);
  const own = sideIn(running.view, identity.side)?.users.includes(game.user.id);
  return own ? knownName(combatant, identity) : shownName(combatant, identity);
}

/** An undo can take away a side that an entry names. */
export function sideName(view: View, id: string): string {
  return sideIn(view, id)?.name ?? t("DOMINOES.gone");
}

/** In the units of the scene that a figure stands on. */
export function distanceText(running: RunningSkirmish, id: string, distance: number): string {
  const number = t.number(distance, { maximumFractionDigits: 1 });
  const units = tokenOf(running, id)?.parent?.grid.units;
  return units ? t("DOMINOES.skirmish.distance", { number, units }) : number;
}

/** Null if the map cannot say. */
export function rangeText(running: RunningSkirmish, target: string, measure: Measure | null): string | null {
  if (isMelee(measure)) return t("DOMINOES.skirmish.melee");
  return measure && distanceText(running, target, measure.distance);
}

/** The figures of a view that aim at one. */
export function aimingAt(view: View, target: string): string[] {
  return view.figures.filter(({ aims }) => aims.some((aim) => aim.target === target)).map(({ id }) => id);
}

/** With a canvas, only those in sight are named. */
function attackersText(running: RunningSkirmish, target: string): string {
  const view = shownView(running);
  const attackers = aimingAt(view, target);
  const onCanvas = !!tokenOf(running, target)?.object;
  const seen = attackers.filter((id) => !onCanvas || inSight(tokenOf(running, id)?.object));
  const names = seen.map((id) => nameOf(running, id));
  const someUnseen = !seen.length || seen.length < attackers.length || !!view.acting?.unseen.length;
  return t.list(someUnseen ? [...names, t("DOMINOES.skirmish.why.unseen")] : names, "and");
}

function activationText(running: RunningSkirmish): string {
  const { acting, pickable } = running.view;
  const [own, another] = ownPickable(running.view);
  const only = another ? undefined : figureIn(running.view, own);
  if (only?.owners.length && only.status === "standing") {
    return t("DOMINOES.party.yours", { figure: nameOf(running, only.id) });
  }
  if (!acting) return t(pickable.length ? "DOMINOES.skirmish.why.pick" : "DOMINOES.skirmish.why.hidden");
  const figure = nameOf(running, acting.figure);
  if (acting.pinned) return t("DOMINOES.skirmish.why.pinned", { figure });
  if (acting.mayMove) return t("DOMINOES.skirmish.why.free", { figure });
  if (!acting.forced) return t("DOMINOES.skirmish.why.weapons", { figure, count: acting.aimsLeft });
  return t("DOMINOES.skirmish.why.forced", { figure, attackers: attackersText(running, acting.figure) });
}

/** What is said while play waits only on characters that are other people's. */
function waiting(running: RunningSkirmish, why: string): Situation | undefined {
  const { view } = running;
  const awaited = awaitedFigures(view);
  const side = sideIn(view, view.side);
  const isOthers = awaited.every(({ owners }) => owners.length > 0 && !owners.includes(game.user.id));
  if (!side || side.auto || !awaited.length || !isOthers) return undefined;
  const figures = t.list(
    awaited.map(({ id }) => nameOf(running, id)),
    "or",
  );
  const waitingFor = t("DOMINOES.party.waitingFor", { figures });
  const { color } = side;
  if (awaited.every(isUnattended)) {
    const away = t.plural("DOMINOES.party.away", awaited.length);
    return { headline: waitingFor, why: view.acting?.forced ? `${why} ${away}` : away, color };
  }
  if (awaited.length === 1) {
    return { headline: waitingFor, why: view.acting ? why : t("DOMINOES.party.theirGo", { side: side.name }), color };
  }
  const headline = t("DOMINOES.skirmish.toAct", { side: side.name });
  return { headline, why: t("DOMINOES.party.oneOf", { figures }), color };
}

function choiceText(running: RunningSkirmish, { figure, target }: Choice): string {
  if (!figure) return t("DOMINOES.skirmish.choice.first");
  if (!target) return t("DOMINOES.skirmish.choice.sideways", { figure: nameOf(running, figure) });
  return t("DOMINOES.skirmish.choice.aim", { figure: nameOf(running, figure), target: nameOf(running, target) });
}

function choosing(running: RunningSkirmish, choice: Choice): Situation {
  const { view } = running;
  const names = view.choices.map(({ side }) => sideName(view, side));
  return {
    headline: t("DOMINOES.skirmish.toChoose", { side: t.list(names, "and") }),
    why: choiceText(running, choice),
    color: sideIn(view, choice.side)?.color,
  };
}

/** For a player who has said Ready, while others on the side have not. */
function waitingForTeammates(running: RunningSkirmish, sides: string[]): string | null {
  const { view } = running;
  const awaited = sides.filter((id) => sideIn(view, id)?.mine).flatMap((id) => stillPlacing(view, id));
  if (!awaited.length || awaited.some(({ mine }) => mine)) return null;
  const names = awaited.map(({ id }) => nameOf(running, id));
  return t("DOMINOES.party.waitingFor", { figures: t.list(names, "and") });
}

function placing(running: RunningSkirmish, { sides, figures }: PlacingView): Situation {
  const { view } = running;
  const deploys = figures.some((id) => !figureIn(view, id)?.arrives) || (view.turn === 1 && !figures.length);
  const what = deploys ? "deploy" : "reserves";
  const how = canvas.ready ? what : "noMap";
  const names = sides.map((id) => sideName(view, id));
  const sidesPlacing = t(`DOMINOES.mission.placing.${what}`, { side: t.list(names, "and") });
  return {
    headline: waitingForTeammates(running, sides) ?? sidesPlacing,
    why: t(`DOMINOES.mission.how.${sidesToPlace(running).length ? how : "wait"}`),
    color: sideIn(view, sidesToPlace(running)[0] ?? sides[0])?.color,
  };
}

function stateOfPlay(running: RunningSkirmish): Situation {
  const { view } = running;
  const { ending } = view;
  if (ending) {
    return { headline: endingText(winnersOf(ending, view.sides)), why: t(`DOMINOES.skirmish.ending.${ending.why}`) };
  }
  if (view.placing) return placing(running, view.placing);
  const [choice] = view.choices;
  if (choice) return waiting(running, choiceText(running, choice)) ?? choosing(running, choice);
  const side = sideIn(view, view.side);
  if (side) {
    const why = activationText(running);
    const headline = t("DOMINOES.skirmish.toAct", { side: side.name });
    return waiting(running, why) ?? { headline, why, color: side.color };
  }
  if (view.phase === "reveal") {
    return { headline: t("DOMINOES.skirmish.allActed"), why: t("DOMINOES.skirmish.why.reveal") };
  }
  const doomed = view.figures.some((figure) => figure.doomed);
  return {
    headline: t("DOMINOES.skirmish.turnOver"),
    why: t(doomed ? "DOMINOES.skirmish.why.doomed" : "DOMINOES.skirmish.why.next"),
  };
}

/** Nobody has clicked for a pinned figure that stood up, so it is said before what comes next. */
export function situation(running: RunningSkirmish): Situation {
  if (isShowing(running)) return { headline: t("DOMINOES.skirmish.turning"), why: t("DOMINOES.skirmish.why.showing") };
  const now = stateOfPlay(running);
  const names = running.view.revealed ? [] : justStood(running).map((id) => nameOf(running, id));
  if (!names.length) return now;
  const figures = t.list(names, "and");
  return { ...now, why: t.plural("DOMINOES.reach.stood", names.length, { figures, why: now.why }) };
}

export function situationText(running: RunningSkirmish): string {
  const { headline, why } = situation(running);
  return t("DOMINOES.skirmish.situation", { headline, why });
}
