import type { Part } from "../../../foundry/encounter/setup-draft.ts";
import { t } from "../../../foundry/text.ts";
import { figureOfToken } from "../documents/figures.ts";
import { stanceChoices } from "./conduct-form.ts";
import type { FormOption } from "./form.ts";

type Token = TokenDocument.Implementation;

/** Where figures' parts in a mission are read and kept. A token that has none there gives undefined. */
export interface PartStore {
  read(token: Token): Part | undefined;
  /** A field that is given as undefined is cleared. */
  edit(tokens: Token[], change: Part): unknown;
}

export const PARTS_IN_PLAY: PartStore = {
  read(token) {
    const playing = figureOfToken(token);
    const figure = playing?.running.umpireView.figures.find(({ id }) => id === playing.figure.id);
    return figure && { value: figure.value, arrives: figure.arrives ?? 0, stance: figure.stance };
  },
  async edit(tokens, change) {
    const edit = "stance" in change ? { stance: change.stance ?? null } : change;
    const playing = tokens.flatMap((token) => figureOfToken(token) ?? []);
    for (const running of new Set(playing.map((each) => each.running))) {
      const figures = playing
        .filter((each) => each.running === running)
        .map(({ figure }) => ({ id: figure.id, ...edit }));
      await running.send({ do: "edit", figures });
    }
  },
};

interface NumberField {
  value?: number;
  placeholder: string;
}

/** For the mission's fields in `skirmish/profiles`. */
export interface PartsContext {
  value: NumberField;
  arrives: NumberField;
  stances: FormOption[];
  mixedStances: boolean;
}

function numberField(numbers: (number | undefined)[], none: string): NumberField {
  const [value, ...others] = new Set(numbers.map((number) => number || undefined));
  return others.length ? { placeholder: t("DOMINOES.skirmish.profiles.mixed") } : { value, placeholder: none };
}

export function partsContext(parts: Part[]): PartsContext {
  const [stance, ...others] = new Set(parts.map((part) => part.stance));
  const stances = stanceChoices(stance, t("DOMINOES.missionSetup.asSide"));
  const [values, arrivals] = [parts.map(({ value }) => value), parts.map(({ arrives }) => arrives)];
  return {
    value: numberField(values, t.number(0)),
    arrives: numberField(arrivals, t("DOMINOES.missionSetup.atStart")),
    stances: others.length ? stances.map((each) => ({ ...each, chosen: false })) : stances,
    mixedStances: others.length > 0,
  };
}

/** A few words for a figure's part, or none. */
export function partText({ value, arrives, stance }: Part): string {
  return [
    value && t.plural("DOMINOES.missionSetup.points", value),
    arrives && t("DOMINOES.missionSetup.turn", { turn: t.number(arrives) }),
    stance && t(`DOMINOES.opponent.stance.${stance}`),
  ]
    .filter(Boolean)
    .join(" · ");
}
