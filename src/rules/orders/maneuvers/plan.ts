import { orRefusal, require } from "../../decision.ts";
import { isRefusal, refuse, type Refusal } from "../../game.ts";
import { distance } from "../../geometry/base.ts";
import { SHARE_OF_MOVE, actionsOpenTo, type Action } from "../chart.ts";
import { shareEdge } from "../contact.ts";
import { footprints, withPlaces, type Footprint } from "../map-facts.ts";
import { byId, type PublicUnit } from "../state.ts";
import { dressed, frameOf, isColumn, shortTurn } from "./body.ts";
import { charge, whyNoCharge } from "./charge.ts";
import { maneuverOf, type Shape } from "./kinds.ts";
import { columns, lines, reformed, turnedAbout } from "./layouts.ts";
import { Route, type Body } from "./route.ts";
import { canShoot } from "./shots.ts";
import { steer } from "./steering.ts";
import { firstWithRoom, surroundingsOf, type Surroundings } from "./surroundings.ts";
import { enemiesFrom } from "./targets.ts";
import type { Armies, Ground, Maneuver, Plan, UnitMove } from "./types.ts";

/** Ruling: units move as one if they face within this many degrees of each other. */
const SAME_FACING = 15;
/** In these a group is one rigid body. In the others its units act one after another. */
const RIGID: Shape[] = ["ahead", "oblique", "back", "aside", "wheel", "turn", "through"];
const NO_ROOM = "DOMINOES.orders.maneuverRefusal.noRoom";
const NO_SIGHT = "DOMINOES.orders.maneuverRefusal.noSight";
const OUT_OF_RANGE = "DOMINOES.orders.maneuverRefusal.outOfRange";

/** A unit that takes part, and how many inches it may go. */
interface Mover {
  unit: PublicUnit;
  bases: Footprint[];
  allowance: number;
}

/** What the referee knows once the tests are made. A unit that then finds no way stands, and holds back no other. */
interface Outcome {
  /** The units that have failed. */
  staying: readonly string[];
  /** The general's view, from which targets are picked. */
  seen: Armies;
}

/** One maneuver in the planning. */
interface Task {
  armies: Armies;
  ground: Ground;
  maneuver: Maneuver;
  action: Action;
  outcome?: Outcome;
}

function actionFor({ options }: Armies, unit: PublicUnit, id: string): Action {
  const action = byId(actionsOpenTo(options.chart, unit.tactics), id);
  require(action, "DOMINOES.orders.refusal.unknownAction", { action: id });
  return action;
}

function moverOf(armies: Armies, ground: Ground, id: string, action: string): Mover {
  const unit = byId(armies.units, id);
  require(unit, "DOMINOES.orders.refusal.unknownUnit", { unit: id });
  const all = footprints(unit, ground);
  require(all.length, "DOMINOES.orders.maneuverRefusal.offMap", { names: unit.name });
  const bases = all.filter(({ scene }) => scene === all[0]?.scene);
  return { unit, bases, allowance: unit.move * SHARE_OF_MOVE[actionFor(armies, unit, action).move] };
}

function surroundings({ armies, ground }: Task, movers: Mover[]): Surroundings {
  const reach = Math.max(...movers.map(({ allowance }) => allowance)) * armies.options.scale;
  const units = movers.map(({ unit }) => unit);
  const bases = movers.flatMap((mover) => mover.bases);
  return surroundingsOf(armies, ground, units, bases, reach);
}

function bodyOf({ armies }: Task, movers: Mover[], bases: Footprint[], frame = frameOf(bases)): Body {
  const left = movers.flatMap((mover) => mover.bases.map(() => mover.allowance * armies.options.scale));
  return { frame, bases, left };
}

/** Hands each unit its own part of a body. */
function movesOf({ armies }: Task, movers: Mover[], { bases, left }: Pick<Body, "bases" | "left">): UnitMove[] {
  let next = 0;
  return movers.map(({ unit, allowance, bases: { length } }) => {
    const first = next;
    next += length;
    const spare = Math.max(0, Math.min(...left.slice(first, next))) / armies.options.scale;
    return { unit: unit.id, bases: bases.slice(first, next), used: Math.max(0, allowance - spare), allowance };
  });
}

