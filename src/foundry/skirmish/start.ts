import * as v from "valibot";
import { refuse, type Refusal } from "../../rules/game.ts";
import type { SkirmishTypes } from "../../rules/skirmish/game.ts";
import { optionsSchema, type Options } from "../../rules/skirmish/options.ts";
import type { Seat, Setup } from "../../rules/skirmish/state.ts";
import { copyDeck } from "../decks.ts";
import type { Mode } from "../mode.ts";
import { combatantsOf, tokensOf, type Draft, type DraftSide } from "../muster.ts";
import { startTable } from "../tables.ts";
import type { SkirmishTable } from "./figures.ts";
import { recruit } from "./profiles.ts";

function deckOf(draft: Draft): Cards.Implementation | undefined {
  return game.cards.get(String(draft.options.deck));
}

/** A draft's options. Those that are not set, or not valid, are as written. */
export function optionsOf(draft: Draft): Options {
  const valid = Object.entries(draft.options).filter(([key, value]) => v.is(optionsSchema, { [key]: value }));
  const deck = deckOf(draft);
  return { ...v.parse(optionsSchema, Object.fromEntries(valid)), ...(deck && { tiles: copyDeck(deck).tiles }) };
}

export function seatOf({ id, name, color, users, team, auto }: DraftSide): Seat {
  return { id, name, color, users, ...(typeof team === "string" && team && { team }), ...(auto === true && { auto }) };
}

/** Before a token has a combatant, as in a forecast, its figure goes by the token's id. */
export function setupOf(draft: Draft, combat: Combat.Implementation | null): Setup {
  const combatants = combat && combatantsOf(combat);
  const figures = draft.sides.flatMap((side) =>
    tokensOf(side).map((token) => recruit(combatants?.get(token.uuid)?.id ?? token.id ?? "", token, side.id)),
  );
  return { options: optionsOf(draft), sides: draft.sides.map(seatOf), figures };
}

export async function startSkirmish(
  mode: Mode<SkirmishTypes>,
  combat: Combat.Implementation,
  draft: Draft,
): Promise<SkirmishTable | Refusal> {
  const deck = deckOf(draft);
  if (draft.options.deck && !deck) return refuse("DOMINOES.skirmish.setup.deckGone");
  return startTable(mode, combat, setupOf(draft, combat), deck && copyDeck(deck).art);
}
