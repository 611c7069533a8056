import { awaits, sameLabel, type Question } from "../../../rules/synergy/call.ts";
import type { Edge } from "../../../rules/synergy/state.ts";
import type { RunningEvening } from "./evening.ts";
import { MOST_NAMED, recall, remember } from "./modifiers.ts";
import type { Roller } from "./rolls.ts";
import { sheetEdge, sheetModifier } from "./sheet-tests.ts";
import { actorOf, speakerFor } from "./speakers.ts";
import { typedBonus } from "./typed-bonus.ts";

/** What a user adds to a called roll unless they type otherwise, and where that comes from. */
export interface CalledBonus {
  formula: string;
  source: "gm" | "sheet" | "noSheet" | "own";
  edge: Edge;
}

export function calledBonus({ formula, test, label }: Question, user: string): CalledBonus {
  const actor = actorOf(speakerFor(user));
  const edge = actor && test ? sheetEdge(actor, test) : "normal";
  if (formula) return { formula, source: "gm", edge };
  const modifier = actor && test ? sheetModifier(actor, test) : undefined;
  if (modifier !== undefined) return { formula: `${modifier < 0 ? "" : "+"}${modifier}`, source: "sheet", edge };
  const named = recall(user).named.find((each) => sameLabel(each.label, label));
  return { formula: named?.formula ?? "", source: test ? "noSheet" : "own", edge };
}

/** The roll that the open call waits for from this user, if it waits for one. */
export function calledRoller(evening: RunningEvening, user: string): Roller | undefined {
  const { call } = evening.view;
  if (!awaits(call, user)) return undefined;
  const formula = typedBonus(evening, call, user) ?? calledBonus(call, user).formula;
  return { user, speaker: speakerFor(user), mode: "public", label: call.label, formula };
}

/** A modifier that no sheet gave is kept under the call's name, so it is typed only once. */
export function keepBonus(question: Question, { user, label, formula }: Roller): void {
  const offered = calledBonus(question, user);
  if (offered.source === "gm" || offered.source === "sheet" || formula === offered.formula) return;
  const memory = recall(user);
  const others = memory.named.filter((each) => !sameLabel(each.label, label));
  if (others.length < MOST_NAMED) remember(user, { ...memory, named: [...others, { label, formula }] });
}
