import type { GameScreen } from "../../foundry/adapter.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Refusal } from "../../rules/game.ts";
import type { SkirmishTypes } from "../../rules/skirmish/outline.ts";
import { handKey } from "../../rules/skirmish/stacks.ts";
import type { Tile } from "../../rules/tiles/tile.ts";
import { holdFire, moveOn } from "./controls.ts";
import { describe } from "./describe.ts";
import { sideIn, type RunningSkirmish } from "./documents/figures.ts";
import { onEntry } from "./on-entry.ts";
import { nameOf, situationText } from "./wording.ts";

function explain(data: NonNullable<Refusal["data"]>, running: RunningSkirmish): Refusal["data"] {
  const { side, figure, target } = data;
  const named = { ...data };
  if (side !== undefined) named.side = sideIn(running.view, String(side))?.name ?? side;
  if (figure !== undefined) named.figure = nameOf(running, String(figure));
  if (target !== undefined) named.target = nameOf(running, String(target));
  return named;
}

function next(running: RunningSkirmish): void {
  const acted = moveOn(running) || holdFire(running);
  if (!acted) notify(situationText(running), "warn");
}

function pickUp(tile: Tile, place: string, running: RunningSkirmish): void {
  const { choices, turn } = running.view;
  const choice = choices.find(({ side, tiles }) => place === handKey(side) && tiles.length);
  // An aimed tile also needs a direction, which is chosen in the bar.
  if (!choice || choice.purpose === "aim") {
    notify(t("DOMINOES.skirmish.chooseInBar"));
    return;
  }
  const { side, figure, slot } = choice;
  void running.send({ do: "choose", turn, side, figure, slot, tile });
}

export const skirmishScreen: GameScreen<SkirmishTypes> = { onEntry, describe, explain, next, pickUp };
