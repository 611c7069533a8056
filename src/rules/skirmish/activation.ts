import { require } from "../decision.ts";
import { setOrDelete } from "../optional.ts";
import { MOST_CAUGHT } from "./area.ts";
import type { Warning } from "./events.ts";
import { isTooFar, shifted } from "./fire.ts";
import type { IndexedState } from "./indexed-state.ts";
import { stat, weaponAims, weaponsLeft } from "./profile.ts";
import { teamOf, type Acting, type Aim, type Figure, type Position } from "./state.ts";
import type { StepOf } from "./steps.ts";

function begin(game: IndexedState, { id, side }: Figure, forced: boolean, from?: Position): Acting {
  const { state } = game;
  if (state.round !== state.turn) {
    for (const each of game.figures) if (each.order) delete game.edit(each.id).order;
    state.round = state.turn;
    state.picks = 0;
  }
  state.picks++;
  game.edit(id).order = state.picks;
  game.events.push({ type: "pick", figure: id, side, forced, ...(from && { from }) });
  state.acting = { figure: id, laid: 0, ...(forced && { forced }), ...(from && { from }) };
  return state.acting;
}

/** The figure must be acting, or be free to start. */
export function requireItsGo(game: IndexedState, figure: Figure): void {
  const { acting } = game.state;
  game.requirePhase("action");
  if (acting?.figure === figure.id) return;
  require(figure.out !== "reserve", "DOMINOES.skirmish.refusal.inReserve", { figure: figure.id });
  require(!figure.out, "DOMINOES.skirmish.refusal.out", { figure: figure.id });
  require(!figure.acted, "DOMINOES.skirmish.refusal.acted", { figure: figure.id });
  if (acting) {
    require(false, acting.forced ? "DOMINOES.skirmish.refusal.otherForced" : "DOMINOES.skirmish.refusal.otherActing", {
      figure: acting.figure,
    });
  }
  const side = game.sideToMove();
  if (side) require(side.id === figure.side, "DOMINOES.skirmish.refusal.otherSide", { side: side.id });
}

/** The activation of a figure, which starts here if it may. */
export function pick(game: IndexedState, id: string, from?: Position): Acting {
  const figure = game.figure(id);
  requireItsGo(game, figure);
  return game.state.acting ?? begin(game, figure, false, from);
}

export function move(game: IndexedState, { figure: id, distance, force, from, to }: StepOf<"move">): void {
  const { state } = game;
  const figure = game.figure(id);
  const limit = stat(figure, "move");
  const tooFar = isTooFar(figure, distance);
  if (!force) {
    const acting = pick(game, id);
    require(!figure.pinned, "DOMINOES.skirmish.refusal.pinned", { figure: id });
    require(!acting.forced, "DOMINOES.skirmish.refusal.forcedMove", { figure: id });
    require(!figure.aims, "DOMINOES.skirmish.refusal.moveAfterAim", { figure: id });
    const rounded = Math.round(distance * 100) / 100;
    require(!tooFar || !state.options.strict, "DOMINOES.skirmish.refusal.tooFar", {
      figure: id,
      distance: rounded,
      limit,
    });
  }
  if (state.acting?.figure === id) state.acting.moved = distance;
  if (to) game.edit(id).place = to;
  game.events.push({ type: "move", figure: id, distance, ...(tooFar && { limit }), ...(from && { from }) });
}

/** An area has just been laid, and has not yet taken an aim at this target. */
function mayCatch(figure: Figure, id: string): boolean {
  const { aims = [] } = figure;
  const justLaid = stat(figure, "area") > 0 && weaponAims(aims).length === 1;
  return justLaid && aims.length <= MOST_CAUGHT && aims.every(({ target }) => target !== id);
}

export function requireAim(game: IndexedState, figure: Figure, id: string, caught = false): void {
  const target = game.figure(id);
  const weapons = stat(figure, "weapons");
  require(!figure.pinned, "DOMINOES.skirmish.refusal.pinned", { figure: figure.id });
  require(weapons, "DOMINOES.skirmish.refusal.unarmed", { figure: figure.id });
  require(caught ? mayCatch(figure, id) : weaponsLeft(figure), "DOMINOES.skirmish.refusal.noWeaponLeft", {
    figure: figure.id,
  });
  require(target.out !== "reserve", "DOMINOES.skirmish.refusal.inReserve", { figure: id });
  require(!target.out, "DOMINOES.skirmish.refusal.out", { figure: id });
  require(teamOf(game.side(target.side)) !== teamOf(game.side(figure.side)), "DOMINOES.skirmish.refusal.friend", {
    target: id,
  });
}

