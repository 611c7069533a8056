import * as v from "valibot";
import { colorSchema } from "../../rules/limits.ts";
import type { State } from "../../rules/skirmish/state.ts";
import type { StoredName } from "../names.ts";
import { t } from "../text.ts";
import { scoringOf, type Scoring } from "./scoring.ts";

/** A side as a card stores it. */
export const storedSideSchema = v.object({ name: v.string(), color: colorSchema });
export type StoredSide = v.InferOutput<typeof storedSideSchema>;

/** Who is who, as everyone may be told. */
export interface Cast {
  sides: (StoredSide & { id: string })[];
  /** An undo can take away a side that an entry names. */
  side(id: string): StoredSide | undefined;
  figure(id: string): StoredName;
  scoring(turn: number): Scoring | undefined;
}

export function castWith(state: State, figure: Cast["figure"]): Cast {
  const { sides } = state;
  return {
    sides,
    side: (id) => sides.find((side) => side.id === id),
    figure,
    scoring: (turn) => scoringOf(state, turn),
  };
}

export function sideText(side: StoredSide | undefined): string {
  return side?.name ?? t("DOMINOES.gone");
}
