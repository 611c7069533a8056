import * as v from "valibot";
import { t } from "../../../foundry/text.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import { profileSchema, READY_PROFILES, sparse, type Profile } from "../../../rules/skirmish/profile.ts";

const MOST_PRESETS = 24;
export const LONGEST_PRESET_NAME = 30;

export interface Preset {
  id: string;
  label: string;
  profile: Profile;
  /** The GM made it. */
  own?: boolean;
}

const savedSchema = v.object({ name: v.string(), profile: profileSchema });
type Saved = v.InferOutput<typeof savedSchema>;

/** One that is damaged does not take the others with it. */
function saved(): Saved[] {
  const listSchema = v.pipe(v.string(), v.parseJson(), v.array(v.unknown()));
  const list = v.safeParse(listSchema, game.settings.get("dominoes", "ownPresets"));
  return list.success ? list.output.filter((each) => v.is(savedSchema, each)) : [];
}

async function store(list: Saved[]): Promise<void> {
  await game.settings.set("dominoes", "ownPresets", JSON.stringify(list));
}

/** The ready profiles, and then the GM's own. */
export function presets(): Preset[] {
  const ready = Object.entries<Profile>({ plain: {}, ...READY_PROFILES });
  return [
    ...ready.map(([id, profile]) => ({ id, label: t(`DOMINOES.skirmish.ready.${id}`), profile })),
    ...saved().map(({ name, profile }) => ({ id: `own ${name}`, label: name, profile, own: true })),
  ];
}

/** A figure keeps its own move and range where the preset has none. */
export function withPreset({ move, range }: Profile, preset: Preset): Profile {
  return sparse({ move, range, ...preset.profile });
}

export function sameProfile(one: Profile, other: Profile): boolean {
  return JSON.stringify(sparse(one)) === JSON.stringify(sparse(other));
}

export function hasPreset(profile: Profile, preset: Preset): boolean {
  return sameProfile(profile, withPreset(profile, preset));
}

export async function savePreset(typed: string, profile: Profile): Promise<Refusal | null> {
  const name = typed.trim().slice(0, LONGEST_PRESET_NAME);
  if (!name) return refuse("DOMINOES.sheets.presets.unnamed");
  const taken = presets().some(({ label }) => label.toLowerCase() === name.toLowerCase());
  if (taken) return refuse("DOMINOES.sheets.presets.taken", { name });
  if (saved().length >= MOST_PRESETS) return refuse("DOMINOES.sheets.presets.full", { most: MOST_PRESETS });
  await store([...saved(), { name, profile: sparse(profile) }]);
  return null;
}

export function deletePreset({ label }: Preset): Promise<void> {
  return store(saved().filter(({ name }) => name !== label));
}
