import * as v from "valibot";
import { endingSchema } from "../../rules/skirmish/state.ts";
import { cardOf } from "../card.ts";
import { OUTCOME_PARTIAL, outcomeContext, outcomeSchema, type OutcomeContext } from "../outcome.ts";
import { t } from "../text.ts";
import { endingText } from "./phrases.ts";

interface EndContext {
  /** Its id, for the button that replays it. */
  game: string;
  title: string;
  why: string;
  outcome: OutcomeContext;
}

export const endCard = cardOf({
  kind: "skirmish-end",
  template: "skirmish/end-card",
  partials: [OUTCOME_PARTIAL, "setup/again"],
  data: v.object({
    game: v.string(),
    winners: v.array(v.string()),
    why: endingSchema.entries.why,
    outcome: outcomeSchema,
  }),
  context: ({ game, winners, why, outcome }): EndContext => ({
    game,
    title: endingText(winners),
    why: t(`DOMINOES.skirmish.ending.${why}`),
    outcome: outcomeContext(outcome),
  }),
});
