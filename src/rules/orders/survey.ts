import { Draft } from "../draft.ts";
import { isSamePlace, type Place } from "../geometry/map.ts";
import { tellApart, type Namesake } from "../namesakes.ts";
import { apply } from "./apply.ts";
import { contacts, type Contact } from "./contact.ts";
import { engagement, isSheltered, type Deployed } from "./engagement.ts";
import { admitLatecomers } from "./enlist.ts";
import { placeOn } from "./maneuvers/place.ts";
import { footprints, standingBases, type MapFacts } from "./map-facts.ts";
import { neighborsIn } from "./neighbors.ts";
import type { OrdersState, PublicUnit, Status } from "./state.ts";
import type { OrdersDraft } from "./steps.ts";
import { isSame, unlessEmpty } from "./values.ts";

export function fieldOf(units: PublicUnit[], facts: Pick<MapFacts, "bases">): Deployed<PublicUnit>[] {
  return units.map((unit) => ({ unit, bases: footprints(unit, facts) }));
}

export function statusOf(unit: PublicUnit): Status {
  const { lost, hidden, hiddenBases, defeated, absent, grounds, sheltered, contact, faced } = unit;
  return { lost, hidden, hiddenBases, defeated, absent, grounds, sheltered, contact, faced };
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

/** A base that was marked defeated still counts as lost once its token is cleared away. */
function missing(unit: PublicUnit, facts: MapFacts): Pick<Status, "defeated" | "absent"> {
  const gone = unit.bases.filter((id) => !facts.bases.has(id) && !unit.fallen?.includes(id));
  const isDefeated = (id: string): boolean => !!facts.defeated?.has(id) || !!unit.defeated?.includes(id);
  return { defeated: unlessEmpty(gone.filter(isDefeated)), absent: unlessEmpty(gone.filter((id) => !isDefeated(id))) };
}

/** A unit with no name of its own goes by its token's. */
function asNamesake(unit: PublicUnit, facts: MapFacts): Namesake {
  const standing = standingBases(unit, facts);
  const [base] = standing;
  const ofToken = unit.nameless && base ? facts.names?.get(base) : undefined;
  const given = ofToken ?? unit.given ?? unit.name;
  return { id: unit.id, given, called: unit.name, hidden: hiding(unit, standing, facts).hidden };
}

/** The names that have changed, by unit. */
function newNames({ units, former }: OrdersState, facts: MapFacts): Map<string, { name: string; given?: string }> {
  const members = units.map((unit) => asNamesake(unit, facts));
  const names = tellApart(members, former);
  const changed = new Map<string, { name: string; given?: string }>();
  for (const { id, given, called } of members) {
    const name = names.get(id) ?? given;
    if (name !== called) changed.set(id, name === given ? { name } : { name, given });
  }
  return changed;
}

/** Who is lost, hidden or in cover, who is engaged, and who is taken in the flank. */
export function surveyUnits(draft: OrdersDraft, facts: MapFacts): void {
  const { units, options } = draft.state;
  const field = fieldOf(units, facts);
  const neighborsOf = neighborsIn(field, options.scale);
  const renamed = newNames(draft.state, facts);
  for (const deployed of field) {
    const { unit, bases } = deployed;
    const sheltered = (facts.isInCover && isSheltered(bases, facts.isInCover)) || undefined;
    const standing = standingBases(unit, facts);
    const neighbors = neighborsOf(bases);
    const { engaged, grounds } = engagement({ unit: { ...unit, sheltered }, bases }, neighbors, options.scale);
    const status: Status = {
      lost: !standing.length || undefined,
      ...hiding(unit, standing, facts),
      ...(options.fights && missing(unit, facts)),
      grounds,
      sheltered,
      ...facing(unit, contacts(deployed, neighbors, options.scale)),
    };
    const naming = renamed.get(unit.id);
    if (naming || !isSame(status, statusOf(unit))) {
      draft.take({ do: "status", unit: unit.id, ...naming, ...status });
    }
    if (engaged !== unit.engaged) draft.take({ do: "engage", unit: unit.id, engaged });
  }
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
  // Engagement measures between neighbors, so it is looked at last.
  return [admitLatecomers, surveyPlaces, surveyUnits].some((part) => {
    part(draft, facts);
    return draft.changed;
  });
}