function hasMoved(from: Footprint[], to: Footprint[], slack: number): boolean {
  return from.some((base, index) => {
    const now = to[index] ?? base;
    return distance(base, now) > slack || Math.abs(shortTurn(now.rotation - base.rotation)) >= 1;
  });
}

/** The frame is that of the whole `group`, so that those who go on keep the course that all were given. */
function planRigid(task: Task, group: Mover[], movers: Mover[]): Plan {
  const { shape, shoots } = maneuverOf(task.action);
  const all = group.flatMap(({ bases }) => bases);
  const frame = frameOf(all);
  const isInStep = ({ bases: [first] }: Mover): boolean =>
    !!first && first.scene === all[0]?.scene && Math.abs(shortTurn(first.rotation - frame.rotation)) <= SAME_FACING;
  require(group.every(isInStep), "DOMINOES.orders.maneuverRefusal.notInStep");

  const around = surroundings(task, movers);
  const origins = movers.flatMap(({ bases }) => bases);
  const turns = shape === "wheel" || shape === "turn";
  const route = new Route(
    around,
    bodyOf(task, movers, turns ? dressed(origins, around.slack) : origins, frame),
    origins,
  );
  const pivot = steer(route, shape, { ...task.maneuver, isGroup: group.length > 1 });
  const arrival = route.rest();
  // A unit that shoots or reforms as well has done something even where it cannot move.
  const isForMoving = !shoots && task.action.id !== "fall-back-and-reform" && task.action.column !== "tactic";
  if (isForMoving && !hasMoved(origins, arrival.bases, around.slack)) {
    throw refuse(arrival.met ? NO_ROOM : "DOMINOES.orders.maneuverRefusal.noWay");
  }
  return { moves: movesOf(task, movers, arrival), stop: arrival.stop, pivot };
}

/** The enemy that was named, or else all of them, from the nearest. */
function candidates({ armies, ground, maneuver, outcome }: Task, { unit, bases }: Mover): PublicUnit[] {
  const { target, goal } = maneuver;
  const enemies = enemiesFrom(outcome?.seen ?? armies, ground, unit, goal ?? frameOf(bases));
  if (target === undefined) return enemies;
  const named = byId(enemies, target);
  require(named, "DOMINOES.orders.refusal.noTarget");
  return [named];
}

function planCharge(task: Task, mover: Mover, isInGroup: boolean): Plan {
  const { armies, ground } = task;
  const around = surroundings(task, [mover]);
  const start = bodyOf(task, [mover], mover.bases);
  const ahead = isInGroup ? enemiesFrom(task.outcome?.seen ?? armies, ground, mover.unit, start.frame) : [];
  let atCorner: Plan | undefined;
  // A line that charges has one target at most in common, so each unit falls back on its own nearest.
  for (const enemy of new Set([...candidates(task, mover), ...ahead])) {
    const targets = footprints(enemy, ground).filter((base) => around.obstacles.some(({ shape }) => shape === base));
    const made = charge(around, start, targets);
    if (!made) continue;
    const moves = movesOf(task, [mover], made).map((move) => ({ ...move, target: enemy.id, edge: made.edge }));
    // Ruling: a unit of a group goes for an enemy that it can stand against before one that it would touch at a corner.
    if (!isInGroup || shareEdge(made.bases, targets, armies.options.scale)) return { moves };
    atCorner ??= { moves };
  }
  if (atCorner) return atCorner;
  const [nearest] = candidates(task, mover);
  throw refuse(whyNoCharge(start, nearest ? footprints(nearest, ground) : []), { names: mover.unit.name });
}

function layoutsFor(shape: Shape, { unit, bases }: Mover): Iterable<Footprint[]> {
  if (shape === "about") return [turnedAbout(bases)];
  if (shape === "reform") return reformed(bases);
  const data = { names: unit.name };
  require(bases.length > 1, "DOMINOES.orders.maneuverRefusal.oneBase", data);
  if (shape === "line") return lines(bases);
  require(!isColumn(bases), "DOMINOES.orders.maneuverRefusal.inColumn", data);
  return columns(bases);
}

