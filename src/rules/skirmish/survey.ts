import { LIMITS } from "../limits.ts";
import type { CommandOf } from "./commands.ts";
import type { Recruit, Seat, State } from "./state.ts";

/** A combatant that has a token. `defeated` is a person's mark, and not the one that the game itself sets. */
export interface Sighting {
  id: string;
  name?: string;
  hidden: boolean;
  defeated: boolean;
}

/** A combatant that is new to the game, and the side that it would join, which may be new too. */
export interface Latecomer {
  figure: Recruit;
  side: Seat;
}

export interface MapFacts {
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
export function admit(state: State, { present, latecomers }: MapFacts): Admission {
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

function rosterChanges(state: State, facts: MapFacts): Partial<Upkeep> {
  const here = new Map(facts.present.map((sighting) => [sighting.id, sighting]));
  const deleted = state.figures.filter(({ id }) => !here.has(id)).map(({ id }) => id);
  const defeated = state.figures.filter(({ id, out }) => !out && here.get(id)?.defeated).map(({ id }) => id);
  const { joined, sides } = admit(state, facts);
  return {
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

function memoryChanges(state: State, { present }: MapFacts, joined: Recruit[]): Partial<Upkeep> {
  const here = new Map(present.map((sighting) => [sighting.id, sighting]));
  const hidden = hiddenNow(state, here, joined);
  const noted = new Set(state.hidden);
  const same = !!state.hidden && hidden.length === noted.size && hidden.every((id) => noted.has(id));
  const renamed = state.figures.flatMap(({ id, name: old = "" }) => {
    const name = here.get(id)?.name ?? old;
    return name === old ? [] : { id, name };
  });
  return { ...(!same && { hidden }), ...(renamed.length > 0 && { renamed }) };
}

/** The command that brings a game into line with the map, if it is not. A finished game keeps the figures it had. */
export function survey(state: State, facts: MapFacts): Upkeep | null {
  const roster = state.ending ? {} : rosterChanges(state, facts);
  const changes = { ...roster, ...memoryChanges(state, facts, roster.joined ?? []) };
  return Object.keys(changes).length ? { do: "upkeep", ...changes, ...(facts.undone && { again: true }) } : null;
}
