import type { GameAdapter, GameScreen } from "../../foundry/adapter.ts";
import { worldOf } from "./documents/field.ts";
import { undoneMoves } from "./documents/moves.ts";
import { survey } from "./documents/upkeep.ts";
import { notify, t } from "../../foundry/text.ts";
import { skirmish, type SkirmishTypes } from "../../rules/skirmish/game.ts";
import { cards } from "./chat/cards.ts";
import { describe } from "./describe.ts";
import { holdFire, moveOn, sideIn } from "./intent.ts";
import { report } from "./chat/report.ts";
import { onEntry } from "./on-entry.ts";
import { nameOf, situation } from "./wording.ts";

export const skirmishAdapter: GameAdapter<SkirmishTypes> & GameScreen<SkirmishTypes> = {
  game: skirmish,
  world: worldOf,
  cards,
  effects: undoneMoves,
  survey,
  onEntry,
  describe,
  report,
  explain(data, running) {
    const named = Object.entries(data).map(([key, value]) => {
      if (key === "side") return [key, sideIn(running.view, String(value))?.name ?? value];
      return [key, key === "figure" || key === "target" ? nameOf(running, String(value)) : value];
    });
    return Object.fromEntries(named);
  },
  next(running) {
    if (moveOn(running) || holdFire(running)) return;
    const { headline, why } = situation(running);
    notify(`${headline}. ${why}`, "warn");
  },
  pickUp(tile, place, running) {
    const choice = running.view.choices.find(({ side, tiles }) => place === `hand-${side}` && tiles.length);
    // An aimed tile also needs a direction, which is chosen in the panel.
    if (!choice || choice.purpose === "aim") return notify(t("DOMINOES.skirmish.chooseInPanel"));
    const { side, figure, slot } = choice;
    void running.send({ do: "choose", turn: running.view.turn, side, figure, slot, tile });
  },
};
