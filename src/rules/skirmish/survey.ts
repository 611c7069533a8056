import { isSamePlace, type Place } from "../geometry/map.ts";
import { LIMITS } from "../limits.ts";
import { tellApart } from "../namesakes.ts";
import type { CommandOf } from "./commands.ts";
import { IndexedState } from "./indexed-state.ts";
import type { Figure, Recruit, Seat, State } from "./state.ts";

/** A combatant that has a token. `defeated` is a person's mark, and not the one that the game itself sets. */
export interface Sighting {
  id: string;
  name?: string;
  hidden: boolean;
  defeated: boolean;
  place?: Place;
  owners?: string[];
}

/** A combatant that is new to the game, and the side that it would join, which may be new too. */
export interface Latecomer {
  figure: Recruit;
  side: Seat;
}

export interface Sightings {
  present: Sighting[];
  latecomers: Latecomer[];
  /** The last thing done in the game was an undo. */
  undone?: boolean;
}

export interface Admission {
  joined: Recruit[];
  sides: Seat[];
  /** The ids of those for whom there is no room, by the limit that keeps them out. */
  refused: { figures: string[]; sides: string[] };
}

type Upkeep = CommandOf<"upkeep">;

/** Takes latecomers in their order, as far as the limits allow. */
export function admit(state: State, { present, latecomers }: Sightings): Admission {
  const here = new Set(present.map(({ id }) => id));
  const playing = new Set(state.figures.map(({ id }) => id));
  const room = LIMITS.figures - state.figures.filter(({ id }) => here.has(id)).length;
  const seated = new Set(state.sides.map(({ id }) => id));
  const admission: Admission = { joined: [], sides: [], refused: { figures: [], sides: [] } };
  for (const { figure, side } of latecomers) {
    if (playing.has(figure.id)) continue;
    const needsSeat = !seated.has(side.id);
    if (admission.joined.length >= room) admission.refused.figures.push(figure.id);
    else if (needsSeat && seated.size >= LIMITS.sides) admission.refused.sides.push(figure.id);
    else {
      if (needsSeat) admission.sides.push(side);
      seated.add(side.id);
      admission.joined.push(figure);
    }
  }
  return admission;
}

function rosterChanges(state: State, sightings: Sightings): Partial<Upkeep> {
  const here = new Map(sightings.present.map((sighting) => [sighting.id, sighting]));
  const deleted = state.figures.filter(({ id }) => !here.has(id)).map(({ id }) => id);
  const defeated = state.figures.filter(({ id, out }) => !out && here.get(id)?.defeated).map(({ id }) => id);
  const { joined, sides } = admit(state, sightings);
  const owned = state.figures.flatMap(({ id, owners: old = [] }) => {
    const owners = here.get(id)?.owners;
    return owners && owners.join() !== old.join() ? { id, owners } : [];
  });
  return {
    ...(owned.length > 0 && { owned }),
    ...(deleted.length > 0 && { deleted }),
    ...(defeated.length > 0 && { defeated }),
    ...(sides.length > 0 && { sides }),
    ...(joined.length > 0 && { joined }),
  };
}

/** A figure that has left the map stays as it was last seen. If that was never noted, it counts as hidden. */
function hiddenNow({ figures, hidden }: State, here: Map<string, Sighting>, joined: Recruit[]): string[] {
  const before = hidden ?? figures.map(({ id }) => id);
  const gone = before.filter((id) => !here.has(id));
  const playing = figures.filter(({ id }) => here.get(id)?.hidden).map(({ id }) => id);
  const arriving = joined.filter((figure) => figure.hidden || here.get(figure.id)?.hidden).map(({ id }) => id);
  return [...new Set([...gone, ...playing, ...arriving])];
}

/** What those who stay and those who join are called from now on. */
function namesNow(
  state: State,
  here: Map<string, Sighting>,
  joined: Recruit[],
  hidden: Set<string>,
): Map<string, string> {
  const staying = state.figures.filter(({ id }) => here.has(id));
  const members = [
    ...staying.map(({ id, name }) => ({ id, given: here.get(id)?.name ?? name ?? "", called: name })),
    ...joined.map(({ id, name = "" }) => ({ id, given: name })),
  ];
  const departed = [...(state.removed ?? []), ...state.figures].filter(({ id }) => !here.has(id));
  return tellApart(
    members.map((member) => ({ ...member, hidden: hidden.has(member.id) })),
    departed.map(({ id, name }) => ({ name, hidden: hidden.has(id) })),
  );
}

function memoryChanges(state: State, { present }: Sightings, joined: Recruit[]): Partial<Upkeep> {
  const here = new Map(present.map((sighting) => [sighting.id, sighting]));
  const hidden = hiddenNow(state, here, joined);
  const noted = new Set(state.hidden);
  const same = !!state.hidden && hidden.length === noted.size && hidden.every((id) => noted.has(id));
  const names = namesNow(state, here, joined, new Set(hidden));
  const renamed = state.figures.flatMap(({ id, name: old = "" }) => {
    const name = names.get(id) ?? here.get(id)?.name ?? old;
    return name === old ? [] : { id, name };
  });
  const called = joined.map((recruit) => (recruit.name ? { ...recruit, name: names.get(recruit.id) } : recruit));
  return {
    ...(!same && { hidden }),
    ...(renamed.length > 0 && { renamed }),
    ...(called.length > 0 && { joined: called }),
  };
}

/**
 * A figure that may move is left out: its token lands before its `move` arrives, which says where. So is everything
 * just after an undo, which may have a token to put back. Both are caught up with after the next command.
 */
function newPlaces(state: State, { present, undone }: Sightings): CommandOf<"place"> | null {
  if (!state.map || state.ending || undone) return null;
  const game = new IndexedState(state);
  const { acting } = state;
  const side = game.sideToMove()?.id;
  const placing = new Set(state.placing);
  const mayMove = (figure: Figure): boolean =>
    placing.has(figure.id) ||
    (acting ? acting.figure === figure.id : figure.side === side && !figure.acted && !figure.out);
  const places = present.flatMap(({ id, place }): [string, Place][] => {
    const figure = game.find(id);
    return figure && place && !mayMove(figure) && !isSamePlace(place, figure.place) ? [[id, place]] : [];
  });
  return places.length ? { do: "place", places: Object.fromEntries(places) } : null;
}

/** The next command that brings a game into line with the map. A finished game keeps the figures it had. */
export function survey(state: State, sightings: Sightings): CommandOf<"upkeep" | "place"> | null {
  const roster = state.ending ? {} : rosterChanges(state, sightings);
  const changes = { ...roster, ...memoryChanges(state, sightings, roster.joined ?? []) };
  if (!Object.keys(changes).length) return newPlaces(state, sightings);
  return { do: "upkeep", ...changes, ...(sightings.undone && { again: true }) };
}
