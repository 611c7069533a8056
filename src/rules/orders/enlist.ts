import { LIMITS } from "../limits.ts";
import { basesOf } from "./apply-muster.ts";
import type { MapFacts } from "./map-facts.ts";
import { enlistmentOf, rosterOf, type Roster } from "./setup.ts";
import { byId, type OrdersState } from "./state.ts";
import type { OrdersDraft, StepTo } from "./steps.ts";
import { isSame, unlessEmpty } from "./values.ts";

/** The step that makes the armies those of the roster. It holds only what differs. */
export function musterStep(state: OrdersState, roster: Roster): StepTo<"muster"> {
  const known = new Map(state.units.map((unit) => [unit.id, enlistmentOf(unit)]));
  const sequence = roster.units.map(({ id }) => id);
  const staying = new Set(sequence);
  const asJoined = [...new Set([...known.keys(), ...sequence])].filter((id) => staying.has(id));
  const commands = roster.commands.filter(({ id }) => !byId(state.commands, id));
  return {
    do: "muster",
    units: roster.units.filter((unit) => !isSame(unit, known.get(unit.id))),
    remove: [...known.keys()].filter((id) => !staying.has(id)),
    active: [...state.commands, ...commands].filter(({ side }) => side === state.side).map(({ id }) => id),
    commands: unlessEmpty(commands),
    sequence: isSame(sequence, asJoined) ? undefined : sequence,
  };
}

/** One that cannot join is reported once, and joins when nothing stands in its way any more. */
export function admitLatecomers(draft: OrdersDraft, facts: MapFacts): void {
  const { state } = draft;
  const known = basesOf(state.units);
  const dismissed = new Set(state.dismissed);
  const waiting = facts.newcomers.filter(
    ({ id, side }) => !known.has(id) && !dismissed.has(id) && byId(state.sides, side),
  );
  const admitted = new Set(waiting.filter(({ id }) => !facts.busy?.has(id)).slice(0, LIMITS.figures - known.size));
  if (admitted.size) draft.take(musterStep(state, rosterOf([...admitted], state.units)));

  const refused = waiting.filter((each) => !admitted.has(each)).slice(0, LIMITS.figures);
  const reported = new Set(state.turnedAway);
  for (const { id, name } of refused) {
    if (!reported.has(id)) draft.emit({ type: "turnedAway", name, why: facts.busy?.has(id) ? "busy" : "full" });
  }
  const bases = refused.map(({ id }) => id);
  if (!isSame(bases, state.turnedAway ?? [])) draft.take({ do: "waiting", bases });
}
