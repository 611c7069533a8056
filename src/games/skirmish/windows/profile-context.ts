import { t } from "../../../foundry/text.ts";
import { isLopsided, PROFILE_FIELDS, stat, type Profile, type ProfileField } from "../../../rules/skirmish/profile.ts";
import { hasPreset, presets, sameProfile } from "../sheets/presets.ts";
import { fieldNumber, type FormOption } from "./form.ts";

const NAMES_SHOWN = 6;
const SIGNED: ProfileField[] = ["attack", "defense", "meleeAttack", "meleeDefense"];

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

/** Each field that a profile sets, such as "Wounds 3". */
export function statTexts(profile: Profile): string[] {
  return PROFILE_FIELDS.flatMap((id) => {
    const number = profile[id];
    if (number === undefined) return [];
    const value = SIGNED.includes(id) ? t.signed(number) : t.number(number);
    return t("DOMINOES.encounter.stat", { field: t(`DOMINOES.skirmish.field.${id}.name`), value });
  });
}

/** A few words for a profile, or none for the plain one. */
export function profileText(profile: Profile): string {
  if (sameProfile(profile, {})) return "";
  const preset = presets().findLast((each) => hasPreset(profile, each));
  if (preset) return preset.id === "plain" ? "" : preset.label;
  const { attack = 0, defense = 0, move: _move, range: _range, ...rest } = profile;
  const modifiers = attack || defense ? [`${t.signed(attack)}/${t.signed(defense)}`] : [];
  const [first = "", ...more] = [...modifiers, ...statTexts(rest)];
  return more.length ? `${first}…` : first;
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
