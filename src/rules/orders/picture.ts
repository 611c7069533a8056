import type { Frame } from "../game.ts";
import { isSamePlace, type Place } from "../geometry/map.ts";
import type { Audience, DrawnAim, DrawnPiece, Picture, Reel, Shot, Tally } from "../records/picture.ts";
import { lastOf, partsOf } from "../records/run.ts";
import { liveryOf, mapFor, trailBetween } from "../records/scenery.ts";
import type { OrdersEvent, StoredEvent } from "./events.ts";
import { resultWord } from "./fight-telling.ts";
import { basesLeft } from "./fight/armies.ts";
import type { Fighter } from "./fight/schema.ts";
import { eventsFor } from "./secrets.ts";
import { byId, type OrdersState, type PublicUnit, type Unit } from "./state.ts";
import { boundTitle, linesOf, verdictOf } from "./telling.ts";
import { ONLOOKER, view as viewOf, type OrdersView } from "./view.ts";

type OrdersFrame = Frame<OrdersState, StoredEvent>;

/** What happened between two views of a battle. */
interface Stride {
  before: OrdersView;
  view: OrdersView;
  events: OrdersEvent[];
}

/** What a look at the map can bring. */
const MAP_NEWS = new Set(["engaged", "lost", "joined", "reinforced", "removed", "mustered", "turnedAway", "placed"]);

function isDeed({ events }: OrdersFrame): boolean {
  return events.some(({ type }) => !MAP_NEWS.has(type));
}

/**
 * What is hidden at the end may have been hidden only a little late, and so is not shown at all, unless it fell in plain
 * sight. This gives a state with those units and bases hidden.
 */
function hidingAsAtTheEnd(frames: OrdersFrame[]): (state: OrdersState) => OrdersState {
  const { units = [], former = [] } = frames.at(-1)?.state ?? {};
  const hidden = new Set([...units, ...former].flatMap((each) => (each.hidden ? each.id : [])));
  const bases = new Set(units.flatMap(({ hiddenBases = [] }) => hiddenBases));
  if (!hidden.size && !bases.size) return (state) => state;
  for (const unit of frames.flatMap(({ state }) => state.units)) {
    if (!unit.lost || unit.hidden) continue;
    hidden.delete(unit.id);
    for (const id of unit.bases) if (!unit.hiddenBases?.includes(id)) bases.delete(id);
  }
  const hide = (unit: PublicUnit): PublicUnit => ({
    ...unit,
    hidden: unit.hidden || hidden.has(unit.id),
    hiddenBases: unit.bases.filter((id) => bases.has(id) || unit.hiddenBases?.includes(id)),
  });
  return (state) => ({ ...state, units: state.units.map(hide) });
}

/** A base is put on the map one step before it is marked hidden, so a deed is shown with all that the map did next. */
function stridesOf(frames: OrdersFrame[], { gm }: Audience): Stride[] {
  const over = frames.at(-1)?.state.over;
  const hiding = hidingAsAtTheEnd(frames);
  const seen = (state: OrdersState): OrdersView => {
    const sides = gm ? [...state.sides.map(({ id }) => id), ...state.units.map(({ side }) => side)] : [];
    return viewOf(hiding(state), { ...ONLOOKER, sides });
  };
  let before: OrdersView | undefined;
  return partsOf(frames, isDeed).map((part) => {
    const view = seen(lastOf(part).state);
    const events = part.flatMap((frame) => eventsFor({ own: [], over }, frame.events));
    const stride = { before: before ?? view, view, events };
    before = view;
    return stride;
  });
}

/** A battle with fights counts bases, and any other units. */
function talliesOf({ sides, units, armies }: OrdersView): Tally[] {
  return sides.map(({ id, name, color }, seat) => {
    const army = armies.find(({ side }) => side === id);
    if (army) return { name, color, seat, lost: army.lost, total: army.bases };
    const own = units.filter(({ side }) => side === id);
    return { name, color, seat, lost: own.filter(({ lost }) => lost).length, total: own.length };
  });
}

function hasMoved({ before, view }: Stride, { bases }: Unit): boolean {
  return bases.some((id) => before.places[id] && view.places[id] && !isSamePlace(before.places[id], view.places[id]));
}

/** Those whose tiles were turned in this stride. */
function fightersOf({ view, events }: Stride): Fighter[] {
  return events.some(({ type }) => type === "fight") ? (view.fight?.fighters ?? []) : [];
}

function noteOn(events: OrdersEvent[], fighter: Fighter | undefined, audience: Audience): string | undefined {
  if (fighter?.fate) return resultWord(audience.say, fighter.fate);
  const tested = events.findLast((event) => event.type === "attempt" || event.type === "reversed");
  return tested?.roll ? verdictOf(audience, tested.success) : undefined;
}

/** Where a base stands, unless it has been lost in a fight. */
function placeIn({ places, units }: OrdersView, unit: string, base: string): Place | undefined {
  return byId(units, unit)?.fallen?.includes(base) ? undefined : places[base];
}

