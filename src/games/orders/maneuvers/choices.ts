import { t } from "../../../foundry/text.ts";
import { isRefusal } from "../../../rules/game.ts";
import { fromBase, type Point } from "../../../rules/geometry/base.ts";
import { frameOf } from "../../../rules/orders/maneuvers/body.ts";
import { centerOf } from "../documents/march.ts";
import type { Intent } from "./intent.ts";
import { isAimed, kindOf, needOf, type Party, type Quote } from "./party.ts";
import { basesOf, enemiesOf, prospectOf, reachesTarget, type Prospect } from "./prospect.ts";
import { aimLines, extentOf } from "./words.ts";

/** One way to make an armed action without the map. */
export interface Choice {
  label: string;
  detail: string;
  hint: string;
  /** An `Intent`, as JSON. */
  intent: string;
}

type Named = [label: string, intent: Intent];

const WHEELS = [-45, -15, 15, 45];
const TURNS = [-90, -45, 45, 90];

function sideName(isLeft: boolean): string {
  return t(isLeft ? "DOMINOES.ghosts.choice.left" : "DOMINOES.ghosts.choice.right");
}

/** A point well beyond the move, so many degrees clockwise from straight ahead. */
function pointToward({ battle, facts }: Party, { units }: Quote, degrees: number): Point {
  const frame = frameOf(basesOf({ units, facts }));
  const far = 2 * Math.max(...units.map(({ move }) => move)) * battle.view.options.scale + frame.width;
  return fromBase({ ...frame, rotation: frame.rotation + degrees }, { x: 0, y: far });
}

function fullAndHalf(party: Party, whole: Intent, from: Point[]): Named[] {
  const { action } = whole;
  const full = prospectOf(party, whole);
  if (isRefusal(full)) return [];
  const start = centerOf(from);
  const end = centerOf(full.plan.moves.flatMap(({ bases }) => bases));
  return [
    [t("DOMINOES.ghosts.choice.full"), whole],
    [t("DOMINOES.ghosts.choice.half"), { action, goal: centerOf([start, end]) }],
  ];
}

/** A unit that changes its formation goes no farther unless it is told to. */
function formedAndMoved(party: Party, quote: Quote, action: string): Named[] {
  const formed = prospectOf(party, { action });
  if (isRefusal(formed)) return [];
  const places = formed.plan.moves.flatMap(({ bases }) => bases);
  const moved = fullAndHalf(party, { action, goal: pointToward(party, quote, 0) }, places);
  return [[t("DOMINOES.ghosts.choice.inPlace"), { action }], ...moved];
}

function goalsFor(party: Party, quote: Quote, action: string): Named[] {
  const toward = (degrees: number): Named => [
    sideName(degrees < 0),
    { action, goal: pointToward(party, quote, degrees) },
  ];
  switch (kindOf(party, action)?.shape) {
    case "wheel":
      return WHEELS.map((angle) => [sideName(angle < 0), { action, angle }]);
    case "turn":
      return TURNS.map(toward);
    case "oblique":
      return [-45, 45].map(toward);
    case "aside":
      return [-90, 90].map(toward);
    case "line":
    case "column":
      return formedAndMoved(party, quote, action);
    default:
      return fullAndHalf(party, { action }, basesOf({ units: quote.units, facts: party.facts }));
  }
}

/** The enemies that an action can be aimed at, each with what would come of it. */
export function targetsOf(party: Party, action: string): Named[] {
  if (!isAimed(party, action)) return [];
  const named = enemiesOf(party).map(({ id, name }): Named => [name, { action, target: id }]);
  return named.filter(([, intent]) => reachesTarget(prospectOf(party, intent)));
}

function outcomeOf({ plan }: Prospect): string {
  const rounded = (_: string, value: unknown): unknown => (typeof value === "number" ? value.toFixed(2) : value);
  return JSON.stringify(plan.moves, rounded);
}

/** Of several choices that come to the same, only the first is kept. */
export function choicesFor(party: Party, quote: Quote, action: string): Choice[] {
  const goals = needOf(party, action) === "goal" ? goalsFor(party, quote, action) : [];
  const choices = new Map<string, Choice>();
  for (const [label, intent] of [...targetsOf(party, action), ...goals]) {
    const prospect = prospectOf(party, intent);
    if (isRefusal(prospect) || choices.has(outcomeOf(prospect))) continue;
    const detail = extentOf(party, prospect, "button");
    const hint = aimLines(party, prospect).join(" · ");
    choices.set(outcomeOf(prospect), { label, detail, hint, intent: JSON.stringify(intent) });
  }
  return [...choices.values()];
}
