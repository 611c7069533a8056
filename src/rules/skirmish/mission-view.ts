import { lossesOf, type Losses } from "./breaking.ts";
import type { IndexedState } from "./indexed-state.ts";
import type { Award, Objective } from "./objective.ts";
import { unplaced, unready } from "./unplaced.ts";
import { holdingOf, scoresOf, type Holding } from "./scores.ts";
import { isOpenToTeam } from "./teams.ts";

/** Who holds it is as the last reveal left it. */
export interface ObjectiveView extends Objective, Holding {
  /** Every side that may score it. */
  openTo: string[];
}

/** The reserves of one side that arrive in one turn. */
export interface ReservesView {
  side: string;
  turn: number;
  figures: string[];
}

export interface MissionView {
  /** For every side. Allies show the same score. */
  scores: Record<string, number>;
  /** Every score so far, oldest first. It names no figure that is hidden from the viewer. */
  awards: Award[];
  objectives: ObjectiveView[];
  /** Soonest first. */
  reserves: ReservesView[];
  /** For every side, with its allies. Left out while a figure is hidden from the viewer, whom it would count. */
  losses: Record<string, Losses>;
  broken: string[];
}

export interface PlacingView {
  /** The sides that have yet to say that they are ready. */
  sides: string[];
  /** The figures that they may place. */
  figures: string[];
}

type Seen = (figure: string) => boolean;

function viewReserves(game: IndexedState, seen: Seen): ReservesView[] {
  const groups = new Map<string, ReservesView>();
  for (const { id, side, out, arrives: turn = 0 } of game.figures) {
    if (out !== "reserve" || !seen(id)) continue;
    const group = groups.get(`${turn} ${side}`) ?? { side, turn, figures: [] };
    group.figures.push(id);
    groups.set(`${turn} ${side}`, group);
  }
  return [...groups.values()].sort((one, other) => one.turn - other.turn);
}

function viewAward(award: Award, seen: Seen): Award {
  const { figure, ...nameless } = award;
  return figure && !seen(figure) ? nameless : award;
}

function viewLosses(game: IndexedState, seen: Seen): MissionView["losses"] {
  const { sides } = game.state;
  const veiled = [...new Set(game.figures.filter(({ id }) => !seen(id)).map(({ side }) => side))];
  const known = ([side]: [string, Losses]): boolean => !veiled.length || !isOpenToTeam({ sides: veiled }, sides, side);
  return Object.fromEntries([...lossesOf(game)].filter(known));
}

export function viewMission(game: IndexedState, seen: Seen): MissionView | null {
  const { mission, options, sides } = game.state;
  if (!mission) return null;
  const ids = sides.map(({ id }) => id);
  return {
    scores: scoresOf(game.state),
    awards: mission.awards.map((award) => viewAward(award, seen)),
    objectives: (options.objectives ?? []).map((objective) => ({
      ...objective,
      ...holdingOf(game, objective),
      openTo: ids.filter((side) => isOpenToTeam(objective, sides, side)),
    })),
    reserves: viewReserves(game, seen),
    losses: viewLosses(game, seen),
    broken: sides.filter(({ broken }) => broken).map(({ id }) => id),
  };
}

export function viewPlacing(game: IndexedState, seen: Seen): PlacingView | null {
  const sides = unready(game);
  return sides.length ? { sides, figures: unplaced(game).filter(seen) } : null;
}
