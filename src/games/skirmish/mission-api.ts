// What the public API and its hooks tell of a mission.
import type { RunningSkirmish as PublicTable } from "../../api-types.ts";
import { callHook } from "../../foundry/public.ts";
import type { SkirmishEvent } from "../../rules/skirmish/events.ts";
import type { View } from "../../rules/skirmish/view.ts";
import type { RunningSkirmish } from "./documents/figures.ts";

export function publicMission({ mission, sides }: View): Pick<PublicTable, "scores" | "objectives" | "reserves"> {
  const { scores = {}, objectives = [], reserves = [] } = mission ?? {};
  return {
    scores: Object.fromEntries(sides.map(({ id }) => [id, scores[id] ?? 0])),
    objectives: objectives.map(({ id, name = "", kind, points, when = "turn", openTo, holders, contested }) => {
      return { id, name, kind, points, when, sides: openTo, holders, contested };
    }),
    reserves,
  };
}

export function callMissionHook(event: SkirmishEvent, running: RunningSkirmish): void {
  const { combat } = running;
  const seen = (id: string): boolean => id in running.view.identities;
  if (event.type === "score") {
    const { turn, side, cause, objective = null } = event;
    const points = event.revoked ? -event.points : event.points;
    const figure = event.figure && seen(event.figure) ? event.figure : null;
    callHook("dominoes.score", { combat, turn, side, points, cause, figure, objective });
  } else if (event.type === "reserves" || event.type === "arrive") {
    const { turn, side } = event;
    const figures = event.figures.filter(seen);
    if (figures.length) {
      callHook("dominoes.reserves", { combat, turn, side, figures, arrived: event.type === "arrive" });
    }
  }
}
