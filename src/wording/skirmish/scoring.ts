// What a turn of a mission has scored, as the reveal card stores it and as it reads.
import * as v from "valibot";
import type { Award, Objective } from "../../rules/skirmish/objective.ts";
import { scoresOf } from "../../rules/skirmish/scores.ts";
import type { State } from "../../rules/skirmish/state.ts";
import { t } from "../text.ts";

const deedSchema = v.object({
  cause: v.picklist(["hold", "exit", "kill", "flee"]),
  /** Of the objective. */
  name: v.optional(v.string()),
  count: v.number(),
  points: v.number(),
});
type Deed = v.InferOutput<typeof deedSchema>;

/** One for each side, in seat order. It names no figure, so it is the same for every reader. */
export const scoringSchema = v.array(v.object({ score: v.number(), deeds: v.array(deedSchema) }));
export type Scoring = v.InferOutput<typeof scoringSchema>;

export interface ScoreRow {
  score: string;
  /** "Holds the Bridge +2, 1 kill +1" */
  deeds: string;
}

export function objectiveName({ name, kind }: Pick<Objective, "name" | "kind">): string {
  return name || t(`DOMINOES.mission.unnamed.${kind}`);
}

function total(awards: Award[]): number {
  return awards.reduce((sum, { points }) => sum + points, 0);
}

function deedsOf({ options, figures, mission }: State, side: string, turn: number): Deed[] {
  const awards = mission?.awards.filter((award) => award.turn === turn && award.side === side) ?? [];
  const gone = figures.filter((figure) => figure.side === side && figure.left === turn);
  const kills = awards.filter(({ cause }) => cause === "kill");
  const objectives = (options.objectives ?? []).map(({ id, kind, name }): Deed => {
    const won = awards.filter(({ objective }) => objective === id);
    // An exit may be worth nothing, and is news all the same.
    const count = Math.max(won.length, gone.filter(({ exit }) => exit === id).length);
    return { cause: kind, name, count, points: total(won) };
  });
  const deeds: Deed[] = [
    { cause: "flee", count: gone.filter(({ out }) => out === "fled").length, points: 0 },
    ...objectives,
    { cause: "kill", count: kills.length, points: total(kills) },
  ];
  return deeds.filter(({ count }) => count);
}

/** The score as it stood after a turn. Nothing in a game that is no mission. */
export function scoringOf(state: State, turn: number): Scoring | undefined {
  const { sides, mission } = state;
  if (!mission) return undefined;
  const awards = mission.awards.filter((award) => award.turn <= turn);
  const scores = scoresOf({ sides, mission: { ...mission, awards } });
  return sides.map(({ id }) => ({ score: scores[id] ?? 0, deeds: deedsOf(state, id, turn) }));
}

function deedText({ cause, name, count, points }: Deed): string {
  const place = cause === "hold" || cause === "exit" ? objectiveName({ name, kind: cause }) : "";
  const deed = t.plural(`DOMINOES.mission.deed.${cause}`, count, { name: place });
  return points ? t("DOMINOES.mission.scored", { deed, points: t.signed(points) }) : deed;
}

export function scoreRow({ score, deeds }: Scoring[number]): ScoreRow {
  return { score: t.number(score), deeds: t.list(deeds.map(deedText)) };
}
