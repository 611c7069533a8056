import { allianceChoices, type Ally } from "../../../foundry/encounter/setup/alliances.ts";
import { t } from "../../../foundry/text.ts";
import { PRESETS, PREVIEWS, type Options } from "../../../rules/skirmish/options.ts";
import { SET_SIZES } from "../../../rules/tiles/tile.ts";
import { fieldNumber, type FormOption } from "./form.ts";

const SWITCHES = ["strict", "autoReveal", "gmModifiers", "confirm", "hitPoints", "tracker"] as const;
const OPTION_FIELDS = ["preview", "hand", "cover", "turnLimit", ...SWITCHES] as const;
/** What a preset decides. The deck, the mission and how the game meets the world's tracker and characters are not its business. */
const PRESET_KEYS = ["preview", "strict", "autoReveal", "gmModifiers", "cover"] as const;

export function presetOptions(name: string | undefined): Partial<Options> {
  const preset: Options | undefined = Object.entries(PRESETS).find(([id]) => id === name)?.[1];
  return preset ? Object.fromEntries(PRESET_KEYS.map((key) => [key, preset[key]])) : {};
}

/** Whether this is one of the options that have a field of their own. */
export function isOption(name: string | undefined): name is (typeof OPTION_FIELDS)[number] {
  return OPTION_FIELDS.some((each) => each === name);
}

/** What the options partial shows. */
export interface OptionsContext extends Options {
  presets: (FormOption & { hint: string })[];
  sets: FormOption<number>[];
  /** A set larger than double-six is in use. */
  wide: boolean;
  previews: FormOption[];
  breakPercent: number;
  switches: { id: string; label: string; on: boolean }[];
}

export function optionsContext(options: Options): OptionsContext {
  return {
    ...options,
    presets: Object.entries(PRESETS).map(([id, preset]) => ({
      id,
      label: t(`DOMINOES.skirmish.preset.${id}.name`),
      hint: t(`DOMINOES.skirmish.preset.${id}.hint`),
      chosen: PRESET_KEYS.every((key) => options[key] === preset[key]),
    })),
    sets: SET_SIZES.map((id) => ({
      id,
      label: t(`DOMINOES.skirmish.set.${id}`),
      chosen: id === options.set && !options.tiles,
    })),
    wide: options.set > 6 && !options.tiles,
    previews: PREVIEWS.map((id) => ({
      id,
      label: t(`DOMINOES.skirmish.preview.${id}`),
      chosen: id === options.preview,
    })),
    breakPercent: fieldNumber((options.breakAt ?? 1) * 100),
    switches: SWITCHES.map((id) => ({ id, label: t(`DOMINOES.skirmish.option.${id}`), on: !!options[id] })),
  };
}

/** The choices of a side's list of allies, or none if it has nothing to choose. */
export function alliesOf(side: Ally, sides: Ally[]): FormOption[] {
  const choices = allianceChoices(side, sides).map(({ team, allies, chosen }) => ({
    id: team,
    label: allies.length ? t.list(allies, "and") : t("DOMINOES.skirmish.setup.nobody"),
    chosen,
  }));
  return choices.length > 1 ? choices : [];
}
