import { storedName } from "../../../foundry/names.ts";
import { identityOf } from "../../../rules/skirmish/memory.ts";
import { castWith, type Cast } from "../../../wording/skirmish/cast.ts";
import { combatantOf, type RefereedSkirmish } from "../documents/figures.ts";

export function castOf(running: RefereedSkirmish): Cast {
  const { state } = running;
  return castWith(state, (id) => storedName(combatantOf(running, id), identityOf(state, id)));
}
