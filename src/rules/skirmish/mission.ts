// What follows a reveal in a mission. It is judged again after every amendment, so a ruling leaves nothing stale.
import { require } from "../decision.ts";
import { setOrDelete } from "../optional.ts";
import { isPastBreaking, lossesOf } from "./breaking.ts";
import { isDecided } from "./ending.ts";
import type { IndexedState } from "./indexed-state.ts";
import type { Inside } from "./objective.ts";
import { station } from "./reserves.ts";
import { settleScores } from "./scores.ts";
import { isStanding, type Figure } from "./state.ts";
import { isOpenToTeam } from "./teams.ts";

/** A game becomes a mission with its first objective, value, reserve or break point. */
export function noteMission(game: IndexedState): void {
  const { state } = game;
  if (state.mission) return;
  const { objectives = [], breakAt = 1 } = state.options;
  const marked = game.figures.some(({ value, arrives }) => value || arrives);
  if (objectives.length || breakAt < 1 || marked) state.mission = { awards: [], inside: {} };
}

/** Called before a reveal's results, as a ruling may yet spare one that they pin or kill. */
export function noteInside(game: IndexedState, shown: Inside = {}): void {
  const { state } = game;
  const inside: Inside = {};
  for (const [objective, ids] of Object.entries(shown)) {
    const known = state.options.objectives?.some(({ id }) => id === objective);
    require(known, "DOMINOES.skirmish.refusal.noObjective", { objective });
    const onTable = [...new Set(ids)].filter((id) => !game.figure(id).out);
    setOrDelete(inside, objective, onTable);
  }
  if (state.mission) state.mission = { ...state.mission, inside };
}

/** These figures no longer count as having been inside anything. */
export function dropFromInside({ state }: IndexedState, dropped: (id: string) => boolean): void {
  if (!state.mission) return;
  const entries = Object.entries(state.mission.inside);
  if (!entries.some(([, ids]) => ids.some(dropped))) return;
  const left = entries.map(([objective, ids]): [string, string[]] => [objective, ids.filter((id) => !dropped(id))]);
  state.mission = { ...state.mission, inside: Object.fromEntries(left.filter(([, ids]) => ids.length)) };
}

/** Those who exited or fled at the reveal that lies on the table come back, to be judged again. */
function recall(game: IndexedState): Map<string, Figure> {
  const { turn } = game.state;
  const recalled = game.figures.filter(({ out, left }) => left === turn && (out === "exited" || out === "fled"));
  const before = new Map(recalled.map((figure) => [figure.id, { ...figure }]));
  for (const { id } of recalled) {
    station(game, game.edit(id));
  }
  return before;
}

function leave(game: IndexedState, id: string, out: "exited" | "fled"): Figure {
  return Object.assign(game.edit(id), { out, left: game.state.turn });
}

function takeExits(game: IndexedState, recalled: Map<string, Figure>): void {
  const { options, mission, sides } = game.state;
  for (const objective of options.objectives ?? []) {
    for (const id of objective.kind === "exit" ? (mission?.inside[objective.id] ?? []) : []) {
      const figure = game.find(id);
      if (!figure || !isStanding(figure) || !isOpenToTeam(objective, sides, figure.side)) continue;
      leave(game, id, "exited").exit = objective.id;
      if (recalled.get(id)?.exit === objective.id) continue;
      game.events.push({ type: "exit", figure: id, side: figure.side, objective: objective.id });
    }
  }
}

/** A side breaks only between turns, but rallies as soon as its losses no longer warrant the break. */
function takeBreaks(game: IndexedState, afterReveal: boolean): void {
  const losses = lossesOf(game);
  for (const side of game.state.sides) {
    const own = losses.get(side.id);
    const past = !!own?.killed && isPastBreaking(own);
    const broken = past && (afterReveal || !!side.broken);
    const fleeing = game.figures.filter((each) => each.side === side.id && (!each.out || each.out === "reserve"));
    const fled = broken && afterReveal ? fleeing.map(({ id }) => leave(game, id, "fled").id) : [];
    if (broken === !!side.broken) continue;
    setOrDelete(side, "broken", broken);
    game.events.push(broken ? { type: "break", side: side.id, fled } : { type: "rally", side: side.id });
  }
}

export function judgeMission(game: IndexedState): void {
  const { state } = game;
  if (!state.mission) return;
  const afterReveal = state.stage === "between" && state.turn > 0;
  const recalled = afterReveal ? recall(game) : new Map<string, Figure>();
  if (afterReveal) takeExits(game, recalled);
  takeBreaks(game, afterReveal);
  game.recount();
  settleScores(game, state.ending?.why === "gm" || isDecided(game));
}
