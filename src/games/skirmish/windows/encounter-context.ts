import { t } from "../../../foundry/text.ts";
import { DIFFICULTIES } from "../../../rules/skirmish/balance/outcome.ts";
import type { Profile } from "../../../rules/skirmish/profile.ts";
import { namesOf } from "../../../ui/setup/questions.ts";
import type { MarkOf } from "../../../ui/setup/setup-window.ts";
import { DIFFICULTY_NAMES, kindOf, type Difficulty } from "../encounter/difficulty.ts";
import type { Reading } from "../encounter/profiles.ts";
import type { FormOption } from "./form.ts";
import { statTexts } from "./profile-context.ts";

/** Figures that are alike share a row. */
export interface EncounterRow {
  /** The first one's uuid. */
  id: string;
  /** All their uuids, with spaces between. */
  tokens: string;
  name: string;
  /** Each one's name, if there are several. */
  members?: string;
  picture: string | null | undefined;
  stats: string[];
  reasons: string[];
  note?: string;
  own: boolean;
  adjusted: boolean;
  mark?: string;
}

function statsOf(profile: Profile): string[] {
  const stats = statTexts(profile);
  return stats.length ? stats : [t("DOMINOES.skirmish.ready.plain")];
}

function rowOf({ token, profile, own, reasons, note }: Reading, playing: Profile, markOf: MarkOf): EncounterRow {
  const stats = statsOf(playing);
  const adjusted = stats.join() !== statsOf(profile).join();
  const { uuid, name, texture } = token;
  return {
    id: uuid,
    tokens: uuid,
    name,
    picture: texture.src,
    stats,
    reasons,
    note,
    own,
    adjusted,
    mark: markOf(token),
  };
}

function merged(first: EncounterRow, alike: EncounterRow[]): EncounterRow {
  if (alike.length === 1) return first;
  return {
    ...first,
    tokens: alike.map(({ id }) => id).join(" "),
    name: t("DOMINOES.balance.several", { name: kindOf(first.name), count: t.number(alike.length) }),
    members: new Set(alike.map(({ name }) => name)).size > 1 ? namesOf(alike) : undefined,
  };
}

/** `playing` holds the profiles that will play, by token uuid. */
export function encounterRows(readings: Reading[], playing: Record<string, Profile>, markOf: MarkOf): EncounterRow[] {
  const groups = new Map<string, EncounterRow[]>();
  for (const reading of readings) {
    const row = rowOf(reading, playing[reading.token.uuid] ?? reading.profile, markOf);
    const likeness = JSON.stringify([kindOf(row.name), row.stats, row.reasons, row.note, row.own, row.mark]);
    groups.set(likeness, [...(groups.get(likeness) ?? []), row]);
  }
  return [...groups.values()].flatMap((alike) => (alike[0] ? merged(alike[0], alike) : []));
}

export function difficultyChoices(chosen: Difficulty | undefined): (FormOption & { chance: string })[] {
  return DIFFICULTY_NAMES.map((id) => ({
    id,
    label: t(`DOMINOES.encounter.difficulty.${id}`),
    chance: t.percent(DIFFICULTIES[id]),
    chosen: id === chosen,
  }));
}
