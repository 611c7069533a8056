import { notUndone } from "../../referee/undo.ts";
import type { SkirmishEvent } from "../../rules/skirmish/events.ts";
import { figureIn, type RunningSkirmish } from "./documents/figures.ts";

/** Those who stood up, since the last draw for the first move if it is among these events. */
function standersIn(events: SkirmishEvent[]): string[] {
  const since = events.slice(events.findLastIndex(({ type }) => type === "turn") + 1);
  return since.flatMap((event) => (event.type === "finish" && event.stood ? event.figure : []));
}

export function hasStoodThisTurn(running: RunningSkirmish, id: string): boolean {
  const events = notUndone(running.entries).flatMap((entry) => entry.events);
  return !!figureIn(running.view, id) && standersIn(events).includes(id);
}

/** The figures that stood up in the latest step of play, as far as this user may know. */
export function justStood(running: RunningSkirmish): string[] {
  const latest = notUndone(running.entries).findLast(({ events }) => events.length);
  return standersIn(latest?.events ?? []).filter((id) => figureIn(running.view, id));
}
