import * as v from "valibot";
import { storedName, type StoredName } from "../../../foundry/names.ts";
import { t } from "../../../foundry/text.ts";
import { colorSchema } from "../../../rules/limits.ts";
import { identityOf } from "../../../rules/skirmish/memory.ts";
import { combatantOf, type RefereedSkirmish } from "../documents/figures.ts";

/** A side as a card stores it. */
export const storedSideSchema = v.object({ name: v.string(), color: colorSchema });
export type StoredSide = v.InferOutput<typeof storedSideSchema>;

/** Who is who, as everyone may be told. */
export interface Cast {
  sides: (StoredSide & { id: string })[];
  /** An undo can take away a side that an entry names. */
  side(id: string): StoredSide | undefined;
  figure(id: string): StoredName;
}

export function castOf(running: RefereedSkirmish): Cast {
  const { state } = running;
  return {
    sides: state.sides,
    side: (id) => state.sides.find((side) => side.id === id),
    figure: (id) => storedName(combatantOf(running, id), identityOf(state, id)),
  };
}

export function sideText(side: StoredSide | undefined): string {
  return side?.name ?? t("DOMINOES.gone");
}
