import { mention, type Mention } from "../../../foundry/names.ts";
import { combatantOf, type RunningSkirmish } from "../documents/figures.ts";
import { identityOf } from "../../../rules/skirmish/memory.ts";
import type { Seat } from "../../../rules/skirmish/state.ts";

/** Who is who, as everyone may be told. */
export interface Cast {
  sides: Seat[];
  side(id: string): Seat | undefined;
  figure(id: string): Mention;
}

export function castOf(running: RunningSkirmish): Cast {
  const { state } = running;
  return {
    sides: state.sides,
    side: (id) => state.sides.find((side) => side.id === id),
    figure: (id) => mention(combatantOf(running, id), identityOf(state, id)),
  };
}
