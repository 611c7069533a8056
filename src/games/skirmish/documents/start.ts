import * as v from "valibot";
import { levelSchema, stanceSchema } from "../../../rules/conduct.ts";
import { refuse } from "../../../rules/game.ts";
import { numbered } from "../../../rules/namesakes.ts";
import type { SkirmishTypes } from "../../../rules/skirmish/outline.ts";
import { optionsSchema, type Options } from "../../../rules/skirmish/options.ts";
import { profileSchema, type Profile } from "../../../rules/skirmish/profile.ts";
import type { Seat, Setup } from "../../../rules/skirmish/state.ts";
import { copyDeck } from "../../../foundry/decks.ts";
import type { GameAdapter } from "../../../foundry/adapter.ts";
import { mapOf } from "../../../foundry/encounter/game-map.ts";
import {
  combatantsOf,
  partOf,
  sceneOf,
  tokensOf,
  type SetupDraft,
  type DraftSide,
} from "../../../foundry/encounter/setup-draft.ts";
import { trialStart, type Starter } from "../../../foundry/encounter/setup/launch.ts";
import { startGame } from "../../../foundry/lifecycle.ts";
import { placeOfToken } from "./footprint.ts";
import { isFielded, missionObstacle, objectivesOf } from "./mission.ts";
import { profileOf, recruit } from "./profiles.ts";

function deckOf(draft: SetupDraft): Cards.Implementation | undefined {
  return game.cards.get(String(draft.options.deck));
}

/** A draft's options. Those that are not set, or not valid, are as written. */
export function optionsOf(draft: SetupDraft): Options {
  const valid = Object.entries(draft.options).filter(([key, value]) => v.is(optionsSchema, { [key]: value }));
  const deck = deckOf(draft);
  const { objectives: _drafted, ...options } = v.parse(optionsSchema, Object.fromEntries(valid));
  const objectives = objectivesOf(draft).map(({ sides, ...objective }) => ({
    ...objective,
    ...(sides && { sides: sides.filter((id) => isFielded(draft, id)) }),
  }));
  return { ...options, ...(objectives.length > 0 && { objectives }), ...(deck && { tiles: copyDeck(deck).tiles }) };
}

export function seatOf({ id, name, color, users, team, auto, level, stance, briefing }: DraftSide): Seat {
  const seat: Seat = { id, name, color, users };
  if (typeof team === "string" && team) seat.team = team;
  if (auto === true) seat.auto = auto;
  if (v.is(levelSchema, level)) seat.level = level;
  if (v.is(stanceSchema, stance)) seat.stance = stance;
  if (typeof briefing === "string" && briefing) seat.briefing = briefing;
  return seat;
}

export function profileIn(draft: SetupDraft, token: TokenDocument.Implementation): Profile {
  const edited = draft.profiles?.[token.uuid];
  return v.is(profileSchema, edited) ? edited : profileOf(token);
}

/** Before a token has a combatant, as in a forecast, its figure goes by the token's id. */
export function setupOf(draft: SetupDraft, combat: Combat.Implementation | null): Setup {
  const combatants = combat && combatantsOf(combat);
  const figures = draft.sides.flatMap((side) =>
    tokensOf(side).flatMap((token) => {
      const id = combatants?.get(token.uuid)?.id ?? token.id;
      if (!id) return [];
      const drafted = { ...partOf(draft, token), profile: profileIn(draft, token) };
      const { name, character, owners, hidden } = recruit(id, token, side.id);
      return { id, side: side.id, name, character, owners, hidden, ...drafted, place: placeOfToken(token) };
    }),
  );
  const scene = sceneOf(draft);
  const sides = draft.sides.map(seatOf);
  return { options: optionsOf(draft), ...(scene && { map: mapOf(scene) }), sides, figures: numbered(figures) };
}

export function skirmishStarter(adapter: GameAdapter<SkirmishTypes>): Starter {
  return {
    profileFlag: "profile",
    profileIn,
    check(draft) {
      if (draft.options.deck && !deckOf(draft)) return refuse("DOMINOES.skirmish.setup.deckGone");
      return missionObstacle(draft) ?? trialStart(adapter, setupOf(draft, null));
    },
    commit(combat, draft) {
      const deck = deckOf(draft);
      return startGame(adapter, combat, setupOf(draft, combat), deck && copyDeck(deck).art);
    },
  };
}
