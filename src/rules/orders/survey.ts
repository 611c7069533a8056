import { LIMITS } from "../limits.ts";
import { contacts } from "./contact.ts";
import { engagement, type Deployed } from "./engagement.ts";
import type { Draft } from "./events.ts";
import { enlistmentOf, recruit, settleCommands, type Recruit } from "./muster.ts";
import { byId, draftOf, type OrdersState, type Unit } from "./state.ts";
import { footprints, type OrdersWorld } from "./world.ts";

export function fieldOf(units: Unit[], world: Pick<OrdersWorld, "bases">): Deployed[] {
  return units.map((unit) => ({ unit, bases: footprints(unit, world) }));
}

/** Adds bases to the armies, or with `afresh` makes the armies of these bases alone. */
export function enlist({ state, steps }: Draft, bases: Recruit[], afresh = false): void {
  const before = new Map(state.units.map((unit) => [unit.id, JSON.stringify(enlistmentOf(unit))]));
  recruit(state, bases, afresh ? state.units.splice(0) : []);
  const active = state.commands.filter(({ side }) => side === state.side).map(({ id }) => id);
  settleCommands(state, active);
  const units = state.units.map(enlistmentOf).filter((unit) => before.get(unit.id) !== JSON.stringify(unit));
  for (const { id } of state.units) before.delete(id);
  steps.push({ do: "muster", units, remove: [...before.keys()], active });
}

/** Copies what the map shows into the draft: who has joined or is lost, who is engaged, who is taken in the flank. */
export function survey(draft: Draft, world: OrdersWorld): void {
  const { state, events, steps } = draft;
  const known = new Set(state.units.flatMap(({ bases }) => bases));
  const newcomers = world.newcomers
    .filter(({ id, side }) => !known.has(id) && byId(state.sides, side))
    .slice(0, LIMITS.figures - known.size);
  if (newcomers.length) enlist(draft, newcomers);

  const field = fieldOf(state.units, world);
  for (const deployed of field) {
    const { unit } = deployed;
    const about = { unit: unit.id, name: unit.name };
    const standing = unit.bases.filter((id) => world.bases.has(id));
    const lost = !standing.length;
    if (!lost) unit.hidden = standing.every((id) => world.hidden.has(id)) || undefined;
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
