import type { Person } from "../game.ts";
import { mayActFor } from "../side.ts";
import type { OrdersEvent, StoredEvent } from "./events.ts";
import type { Order } from "./order.ts";
import { byId, type Former, type OrdersState, type PublicUnit, type Unit, type UnitSecrets } from "./state.ts";

/** Every unit and formation, and whether the enemy may know of it. A formation's name would give away an ambush. */
export function rollCall({ units, commands }: Pick<OrdersState, "units" | "commands">): Former[] {
  const showing = new Set(units.filter(({ hidden }) => !hidden).map(({ command }) => command));
  return [
    ...units.map(({ id, name, side, hidden }) => ({ id, name, side, hidden })),
    ...commands.map(({ id, name, side }) => ({ id, name, side, hidden: !showing.has(id) || undefined })),
  ];
}

/** A hidden unit or formation is refused just as one that does not exist, so that a guess learns nothing. */
export function isHiddenFrom(state: OrdersState, id: string, person: Person): boolean {
  const found = byId(rollCall(state), id);
  return !!found?.hidden && !mayActFor(byId(state.sides, found.side), person);
}

export function secretsOf({ secret }: OrdersState, { id, side }: PublicUnit): UnitSecrets {
  return secret[side]?.[id] ?? {};
}

/** The order that the unit now has. */
export function standingOrder(state: OrdersState, unit: PublicUnit): Order | undefined {
  const { order, followed } = secretsOf(state, unit);
  if (!followed || !order?.followUp) return order;
  const { condition, trigger, ...followUp } = order.followUp;
  return followUp;
}

export function wholeUnit(state: OrdersState, unit: PublicUnit): Unit {
  const { claimed, afresh, serial = 0, superseded } = secretsOf(state, unit);
  return {
    ...unit,
    order: standingOrder(state, unit),
    claimed,
    afresh,
    serial,
    last: superseded ? undefined : unit.last,
  };
}

export function wholeUnits(state: OrdersState): Unit[] {
  return state.units.map((unit) => wholeUnit(state, unit));
}

/** Free changes of orders, and conditions, are told to nobody but their side until the game is over. */
export function isSecret(event: OrdersEvent): boolean {
  if (event.type !== "attempt") return event.type === "condition";
  return event.kind === "order" && !event.cost && event.reason !== "decree";
}

/** A condition that the map met. It is nobody's deed, and no claim for the GM to judge. */
export function isNoticed(event: OrdersEvent): boolean {
  return event.type === "condition" && event.stage === "noticed";
}

/** An event of a unit on this side, with whatever is secret of it put under that side. */
export function storedEvent(side: string, event: OrdersEvent): StoredEvent {
  if (event.type !== "attempt" && event.type !== "condition") return event;
  if (event.type === "condition" || isSecret(event)) return { type: "secret", secret: { [side]: event } };
  const { order, ...open } = event;
  return order ? { ...open, secret: { [side]: { order } } } : open;
}

function unitByUnit(event: Extract<StoredEvent, { type: "secret" }>["secret"][string]): OrdersEvent[] {
  if (event.type !== "noticed") return [event];
  return event.units.map((unit) => ({ type: "condition", unit, stage: "noticed" }));
}

/** The events as a viewer may know them. Once the game is over, that is whole. */
export function eventsFor({ own, over }: { own: string[]; over?: boolean }, events: StoredEvent[]): OrdersEvent[] {
  const known = <Secret>(secret: Record<string, Secret> = {}): Secret[] =>
    Object.entries(secret)
      .filter(([side]) => over || own.includes(side))
      .map(([, content]) => content);
  return events.flatMap((event): OrdersEvent | OrdersEvent[] => {
    if (event.type === "secret") return known(event.secret).flatMap(unitByUnit);
    if (event.type !== "attempt") return event;
    const { secret, ...open } = event;
    return { ...open, ...known(secret)[0] };
  });
}
