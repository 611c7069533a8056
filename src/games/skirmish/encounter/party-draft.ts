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

const profilesSchema = v.fallback(v.record(v.string(), profileSchema), () => ({}));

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
  return v.parse(profilesSchema, sideNamed(draft, PARTY)?.profiles);
}

export function setOwnProfiles(draft: SetupDraft, profiles: Record<string, Profile>): void {
  const party = sideNamed(draft, PARTY);
  if (party) party.profiles = profiles;
}

/** Gives the draft the profiles that will play, and notes them, so that a later edit in the full set-up can be told. */
export function dealProfiles(draft: SetupDraft, profiles: Record<string, Profile>): void {
  draft.profiles = profiles;
  const party = sideNamed(draft, PARTY);
  if (party) party.dealt = profiles;
}

/** The profiles that the GM has typed into the full set-up, and not yet started. */
function typedIntoSetup(draft: SetupDraft): Record<string, Profile> {
  const dealt = v.parse(profilesSchema, sideNamed(draft, PARTY)?.dealt);
  const drafted = Object.entries(v.parse(profilesSchema, draft.profiles));
  return Object.fromEntries(
    drafted.filter(([uuid, profile]) => JSON.stringify(profile) !== JSON.stringify(dealt[uuid])),
  );
}

/** Of an earlier side it takes the look and the tokens, but no seat or ally, which this set-up would not show. */
function sideLike(earlier: DraftSide | undefined, id: string, name: string, others: DraftSide[]): DraftSide {
  const fresh = newSide([], others);
  return {
    id,
    name: earlier?.name ?? name,
    color: earlier?.color ?? fresh.color,
    users: [],
    tokens: earlier?.tokens ?? [],
  };
}

function twoSides(earlier: SetupDraft | null, lastOnScene: SetupDraft | null): DraftSide[] {
  const party = sideLike(sideNamed(earlier, PARTY), PARTY, t("DOMINOES.encounter.party"), []);
  const monsters = sideLike(sideNamed(earlier, MONSTERS), MONSTERS, t("DOMINOES.encounter.monsters"), [party]);
  const last = sideNamed(earlier, MONSTERS) ?? sideNamed(lastOnScene, MONSTERS);
  return [party, { ...monsters, auto: last?.auto, level: last?.level }];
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
    omitted: earlier?.omitted,
  };
  setOwnProfiles(draft, { ...ownProfiles(found), ...typedIntoSetup(found) });
  followEncounter(draft, combat);
  const combatants = combatantsOf(combat);
  const fallen = tokensIn(combat).filter((token) => isDown(token, combatants));
  assign(draft, fallen, null);
  return draft;
}

export function missingSide(draft: SetupDraft): Refusal | null {
  if (!sideNamed(draft, PARTY)?.tokens.length) return refuse("DOMINOES.encounter.noParty");
  return sideNamed(draft, MONSTERS)?.tokens.length ? null : refuse("DOMINOES.encounter.noMonsters");
}