/** Lays an aim of the acting figure. */
export function aim(game: IndexedState, id: string, step: Aim, warnings: Warning[] = []): void {
  const { target, melee, cover, caught } = step;
  const modifier = shifted(step.modifier ?? 0, cover && !melee ? -game.state.options.cover : 0);
  const { waiting } = game.state;
  const figure = game.edit(id);
  requireAim(game, figure, target, caught);
  const made: Aim = { target };
  if (modifier) made.modifier = modifier;
  if (caught) made.caught = caught;
  if (melee) made.melee = melee;
  else if (cover) made.cover = cover;
  figure.aims = [...(figure.aims ?? []), made];
  if (!game.figure(target).acted && !waiting.includes(target)) waiting.push(target);
  game.underFire.add(target);
  game.events.push({ type: "aim", figure: id, ...made, warnings });
}

export function finish(game: IndexedState, id: string): void {
  const { state } = game;
  const figure = game.edit(id);
  const how = { stood: !!figure.pinned, ...(state.acting?.other && { other: true }) };
  game.events.push({ type: "finish", figure: id, aims: figure.aims?.length ?? 0, ...how });
  figure.acted = true;
  delete figure.pinned;
  game.unacted.get(figure.side)?.delete(id);
  if (state.waiting[0] === id) state.waiting.shift();
  state.acting = null;
  state.due = state.sides.findIndex((side) => side.id === figure.side) + 1;
}

/** Ruling: it takes the place of all the figure's aims, so one that is under fire defends as if it held. */
export function other(game: IndexedState, id: string): void {
  const acting = pick(game, id);
  const figure = game.figure(id);
  require(!figure.pinned, "DOMINOES.skirmish.refusal.pinned", { figure: id });
  require(!figure.aims && !acting.closing, "DOMINOES.skirmish.refusal.otherAfterAim", { figure: id });
  acting.closing = true;
  acting.other = true;
  game.events.push({ type: "other", figure: id });
}

function markFigures(game: IndexedState, side: string, ids: string[], mark: "holding" | "yielding", on: boolean): void {
  for (const id of ids) {
    require(game.figure(id).side === side, "DOMINOES.skirmish.refusal.notYourSide", { side });
    setOrDelete(game.edit(id), mark, on);
  }
}

export function offer(game: IndexedState, { side, figures, yielding }: StepOf<"yield">): void {
  require(!game.state.ending, "DOMINOES.skirmish.refusal.phase.over");
  const changes = figures.some((id) => yielding !== !!game.figure(id).yielding);
  require(changes, "DOMINOES.skirmish.refusal.noChange");
  markFigures(game, side, figures, "yielding", yielding);
  game.events.push({ type: "yield", side, figures, yielding });
}

function holds(game: IndexedState, figure: Figure): boolean {
  return !!(figure.holding ?? game.side(figure.side).holding);
}

export function hold(game: IndexedState, step: StepOf<"hold">): void {
  const side = game.side(step.side);
  const { acting } = game.state;
  game.requirePhase("action");
  const { figures } = step;
  if (figures) markFigures(game, side.id, figures, "holding", step.hold);
  else setOrDelete(side, "holding", step.hold);
  if (step.hold && acting && !acting.forced && holds(game, game.figure(acting.figure))) acting.closing = true;
  game.events.push({ type: "hold", side: side.id, hold: step.hold, ...(figures && { figures }) });
}

/** A figure is not asked when it has aimed all its weapons, or can only stand up for a side that holds. */
function closeIfSpent(game: IndexedState, acting: Acting): void {
  const figure = game.figure(acting.figure);
  const spent = !!figure.aims && !weaponsLeft(figure);
  if (spent || (figure.pinned && holds(game, figure))) acting.closing = true;
}

/** Finds who acts next: the first target waiting, else the next side with a figure left, else nobody. */
export function settleAction(game: IndexedState): void {
  const { state } = game;
  state.stage = "action";
  const forced = state.waiting[0];
  if (forced && !state.acting) begin(game, game.figure(forced), true);
  if (state.acting) return closeIfSpent(game, state.acting);
  const seats = [...state.sides.slice(state.due), ...state.sides];
  const next = seats.find((side) => game.unacted.get(side.id)?.size);
  if (next) state.due = state.sides.indexOf(next);
  else state.stage = "reveal";
}
