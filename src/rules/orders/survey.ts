import { Draft } from "../decision.ts";
import { isSamePlace, placeOf, type GameMap, type Place } from "../geometry/map.ts";
import { apply } from "./apply.ts";
import { contacts, type Contact } from "./contact.ts";
import { engagement, type Deployed } from "./engagement.ts";
import { admitLatecomers } from "./enlist.ts";
import { footprints, type Footprint, type MapFacts } from "./map-facts.ts";
import type { OrdersState, PublicUnit, Status } from "./state.ts";
import type { OrdersDraft } from "./steps.ts";
import { isSame, unlessEmpty } from "./values.ts";

export function fieldOf(units: PublicUnit[], facts: Pick<MapFacts, "bases">): Deployed<PublicUnit>[] {
  return units.map((unit) => ({ unit, bases: footprints(unit, facts) }));
}

export function statusOf({ lost, hidden, hiddenBases, grounds, contact, faced }: PublicUnit): Status {
  return { lost, hidden, hiddenBases, grounds, contact, faced };
}

/** With no base left to show itself, a unit that was hidden stays so. */
function hiding(unit: PublicUnit, standing: string[], { hidden }: MapFacts): Pick<Status, "hidden" | "hiddenBases"> {
  const allHidden = (bases: string[]): boolean => bases.every((id) => hidden.has(id));
  const stillHidden = (id: string): boolean => !standing.includes(id) && !!unit.hiddenBases?.includes(id);
  const isHidden = standing.length ? allHidden(standing) : unit.hidden || allHidden(unit.bases);
  return {
    hidden: isHidden || undefined,
    hiddenBases: unlessEmpty(unit.bases.filter((id) => hidden.has(id) || stillHidden(id))),
  };
}

function facing(unit: PublicUnit, touching: Contact[]): Pick<Status, "contact" | "faced"> {
  const faced = unlessEmpty(unit.faced?.filter((id) => touching.some(({ by }) => by === id)));
  const open = touching.find(({ by, edge }) => edge !== "front" && !faced?.includes(by));
  return { faced, contact: open && { by: open.by, arc: open.edge === "rear" ? "rear" : "flank" } };
}

/** The token's name, if the unit goes by it and it has changed. */
function newName(unit: PublicUnit, [base]: string[], { names }: MapFacts): string | undefined {
  const name = unit.nameless && base ? names?.get(base) : undefined;
  return name === unit.name ? undefined : name;
}

/** Who is lost or hidden, who is engaged, and who is taken in the flank. */
export function surveyUnits(draft: OrdersDraft, facts: MapFacts): void {
  const { units, options } = draft.state;
  const field = fieldOf(units, facts);
  for (const deployed of field) {
    const { unit } = deployed;
    const standing = unit.bases.filter((id) => facts.bases.has(id));
    const { engaged, grounds } = engagement(deployed, field, options.scale);
    const status: Status = {
      lost: !standing.length || undefined,
      ...hiding(unit, standing, facts),
      grounds,
      ...facing(unit, contacts(deployed, field, options.scale)),
    };
    const name = newName(unit, standing, facts);
    if (name !== undefined || !isSame(status, statusOf(unit))) {
      draft.take({ do: "status", unit: unit.id, name, ...status });
    }
    if (engaged !== unit.engaged) draft.take({ do: "engage", unit: unit.id, engaged });
  }
}

function placeOn({ grid }: GameMap, { x, y, width, height, elevation = 0, rotation, round }: Footprint): Place {
  const pixels = (length: number): number => (length * grid.size) / grid.distance;
  const size = { width: pixels(width), height: pixels(height) };
  return placeOf({ x: pixels(x), y: pixels(y), ...size, elevation: pixels(elevation), rotation, round });
}

/** Records the bases that have come, gone, moved or turned, and no others. */
function surveyPlaces(draft: OrdersDraft, facts: MapFacts): void {
  if (!facts.scene) return;
  const { id: scene, map } = facts.scene;
  const { state } = draft;
  if (!isSame(map, state.map)) draft.take({ do: "map", map });

  const gone = new Set(Object.keys(state.places));
  const places: Record<string, Place> = {};
  for (const footprint of state.units.flatMap((unit) => footprints(unit, facts))) {
    if (footprint.scene !== scene) continue;
    const place = placeOn(map, footprint);
    gone.delete(footprint.id);
    if (!isSamePlace(place, state.places[footprint.id])) places[footprint.id] = place;
  }
  if (Object.keys(places).length || gone.size) draft.take({ do: "place", places, gone: unlessEmpty([...gone]) });
}

/** Takes a step for everything that the map shows and the state does not. */
export function survey(draft: OrdersDraft, facts: MapFacts): void {
  admitLatecomers(draft, facts);
  surveyPlaces(draft, facts);
  surveyUnits(draft, facts);
}

export function needsSurvey(state: OrdersState, facts: MapFacts): boolean {
  if (state.over) return false;
  const draft = new Draft(state, apply);
  // Engagement measures every pair of units, so it is looked at last.
  return [admitLatecomers, surveyPlaces, surveyUnits].some((part) => {
    part(draft, facts);
    return draft.changed;
  });
}
