import { require } from "../decision.ts";
import { aim, finish, hold, move, offer, other, pick, settleAction } from "./activation.ts";
import { amend } from "./amend.ts";
import { isSameEnding, settleEnding } from "./ending.ts";
import type { SkirmishEvent } from "./events.ts";
import { bid, deal, settleFirstMove, showFirstMove } from "./first-move.ts";
import { IndexedState } from "./indexed-state.ts";
import { noteMission } from "./mission.ts";
import { deploy, muster, ready, requireAllReady } from "./placing.ts";
import { keep, lay, replaceTiles } from "./preview.ts";
import { reveal } from "./reveal.ts";
import { addFigure, place, seat } from "./roster.ts";
import { forget, pruneSecrets } from "./secrets.ts";
import type { Setup, State } from "./state.ts";
import type { SkirmishStep } from "./steps.ts";

function change(game: IndexedState, step: SkirmishStep): void {
  switch (step.do) {
    case "muster":
      return muster(game, step);
    case "deploy":
      return deploy(game, step);
    case "ready":
      return ready(game, step);
    case "deal":
      requireAllReady(game);
      return deal(game, step);
    case "bid":
      return bid(game, step);
    case "initiative":
      requireAllReady(game);
      return showFirstMove(game, step);
    case "pick":
      pick(game, step.figure, step.from);
      return;
    case "move":
      return move(game, step);
    case "aim":
      pick(game, step.figure);
      return aim(game, step.figure, step, step.warnings);
    case "cease":
      pick(game, step.figure).closing = true;
      return;
    case "tile":
      return lay(game, step);
    case "act":
      pick(game, step.figure);
      for (const each of step.aims ?? []) aim(game, step.figure, each);
      return finish(game, step.figure);
    case "other":
      return other(game, step.figure);
    case "yield":
      return offer(game, step);
    case "hold":
      return hold(game, step);
    case "reveal":
      return reveal(game, step);
    case "keep":
      return keep(game, step);
    case "afresh":
      return replaceTiles(game, step);
    case "lost":
      return forget(game.state, step.figure ? game.figure(step.figure).side : game.side(step.side ?? "").id);
    case "place":
      return place(game, step);
    case "result":
      return require(isSameEnding(game.state.ending, step), "DOMINOES.skirmish.refusal.wrongResult");
    default:
      return amend(game, step);
  }
}

/** Brings the ending, the stage and whose go it is in line with what has just happened. It draws nothing. */
function settle(game: IndexedState): void {
  const { state } = game;
  settleEnding(game);
  if (state.ending) return;
  if (state.stage === "first-move") settleFirstMove(game);
  if (state.stage === "action" || state.stage === "reveal") settleAction(game);
}

/** The only way in which a game changes: in play, in a replay and in a forecast. It edits `game` in place. */
export function apply(game: IndexedState, step: SkirmishStep): SkirmishEvent[] {
  game.events = [];
  change(game, step);
  settle(game);
  pruneSecrets(game.state);
  return game.events;
}

/** The game before its first step. */
export function setUp({ options, map, sides, figures }: Setup): State {
  const game = new IndexedState({
    options,
    ...(map && { map }),
    sides: [],
    figures: [],
    hidden: [],
    turn: 0,
    stage: "between",
    draws: [],
    due: 0,
    acting: null,
    waiting: [],
    sets: 1,
    round: 0,
    picks: 0,
    ending: null,
  });
  for (const side of sides) {
    require(!game.state.sides.some(({ id }) => id === side.id), "DOMINOES.skirmish.refusal.sameSide", {
      side: side.id,
    });
    seat(game, side);
  }
  for (const figure of figures) addFigure(game, figure);
  game.recount();
  noteMission(game);
  settle(game);
  return game.state;
}
