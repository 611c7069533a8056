import { LIMITS } from "../limits.ts";
import type { Amendment, CommandOf } from "./commands.ts";
import { settleAction } from "./activation.ts";
import { clearTable, settleFirstMove } from "./first-move.ts";
import { deckOf, type Options } from "./options.ts";
import { need, put, type Play } from "./play.ts";
import { concede, confirm, edit, overrule, sweep, upkeep } from "./roster.ts";
import { resultNow, teamOf, type Ending, type Figure, type Seat } from "./state.ts";

export function seat(play: Play, { team, auto, ...fixed }: Seat): void {
  const { sides } = play.state;
  if (!sides.some(({ id }) => id === fixed.id)) sides.push(fixed);
  need(sides.length <= LIMITS.sides, "tooManySides", { limit: LIMITS.sides });
  const side = Object.assign(play.side(fixed.id), fixed);
  put(side, "team", team);
  put(side, "auto", auto);
}

/** Whether tiles drawn under one set of options mean nothing under the other. */
export function changesTiles(old: Options, next: Options): boolean {
  return old.preview !== next.preview || deckOf(old).join() !== deckOf(next).join();
}

function setEnding(play: Play, ending: Ending | null): void {
  const { state } = play;
  if (JSON.stringify(ending) === JSON.stringify(state.ending)) return;
  state.ending = ending;
  play.events.push(ending ? { type: "over", turn: state.turn, ...ending } : { type: "resumed" });
}

function naturalEnding(play: Play): Ending | null {
  const { sides, figures, stage, turn, options } = play.state;
  const teams = new Set(play.livingSides().map(teamOf));
  if (stage === "between" && figures.some((figure) => figure.doomed)) return null;
  if (teams.size > 1) {
    return stage === "between" && options.turnLimit && turn >= options.turnLimit ? { winners: [], why: "limit" } : null;
  }
  const winners = sides.filter((side) => teams.has(teamOf(side)) && !side.conceded).map(({ id }) => id);
  return { winners, why: sides.some((side) => side.conceded && !teams.has(teamOf(side))) ? "concede" : "fire" };
}

/** Brings the ending, the stage and whose go it is in line with what has just happened. It draws nothing. */
export function settle(play: Play): void {
  const { state } = play;
  if (state.ending?.why !== "gm") setEnding(play, naturalEnding(play));
  if (state.ending) return;
  if (state.stage === "first-move") settleFirstMove(play);
  if (state.stage === "action" || state.stage === "reveal") settleAction(play);
}

/** A record is for sharing, and who sat where is no part of the game. */
function unseated(side: Seat): Seat {
  return { ...side, users: [] };
}

/** Nor is who was hidden, so an upkeep that only notes that, or a new name, leaves no step. */
function followMap(play: Play, change: CommandOf<"upkeep">): void {
  const { hidden: _hidden, renamed: _renamed, again: _again, sides = [], ...step } = change;
  const wanted = sides.filter(({ id }) => change.joined?.some((recruit) => recruit.side === id));
  const added = wanted.filter(({ id }) => !play.state.sides.some((side) => side.id === id));
  for (const side of added) seat(play, side);
  const changed = upkeep(play, change);
  if (changed) play.steps.push(added.length ? { ...step, sides: added.map(unseated) } : step);
}

function apply(play: Play, change: Exclude<Amendment, { do: "upkeep" }>): void {
  const { state } = play;
  play.steps.push(change.do === "side" ? { ...change, side: unseated(change.side) } : change);
  switch (change.do) {
    case "cover": {
      const figure = play.figure(change.figure);
      need(change.cover !== !!figure.cover, "noChange");
      return put(figure, "cover", change.cover);
    }
    case "modifier": {
      const figure = play.figure(change.figure);
      const aim = figure.aims?.[change.aim];
      need(aim && state.stage !== "between", "noAim");
      figure.aims = figure.aims?.with(change.aim, { ...aim, modifier: change.modifier });
      return;
    }
    case "concede":
      return concede(play, change.side);
    case "end":
      return setEnding(play, { winners: [...new Set(change.winners)].map((id) => play.side(id).id), why: "gm" });
    case "overrule":
      return overrule(play, change);
    case "confirm":
      return confirm(play.figure(change.figure));
    case "edit":
      return edit(play, change);
    case "side":
      return seat(play, change.side);
    case "options":
      if (changesTiles(state.options, change.options)) {
        need(state.stage === "between", "betweenTurns");
        clearTable(state);
      }
      state.options = change.options;
  }
}

function tellResults(play: Play, before: Figure[]): void {
  for (const old of before) {
    const figure = play.byId.get(old.id);
    const result = figure && resultNow(figure);
    if (!result || (result === resultNow(old) && figure.doomed === old.doomed)) continue;
    play.events.push({ type: "result", figure: figure.id, result });
  }
}

export function amend(play: Play, change: Amendment): void {
  const revealed = play.state.figures.filter(({ result }) => result).map((figure) => ({ ...figure }));
  play.events.push({ type: "amend", change });
  if (change.do === "upkeep") followMap(play, change);
  else apply(play, change);
  sweep(play);
  tellResults(play, revealed);
}
