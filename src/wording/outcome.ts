import * as v from "valibot";
import { colorSchema } from "../rules/limits.ts";
import { storedNameSchema, type StoredName } from "./names.ts";
import { t } from "./text.ts";

export const OUTCOME_PARTIAL = "chat/outcome";

const DEEDS = ["kills", "wounds", "pins", "actions", "bases", "recoils", "disorders"] as const;
export type Deed = (typeof DEEDS)[number];

/** How a wargame came out. `fielded` leaves out those who are hidden, unless they are among the `lost`. */
export const outcomeSchema = v.object({
  of: v.picklist(["figures", "units", "bases"]),
  sides: v.array(
    v.object({ name: v.string(), color: colorSchema, lost: v.number(), fielded: v.number(), score: v.number() }),
  ),
  best: v.optional(
    v.object({ who: storedNameSchema, side: v.string(), deeds: v.record(v.picklist(DEEDS), v.number()) }),
  ),
});
export type Outcome = v.InferOutput<typeof outcomeSchema>;

export interface OutcomeContext {
  of: Outcome["of"];
  /** `share` is the percentage that is left. */
  sides: (Outcome["sides"][number] & { share: number })[];
  best?: { who: StoredName; side: string; deeds: string };
}

function deedsText(deeds: Partial<Record<Deed, number>>): string {
  return t.list(DEEDS.flatMap((deed) => (deeds[deed] ? t.plural(`DOMINOES.cards.deed.${deed}`, deeds[deed]) : [])));
}

export function outcomeContext({ of, sides, best }: Outcome): OutcomeContext {
  return {
    of,
    sides: sides.map((side) => ({
      ...side,
      share: side.fielded && Math.round(100 - (100 * side.lost) / side.fielded),
    })),
    best: best && { ...best, deeds: deedsText(best.deeds) },
  };
}