/** Ruling: the bases find their new places for nothing, and the allowance is for going on from there. */
function planLayout(task: Task, mover: Mover, group: Mover[]): Plan {
  const { shape } = maneuverOf(task.action);
  const around = surroundings(task, [mover]);
  const bases = firstWithRoom(around, layoutsFor(shape, mover), mover.bases) ?? (shape === "reform" && mover.bases);
  require(bases, NO_ROOM);
  const route = new Route(around, bodyOf(task, [mover], bases));
  const { goal } = task.maneuver;
  if (shape !== "about" && (goal || shape === "reform")) {
    const [center, own] = [frameOf(group.flatMap((each) => each.bases)), frameOf(mover.bases)];
    steer(route, "ahead", { goal: goal && { x: goal.x + own.x - center.x, y: goal.y + own.y - center.y } });
  }
  const arrival = route.rest();
  return { moves: movesOf(task, [mover], arrival), stop: mover.allowance ? arrival.stop : undefined };
}

function standing({ unit, bases, allowance }: Mover): Plan {
  return { moves: [{ unit: unit.id, bases, used: 0, allowance }] };
}

function planAlone(task: Task, mover: Mover, group: Mover[]): Plan {
  const { shape } = maneuverOf(task.action);
  if (shape === "charge") return planCharge(task, mover, group.length > 1);
  return shape === "stay" ? standing(mover) : planLayout(task, mover, group);
}

function planInTurn(task: Task, group: Mover[], movers: Mover[]): Plan {
  const plan: Plan = { moves: [] };
  for (const mover of movers) {
    const moved = plan.moves.flatMap(({ bases }) => bases);
    const ground = moved.length ? withPlaces(task.ground, moved) : task.ground;
    const own = orRefusal(() => planAlone({ ...task, ground }, mover, group));
    if (isRefusal(own) && !task.outcome) throw own;
    const { moves, stop } = isRefusal(own) ? standing(mover) : own;
    plan.moves.push(...moves);
    plan.stop ??= stop;
  }
  return plan;
}

/** Gives each unit its target. One that shoots after it has moved may find none, unless one was named. */
function withShots(task: Task, movers: Mover[], plan: Plan, shoots: "before" | "after"): Plan {
  const moved = plan.moves.flatMap(({ bases }) => bases);
  const ground = shoots === "after" ? withPlaces(task.ground, moved) : task.ground;
  const openGround = { bases: ground.bases };
  const targets = movers.map((mover) => {
    const target = candidates(task, mover).find((enemy) => canShoot(task.armies, ground, mover.unit, enemy));
    const mayHaveNone = task.outcome || (shoots === "after" && task.maneuver.target === undefined);
    if (target || mayHaveNone) return target?.id;
    const isNear = candidates(task, mover).some((enemy) => canShoot(task.armies, openGround, mover.unit, enemy));
    throw refuse(isNear ? NO_SIGHT : OUT_OF_RANGE, { names: mover.unit.name });
  });
  return { ...plan, moves: plan.moves.map((move, index) => ({ ...move, target: targets[index] })) };
}

/** Where a maneuver takes each base, or why it cannot be made. */
export function planManeuver(armies: Armies, ground: Ground, maneuver: Maneuver, outcome?: Outcome): Plan | Refusal {
  return orRefusal((): Plan => {
    const group = [...new Set(maneuver.units)].map((id) => moverOf(armies, ground, id, maneuver.action));
    const movers = group.filter(({ unit }) => !outcome?.staying.includes(unit.id));
    const [first] = movers;
    require(first, "DOMINOES.orders.refusal.noChange");
    const isOneSide = group.every(({ unit }) => unit.side === first.unit.side);
    require(isOneSide, "DOMINOES.orders.refusal.notYours");
    const task = { armies, ground, maneuver, outcome, action: actionFor(armies, first.unit, maneuver.action) };
    const { shape, shoots } = maneuverOf(task.action);
    const moved = RIGID.includes(shape) ? planRigid(task, group, movers) : planInTurn(task, group, movers);
    return shoots ? withShots(task, movers, moved, shoots) : moved;
  });
}
