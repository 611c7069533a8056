import { t } from "../../../foundry/text.ts";
import { isLopsided, PROFILE_FIELDS, stat, type Profile, type ProfileField } from "../../../rules/skirmish/profile.ts";
import { hasPreset, presets, sameProfile } from "../sheets/presets.ts";
import { fieldNumber, type FormOption } from "./form.ts";

const NAMES_SHOWN = 6;

interface FieldRow {
  id: ProfileField;
  label: string;
  hint: string;
  value?: number;
  placeholder?: string;
}

export interface ProfilesContext {
  names: string;
  ready: FormOption[];
  fields: FieldRow[];
  lopsided: boolean;
  /** The profiles are those of a set-up that has not begun. */
  drafted: boolean;
}

/** A few words for a profile, or none for the plain one. */
export function profileText(profile: Profile): string {
  if (sameProfile(profile, {})) return "";
  const preset = presets().findLast((each) => hasPreset(profile, each));
  if (preset) return preset.id === "plain" ? "" : preset.label;
  const { attack = 0, defense = 0, move: _move, range: _range, ...rest } = profile;
  return `${t.signed(attack)}/${t.signed(defense)}${Object.keys(rest).length ? "…" : ""}`;
}

function fieldRow(id: ProfileField, profiles: Profile[]): FieldRow {
  const row = { id, label: t(`DOMINOES.skirmish.field.${id}.name`), hint: t(`DOMINOES.skirmish.field.${id}.hint`) };
  const [value, ...others] = new Set(profiles.map((profile) => stat({ profile }, id)));
  if (value === undefined || others.length) return { ...row, placeholder: t("DOMINOES.skirmish.profiles.mixed") };
  if (value === Infinity) return { ...row, placeholder: t("DOMINOES.skirmish.profiles.unlimited") };
  return { ...row, value: fieldNumber(value) };
}

export function profilesContext(names: string[], profiles: Profile[], drafted: boolean): ProfilesContext {
  return {
    names:
      names.length > NAMES_SHOWN ? t.plural("DOMINOES.skirmish.profiles.many", names.length) : t.list(names, "and"),
    ready: presets().map((preset) => ({
      id: preset.id,
      label: preset.label,
      chosen: profiles.every((each) => hasPreset(each, preset)),
    })),
    fields: PROFILE_FIELDS.map((id) => fieldRow(id, profiles)),
    lopsided: profiles.some(isLopsided),
    drafted,
  };
}
