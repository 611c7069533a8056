import type { GameFields, Source } from "../../foundry/scenario/capture.ts";
import type { Wargame } from "../../ui/setup/wargame.ts";
import { skirmishAdapter } from "./adapter.ts";
import { optionsOf, seatOf, skirmishStarter } from "./documents/start.ts";
import { dressFigures } from "./dress.ts";

function skirmishFields({ opening: { draft }, areas }: Source): GameFields {
  const options = optionsOf(draft);
  const objectives = options.objectives?.map((objective) => ({
    ...objective,
    id: areas.get(objective.id)?.id ?? objective.id,
  }));
  return {
    options: { ...options, objectives },
    side(side) {
      const { team, level, stance } = seatOf(side);
      return { team, level, stance };
    },
    figure(uuid) {
      const { value, arrives, ...part } = draft.figures?.[uuid] ?? {};
      return Object.assign(
        {},
        draft.profiles?.[uuid],
        { value: value || undefined, arrives: arrives || undefined },
        part,
      );
    },
  };
}

export const wargame: Wargame = {
  starter: { ...skirmishStarter(skirmishAdapter), started: dressFigures },
  capturer: skirmishFields,
};
