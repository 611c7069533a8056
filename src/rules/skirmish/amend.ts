import { require } from "../decision.ts";
import { setOrDelete } from "../optional.ts";
import type { Amendment, CommandOf } from "./commands.ts";
import { setEnding } from "./ending.ts";
import { clearTable } from "./first-move.ts";
import type { IndexedState } from "./indexed-state.ts";
import { judgeMission, noteMission } from "./mission.ts";
import { deckOf, type Options } from "./options.ts";
import { concede, confirm, edit, overrule, seat, sweep, upkeep } from "./roster.ts";
import { resultNow, type Figure } from "./state.ts";

/** Whether tiles drawn under one set of options mean nothing under the other. */
export function changesTiles(old: Options, next: Options): boolean {
  return old.preview !== next.preview || deckOf(old).join() !== deckOf(next).join();
}

function setCover(game: IndexedState, { figure: id, cover }: CommandOf<"cover">): void {
  const figure = game.edit(id);
  require(cover !== !!figure.cover, "DOMINOES.skirmish.refusal.noChange");
  setOrDelete(figure, "cover", cover);
}

function setModifier(game: IndexedState, { figure: id, aim: slot, modifier }: CommandOf<"modifier">): void {
  const figure = game.edit(id);
  const { aims = [] } = figure;
  const aim = aims[slot];
  require(aim && game.state.stage !== "between", "DOMINOES.skirmish.refusal.noAim");
  figure.aims = aims.with(slot, { ...aim, modifier });
}

function setOptions(game: IndexedState, options: Options): void {
  const { state } = game;
  if (changesTiles(state.options, options)) {
    require(state.stage === "between", "DOMINOES.skirmish.refusal.betweenTurns");
    clearTable(game);
  }
  state.options = options;
}

function makeChange(game: IndexedState, change: Amendment): void {
  switch (change.do) {
    case "upkeep":
      return upkeep(game, change);
    case "cover":
      return setCover(game, change);
    case "modifier":
      return setModifier(game, change);
    case "concede":
      return concede(game, change.side);
    case "end":
      return setEnding(game, { winners: [...new Set(change.winners)].map((id) => game.side(id).id), why: "gm" });
    case "overrule":
      return overrule(game, change);
    case "confirm":
      return confirm(game.edit(change.figure));
    case "edit":
      return edit(game, change);
    case "side":
      return seat(game, change.side);
    case "options":
      return setOptions(game, change.options);
  }
}

function tellResults(game: IndexedState, before: Figure[], change: Amendment): void {
  for (const old of before) {
    const figure = game.find(old.id);
    const result = figure && resultNow(figure);
    if (!result || (result === resultNow(old) && figure.doomed === old.doomed)) continue;
    // Healing on a sheet is no ruling: the wound was dealt all the same.
    if (change.do === "upkeep" && resultNow(old) === "wounded" && result === "unhurt") continue;
    game.events.push({ type: "result", figure: figure.id, result });
  }
}

export function amend(game: IndexedState, change: Amendment): void {
  const revealed = game.figures.filter(({ result }) => result).map((figure) => ({ ...figure }));
  game.events.push({ type: "amend", change });
  makeChange(game, change);
  sweep(game);
  tellResults(game, revealed, change);
  noteMission(game);
  judgeMission(game);
}
