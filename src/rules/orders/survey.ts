import { contacts } from "./contact.ts";
import { engagement, type Deployed } from "./engagement.ts";
import { admitLatecomers } from "./enlist.ts";
import type { Draft } from "./events.ts";
import { draftOf, type OrdersState, type Unit } from "./state.ts";
import { footprints, type OrdersWorld } from "./world.ts";

export function fieldOf(units: Unit[], world: Pick<OrdersWorld, "bases">): Deployed[] {
  return units.map((unit) => ({ unit, bases: footprints(unit, world) }));
}

/** With no base left to show itself, a unit that was hidden stays so. */
function noteHidden(unit: Unit, standing: string[], { hidden }: OrdersWorld): void {
  const allHidden = (bases: string[]): boolean => bases.every((id) => hidden.has(id));
  unit.hidden = (standing.length ? allHidden(standing) : unit.hidden || allHidden(unit.bases)) || undefined;
  const stillHidden = (id: string): boolean => !standing.includes(id) && !!unit.hiddenBases?.includes(id);
  const hiddenBases = unit.bases.filter((id) => hidden.has(id) || stillHidden(id));
  unit.hiddenBases = hiddenBases.length ? hiddenBases : undefined;
}

/** Copies what the map shows into the draft: who has joined or is lost, who is engaged, who is taken in the flank. */
export function survey(draft: Draft, world: OrdersWorld): void {
  const { state, events, steps } = draft;
  admitLatecomers(draft, world);

  const field = fieldOf(state.units, world);
  for (const deployed of field) {
    const { unit } = deployed;
    const standing = unit.bases.filter((id) => world.bases.has(id));
    const [base] = standing;
    if (unit.nameless && base) unit.name = world.names?.get(base) ?? unit.name;
    const about = { unit: unit.id, name: unit.name };
    const lost = !standing.length;
    noteHidden(unit, standing, world);
    if (lost && !unit.lost) events.push({ type: "lost", ...about });
    unit.lost = lost || undefined;

    const { engaged, grounds } = engagement(deployed, field, state.options.scale);
    if (engaged !== unit.engaged) {
      steps.push({ do: "engage", unit: unit.id, engaged });
      if (!lost) events.push({ type: "engaged", ...about, engaged });
    }
    Object.assign(unit, { engaged, grounds });

    const touching = contacts(deployed, field, state.options.scale);
    const faced = unit.faced?.filter((id) => touching.some(({ by }) => by === id));
    unit.faced = faced?.length ? faced : undefined;
    const open = touching.find(({ by, edge }) => edge !== "front" && !faced?.includes(by));
    unit.contact = open && { by: open.by, arc: open.edge === "rear" ? "rear" : "flank" };
  }
}

/** Whether the map shows something that the state does not. */
export function needsSurvey(state: OrdersState, world: OrdersWorld): boolean {
  if (state.over) return false;
  const draft: Draft = { state: draftOf(state), events: [], steps: [] };
  survey(draft, world);
  return JSON.stringify(draft.state) !== JSON.stringify(state);
}