/** A base that has just left the map is drawn once more, where it stood. */
function piecesOf(stride: Stride, unit: Unit, audience: Audience): DrawnPiece[] {
  const { before, view, events } = stride;
  const own = events.filter((event) => "unit" in event && event.unit === unit.id);
  const fighter = fightersOf(stride).find((each) => each.unit === unit.id);
  const note = noteOn(own, fighter, audience);
  const tiles = fighter && !fighter.attack ? [fighter.tile] : undefined;
  const lit = own.length > 0 || !!fighter || hasMoved(stride, unit);
  const standing = unit.engaged ? "engaged" : "standing";
  const pieces = unit.bases.flatMap((id): DrawnPiece[] => {
    const [from, to] = [placeIn(before, unit.id, id), placeIn(view, unit.id, id)];
    const place = to ?? from;
    if (!place) return [];
    const livery = liveryOf(view.sides, unit.side);
    return [{ livery, place, faces: true, state: to ? standing : "out", lit, trail: trailBetween(from, to) }];
  });
  const middle = Math.floor(pieces.length / 2);
  return pieces.map((piece, index) => (index === middle ? { ...piece, name: unit.name, note, tiles } : piece));
}

/** From a unit that is given orders to the enemy that they name. */
function aimsOf({ view, events }: Stride): DrawnAim[] {
  const placeOf = (unit: Unit | undefined): Place | undefined => unit?.bases.map((id) => view.places[id]).find(Boolean);
  return events.flatMap((event) => {
    if (event.type !== "attempt" || typeof event.order?.target !== "string") return [];
    const unit = byId(view.units, event.unit);
    const [from, to] = [placeOf(unit), placeOf(byId(view.units, event.order.target))];
    return unit && from && to ? { livery: liveryOf(view.sides, unit.side), from, to, lit: true } : [];
  });
}

/** The attacks of a fight, each with its tile. */
function attacksOf(stride: Stride): DrawnAim[] {
  const { before, view } = stride;
  const placeOf = (id: string): Place | undefined => {
    const unit = byId(before.units, id) ?? byId(view.units, id);
    return (
      unit &&
      basesLeft(unit)
        .map((base) => view.places[base] ?? before.places[base])
        .find(Boolean)
    );
  };
  return fightersOf(stride).flatMap(({ unit, side, tile, attack }) => {
    const [from, to] = [placeOf(unit), attack && placeOf(attack.target)];
    return from && to ? { livery: liveryOf(view.sides, side), from, to, tile, lit: true } : [];
  });
}

function pictureOf(stride: Stride, audience: Audience): Picture {
  const pieces = stride.view.units.flatMap((unit) => piecesOf(stride, unit, audience));
  return { map: mapFor(stride.view.map, audience), pieces, aims: [...aimsOf(stride), ...attacksOf(stride)] };
}

function tilesOf({ view, events }: Stride, { say }: Audience): Shot["tiles"] {
  const draws = events.flatMap((event) => (event.type === "bound" ? event.draws : []));
  return draws.flatMap(({ command, tile }) => {
    const formation = byId(view.commands, command);
    return tile && formation ? { tile, owner: formation.name || say("DOMINOES.orders.mainBody") } : [];
  });
}

function shotOf(stride: Stride, audience: Audience): Shot {
  const { view, events } = stride;
  const { say } = audience;
  const acting = new Set(events.flatMap((event) => (event.type === "attempt" ? event.unit : [])));
  const fighters = fightersOf(stride);
  for (const { unit } of fighters) acting.add(unit);
  const shifted = view.units.filter((unit) => !acting.has(unit.id) && hasMoved(stride, unit));
  const lines = [
    ...(stride.before === view ? [say("DOMINOES.replay.deployed")] : []),
    ...events.flatMap((event) => linesOf({ view, say }, event)),
    ...shifted.map(({ name }) => say("DOMINOES.replay.moved", { name })),
  ];
  const tiles = [...fighters.map(({ tile, name }) => ({ tile, owner: name })), ...tilesOf(stride, audience)];
  return { lines, tiles, tallies: () => talliesOf(view), picture: () => pictureOf(stride, audience) };
}

function reelOf(strides: [Stride, ...Stride[]], audience: Audience): Reel {
  const { say } = audience;
  const { view } = lastOf(strides);
  const whole = { before: strides[0].before, view, events: strides.flatMap(({ events }) => events) };
  return {
    title: view.bound ? boundTitle({ view, say }) : say("DOMINOES.replay.deployment"),
    shots: strides.map((stride) => shotOf(stride, audience)).filter(({ lines }) => lines.length),
    picture: () => pictureOf(whole, audience),
  };
}

export function ordersReels(frames: OrdersFrame[], audience: Audience): Reel[] {
  const bounds = partsOf(stridesOf(frames, audience), ({ events }) => events.some(({ type }) => type === "bound"));
  return bounds.map((strides) => reelOf(strides, audience));
}
