import type { IndexedState } from "./indexed-state.ts";
import type { Award, Objective } from "./objective.ts";
import { isStanding, type Figure, type State } from "./state.ts";
import { alliesOf, isOpenToTeam, onePerTeam, teamsBySide } from "./teams.ts";

/** For every side. Allies have one score between them, which each of them shows. */
export function scoresOf({ sides, mission }: Pick<State, "sides" | "mission">): Record<string, number> {
  const teams = teamsBySide(sides);
  const totals = new Map<string | undefined, number>();
  for (const { side, points } of mission?.awards ?? []) {
    totals.set(teams.get(side), (totals.get(teams.get(side)) ?? 0) + points);
  }
  return Object.fromEntries(sides.map(({ id }) => [id, totals.get(teams.get(id)) ?? 0]));
}

/** One side of each team that had a standing figure in an objective at the last reveal. */
function presentIn(game: IndexedState, objective: Objective): string[] {
  const { mission, removed = [], sides } = game.state;
  const present = (mission?.inside[objective.id] ?? []).flatMap((id) => {
    const figure = game.find(id);
    if (figure) return isStanding(figure) ? figure.side : [];
    return removed.find((each) => each.id === id)?.side ?? [];
  });
  return onePerTeam(sides, [...new Set(present)]);
}

export interface Holding {
  /** The side that holds it and its allies, or nobody. */
  holders: string[];
  contested: boolean;
}

export function holdingOf(game: IndexedState, objective: Objective): Holding {
  const { sides } = game.state;
  const [only, rival] = objective.kind === "hold" ? presentIn(game, objective) : [];
  const held = only && !rival && isOpenToTeam(objective, sides, only);
  return { holders: held ? alliesOf(sides, only) : [], contested: !!rival };
}

function holdAwards(game: IndexedState, ends: boolean): Award[] {
  const { options, stage, turn } = game.state;
  return (options.objectives ?? []).flatMap((objective): Award[] => {
    const final = objective.when === "end";
    if (final ? !ends : stage !== "between") return [];
    if (!holdingOf(game, objective).holders.length) return [];
    const [side = ""] = presentIn(game, objective);
    return [{ turn, side, points: objective.points, cause: "hold", objective: objective.id, ...(final && { final }) }];
  });
}

function figureAwards(state: State, { id: figure, side, out, value = 0, slayers = [], exit }: Figure): Award[] {
  const { turn, sides, options } = state;
  if (out === "killed") {
    return onePerTeam(sides, slayers).map((slayer) => ({ turn, side: slayer, points: value, cause: "kill", figure }));
  }
  if (out !== "exited") return [];
  const points = options.objectives?.find(({ id }) => id === exit)?.points ?? 0;
  return [{ turn, side, points, cause: "exit", figure, objective: exit }];
}

/** What an earlier turn has scored stands, unless the figure that it was for has since been brought back. */
function isBanked(game: IndexedState, award: Award): boolean {
  const { turn, stage } = game.state;
  const past = award.turn < turn;
  if (!award.figure) return !award.final && (past || stage !== "between");
  const figure = game.find(award.figure);
  return !figure || (past && figure.out === (award.cause === "kill" ? "killed" : "exited"));
}

function keyOf({ turn, side, points, cause, figure, objective }: Award): string {
  return JSON.stringify([turn, side, points, cause, figure, objective]);
}

function missingFrom(others: Award[], awards: Award[]): Award[] {
  const keys = new Set(others.map(keyOf));
  return awards.filter((award) => !keys.has(keyOf(award)));
}

/** Scores this turn afresh, and tells what that has changed. */
export function settleScores(game: IndexedState, ends: boolean): void {
  const { state } = game;
  const { mission } = state;
  if (!mission) return;
  const before = mission.awards.map((award) => ({ ...award }));
  const banked = before.filter((award) => isBanked(game, award));
  const counted = new Set(banked.map(({ figure }) => figure));
  const uncounted = game.figures.filter(
    ({ id, left, slayers }) => (slayers || left === state.turn) && !counted.has(id),
  );
  const fresh = [...uncounted.flatMap((figure) => figureAwards(state, figure)), ...holdAwards(game, ends)];
  const awards = [...banked, ...fresh.filter(({ points }) => points)];
  const [lost, won] = [missingFrom(awards, before), missingFrom(before, awards)];
  if (!lost.length && !won.length) return;
  state.mission = { ...mission, awards };
  for (const award of lost) {
    game.events.push({ type: "score", ...award, revoked: true });
  }
  for (const award of won) {
    game.events.push({ type: "score", ...award });
  }
}
