import * as v from "valibot";
import {
  assign,
  combatantsOf,
  savedDraft,
  tokensOf,
  type DraftSide,
  type SetupDraft,
} from "../../../foundry/encounter/setup-draft.ts";
import { isDown } from "../../../foundry/encounter/setup/concerns.ts";
import { openDraft } from "../../../foundry/encounter/setup/drafts.ts";
import { newSide, playersOf } from "../../../foundry/encounter/sides.ts";
import { t } from "../../../foundry/text.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import { profileSchema, type Profile } from "../../../rules/skirmish/profile.ts";

type Token = TokenDocument.Implementation;

export const PARTY = "party";
export const MONSTERS = "monsters";

const ownProfilesSchema = v.fallback(v.record(v.string(), profileSchema), () => ({}));

export function sideNamed(draft: SetupDraft | null, id: string): DraftSide | undefined {
  return draft?.sides.find((side) => side.id === id);
}

export function tokensIn(combat: Combat.Implementation): Token[] {
  return [...new Set(combat.combatants.contents.flatMap(({ token }) => token ?? []))];
}

function isInParty(token: Token): boolean {
  return playersOf(token).length > 0 || token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

/** Puts tokens on the sides where they seem to belong. */
export function bringIn(draft: SetupDraft, tokens: Token[]): void {
  for (const token of tokens) assign(draft, [token], sideNamed(draft, isInParty(token) ? PARTY : MONSTERS) ?? null);
}

/** The draft holds the encounter's tokens and no others, and the party's seats are those of its owners. */
export function followEncounter(draft: SetupDraft, combat: Combat.Implementation): void {
  const tokens = tokensIn(combat);
  const present = new Set(tokens.map(({ uuid }) => uuid));
  for (const side of draft.sides) side.tokens = side.tokens.filter((uuid) => present.has(uuid));
  const settled = new Set([...draft.sides.flatMap((side) => side.tokens), ...(draft.omitted ?? [])]);
  const newcomers = tokens.filter(({ uuid }) => !settled.has(uuid));
  bringIn(draft, newcomers);
  const party = sideNamed(draft, PARTY);
  if (party) party.users = [...new Set(tokensOf(party).flatMap(playersOf))];
}

/** The profiles that the GM has typed in, by token uuid. They lie on a side, since its fields outlast the game. */
export function ownProfiles(draft: SetupDraft): Record<string, Profile> {
  return v.parse(ownProfilesSchema, sideNamed(draft, PARTY)?.profiles);
}

export function setOwnProfiles(draft: SetupDraft, profiles: Record<string, Profile>): void {
  const party = sideNamed(draft, PARTY);
  if (party) party.profiles = profiles;
}

function twoSides(earlier: SetupDraft | null, lastOnScene: SetupDraft | null): DraftSide[] {
  const party = { ...newSide([], []), id: PARTY, name: t("DOMINOES.encounter.party"), tokens: [] };
  const monsters = { ...newSide([], [party]), id: MONSTERS, name: t("DOMINOES.encounter.monsters"), tokens: [] };
  const last = sideNamed(lastOnScene, MONSTERS);
  const seat = { auto: last?.auto, level: last?.level };
  return [sideNamed(earlier, PARTY) ?? party, sideNamed(earlier, MONSTERS) ?? { ...monsters, ...seat }];
}

/** The party against everyone else in an encounter, with the choices that the GM last made for such a fight here. */
export function partyDraft(combat: Combat.Implementation): SetupDraft {
  const scene = combat.scene ?? tokensIn(combat)[0]?.parent ?? null;
  const found = openDraft({ combat, scene }, "skirmish");
  const earlier = sideNamed(found, PARTY) ? found : null;
  const draft: SetupDraft = {
    game: "skirmish",
    sides: twoSides(earlier, savedDraft(scene)),
    options: earlier?.options ?? {},
    figures: earlier?.figures,
    omitted: earlier?.omitted,
  };
  followEncounter(draft, combat);
  const combatants = combatantsOf(combat);
  const monsters = draft.sides.filter(({ id }) => id === MONSTERS).flatMap(tokensOf);
  const slain = monsters.filter((token) => isDown(token, combatants));
  assign(draft, slain, null);
  return draft;
}

export function missingSide(draft: SetupDraft): Refusal | null {
  if (!sideNamed(draft, PARTY)?.tokens.length) return refuse("DOMINOES.encounter.noParty");
  return sideNamed(draft, MONSTERS)?.tokens.length ? null : refuse("DOMINOES.encounter.noMonsters");
}
