import { t } from "../../../foundry/text.ts";
import { DEFAULT_LEVEL, LEVELS, STANCES, type Level, type Stance } from "../../../rules/conduct.ts";
import type { FormOption } from "./form.ts";

/** For `skirmish/conduct`: how the module plays a side. */
export interface ConductContext {
  levels: FormOption[];
  levelHint: string;
  stances: FormOption[];
  stanceHint: string;
}

export function levelIn(value: string): Level | undefined {
  return LEVELS.find((level) => level === value);
}

export function stanceIn(value: string): Stance | undefined {
  return STANCES.find((stance) => stance === value);
}

/** `none` is the label of having no stance. */
export function stanceChoices(chosen: Stance | undefined, none: string): FormOption[] {
  return [
    { id: "", label: none, chosen: !chosen },
    ...STANCES.map((id) => ({ id, label: t(`DOMINOES.opponent.stance.${id}`), chosen: id === chosen })),
  ];
}

export function conductContext({ level = DEFAULT_LEVEL, stance }: { level?: Level; stance?: Stance }): ConductContext {
  return {
    levels: LEVELS.map((id) => ({ id, label: t(`DOMINOES.opponent.level.${id}`), chosen: id === level })),
    levelHint: t(`DOMINOES.opponent.levelHint.${level}`),
    stances: stanceChoices(stance, t("DOMINOES.opponent.stance.none")),
    stanceHint: t(`DOMINOES.opponent.stanceHint.${stance ?? "none"}`),
  };
}
