import { worldActorOf } from "../../../foundry/encounter/ownership.ts";
import { t } from "../../../foundry/text.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import type { Profile } from "../../../rules/skirmish/profile.ts";
import { profilesFromSheets, type SheetProfile } from "./from-sheets.ts";
import { forgetProfile, keepProfile, keptProfile } from "./kept.ts";
import { sameProfile } from "./presets.ts";

type Token = TokenDocument.Implementation;
type Read = (token: Token) => Profile;

/** What was made of one sheet, and all the tokens that have it. */
export interface Reading extends Omit<SheetProfile, "token"> {
  name: string;
  tokens: Token[];
}

export interface KeptContext {
  possible: boolean;
  /** Every actor keeps just the profile that its tokens have now. */
  upToDate: boolean;
  /** Who keeps a profile, in words. */
  keepers?: string;
}

/** The tokens of the encounters that these are in, or else all on their map. */
export function fightOf(tokens: Token[]): Token[] {
  const encounters = game.combats.contents.map(({ combatants }) =>
    combatants.contents.flatMap(({ token }) => token ?? []),
  );
  const fight = encounters.findLast((members) => members.some((member) => tokens.includes(member)));
  return fight ?? tokens[0]?.parent?.tokens.contents ?? [];
}

/** Those with a note come first. */
export function readSheets(tokens: Token[], fight: Token[]): Reading[] {
  const all = profilesFromSheets([...new Set([...tokens, ...fight])], { afresh: true });
  const readings = new Map<string, Reading>();
  for (const { token, ...made } of all.slice(0, tokens.length)) {
    const name = token.actor?.name ?? token.name;
    const key = JSON.stringify([name, made]);
    const reading = readings.get(key) ?? { ...made, name, tokens: [] };
    reading.tokens.push(token);
    readings.set(key, reading);
  }
  return [...readings.values()].sort((a, b) => Number(!!b.note) - Number(!!a.note));
}

function keepersOf(tokens: Token[]): Actor.Implementation[] {
  return [...new Set(tokens.flatMap((token) => (keptProfile(token) && worldActorOf(token)) ?? []))];
}

export function keptContext(tokens: Token[], read: Read): KeptContext {
  const withActors = tokens.filter(worldActorOf);
  const names = keepersOf(tokens).map(({ name }) => name);
  const isKept = (token: Token): boolean => {
    const kept = keptProfile(token);
    return !!kept && sameProfile(kept, read(token));
  };
  return {
    possible: withActors.length > 0,
    upToDate: withActors.every(isKept),
    keepers: names.length ? t("DOMINOES.sheets.kept.by", { names: t.list(names, "and") }) : undefined,
  };
}

export async function keepOnActors(tokens: Token[], read: Read): Promise<Refusal | null> {
  const profiles = new Map<Actor.Implementation, Profile>();
  for (const token of tokens) {
    const actor = worldActorOf(token);
    if (!actor) continue;
    const profile = read(token);
    if (!sameProfile(profiles.get(actor) ?? profile, profile)) {
      return refuse("DOMINOES.sheets.kept.differ", { name: actor.name });
    }
    profiles.set(actor, profile);
  }
  for (const [actor, profile] of profiles) await keepProfile(actor, profile);
  return null;
}

export async function forgetOnActors(tokens: Token[]): Promise<void> {
  for (const actor of keepersOf(tokens)) await forgetProfile(actor);
}
