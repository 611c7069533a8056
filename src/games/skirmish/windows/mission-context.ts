import { t } from "../../../foundry/text.ts";
import type { MissionView, ReservesView } from "../../../rules/skirmish/mission-view.ts";
import type { SideView, View } from "../../../rules/skirmish/view.ts";
import type { Standing } from "../../../ui/turn-bar/turn-bar.ts";
import { objectiveName } from "../../../wording/skirmish/scoring.ts";
import { sideIn, type RunningSkirmish } from "../documents/figures.ts";
import { holderText, worthText } from "../mission-wording.ts";
import { sidesToReady } from "../party.ts";
import { shownView } from "../shown-view.ts";
import { uiStateOf } from "../ui-state.ts";
import { nameOf, sideName } from "../wording.ts";
import { forReader } from "../../../wording/stock.ts";

interface Line {
  name: string;
  color?: string;
  text: string;
}

export interface MissionDrawer {
  briefings: Line[];
  objectives: (Line & { icon: string; holder: string })[];
  reserves: Line[];
  /** How the game is scored, and how it ends. */
  rules: string[];
}

export interface ReadyButton {
  side: string;
  label: string;
  /** The side is this user's to play. A GM may also answer for others. */
  primary: boolean;
}

const ICONS = { hold: "fa-flag", exit: "fa-right-from-bracket" };

export function hasMission({ mission, sides }: View): boolean {
  return !!mission || sides.some(({ briefing }) => briefing);
}

function breakPoint({ mission, options, ending }: View, side: string): Standing["note"] {
  if (mission?.broken.includes(side)) return { text: t("DOMINOES.mission.broken"), urgent: true };
  const losses = (options.breakAt ?? 1) < 1 ? mission?.losses[side] : undefined;
  if (!losses || ending) return undefined;
  const left = Math.max(0, losses.breaksAt - losses.killed);
  return { text: t.plural("DOMINOES.mission.breaksIn", left), urgent: left <= 1 };
}

function isScored({ options, figures }: View, { awards }: MissionView): boolean {
  return !!options.objectives?.length || awards.length > 0 || figures.some(({ value }) => value);
}

/** Where there are points to win, the score takes the place of the number of figures left. */
export function standingOf(view: View, { id, name, color, living, label }: SideView & { label: string }): Standing {
  const { mission } = view;
  const note = breakPoint(view, id);
  if (!mission || !isScored(view, mission)) return { name, color, value: t.number(living), label, note };
  const score = mission.scores[id] ?? 0;
  const points = t.plural("DOMINOES.mission.points", score);
  return { name, color, value: t.plural("DOMINOES.mission.pts", score), label: t.list([points, label]), note };
}

function reservesLine(running: RunningSkirmish, { side, turn, figures }: ReservesView): Line {
  const view = shownView(running);
  const names = t.list(figures.map((id) => nameOf(running, id)));
  const text = t("DOMINOES.mission.reservesOn", { turn, names });
  return { name: sideName(view, side), color: sideIn(view, side)?.color, text };
}

function valuesText(running: RunningSkirmish): string[] {
  const byValue = new Map<number, string[]>();
  const { figures } = shownView(running);
  for (const { id, value } of figures.filter((figure) => figure.value)) {
    byValue.set(value, [...(byValue.get(value) ?? []), id]);
  }
  const dearestFirst = [...byValue].sort(([one], [other]) => other - one);
  return dearestFirst.map(([value, ids], rank) => {
    if (ids.length === figures.length) return t.plural("DOMINOES.mission.rule.anyKill", value);
    const isRest = rank === dearestFirst.length - 1 && figures.every((figure) => figure.value);
    if (isRest) return t.plural("DOMINOES.mission.rule.otherKill", value);
    return t.plural("DOMINOES.mission.rule.kill", value, { names: t.list(ids.map((id) => nameOf(running, id))) });
  });
}

function rulesText(running: RunningSkirmish): string[] {
  const { mission, options } = shownView(running);
  if (!mission) return [];
  const { breakAt = 1, turnLimit } = options;
  const rules = valuesText(running);
  if (breakAt < 1) {
    rules.push(t("DOMINOES.mission.rule.break", { share: t.number(breakAt, { style: "percent" }) }));
  }
  if (turnLimit) rules.push(t("DOMINOES.mission.rule.limit", { turn: turnLimit }));
  return rules;
}

export function missionDrawer(running: RunningSkirmish): MissionDrawer {
  const view = shownView(running);
  const { objectives = [], reserves = [] } = view.mission ?? {};
  return {
    briefings: view.sides.flatMap(({ name, color, briefing }) =>
      briefing ? { name, color, text: forReader(briefing) } : [],
    ),
    objectives: objectives.map((objective) => ({
      name: objectiveName(objective),
      icon: ICONS[objective.kind],
      text: worthText(objective),
      holder: holderText(objective, view),
    })),
    reserves: reserves.map((group) => reservesLine(running, group)),
    rules: rulesText(running),
  };
}

/** This user's own briefing, until they have put it away or their side has begun to play. */
export function openingBriefing(running: RunningSkirmish): string | null {
  const { sides, figures, turn, ending } = shownView(running);
  const own = sides.find(({ users, briefing }) => briefing && users.includes(game.user.id));
  if (!own || uiStateOf(running).briefed || turn > 1 || ending) return null;
  return figures.some(({ side, acted }) => acted && side === own.id) ? null : forReader(own.briefing ?? "");
}

export function readyButtons(view: View, played: string[]): ReadyButton[] {
  const waiting = sidesToReady(view).flatMap((id) => sideIn(view, id) ?? []);
  const own = waiting.filter(({ auto }) => !auto);
  return own.map(({ id, name }) => {
    const primary = played.includes(id);
    const key = primary && own.length === 1 ? "DOMINOES.mission.ready" : "DOMINOES.mission.readyFor";
    return { side: id, label: t(key, { side: name }), primary };
  });
}
