import type { Person } from "../game.ts";
import { mayActFor } from "../side.ts";
import type { OrdersEvent } from "./events.ts";
import { byId, type Former, type OrdersState } from "./state.ts";

/** Every unit and command, and whether the enemy may know of it. A command's name would give away an ambush. */
export function rollCall({ units, commands }: OrdersState): Former[] {
  const showing = new Set(units.filter(({ hidden }) => !hidden).map(({ command }) => command));
  return [
    ...units.map(({ id, name, side, hidden }) => ({ id, name, side, hidden })),
    ...commands.map(({ id, name, side }) => ({ id, name, side, hidden: !showing.has(id) || undefined })),
  ];
}

/** A hidden unit or command is refused just as one that does not exist, so that a guess learns nothing. */
export function isHiddenFrom(state: OrdersState, id: string, person: Person): boolean {
  const found = byId(rollCall(state), id);
  return !!found?.hidden && !mayActFor(byId(state.sides, found.side), person);
}

/** Free changes of orders, and conditions, are told to nobody but their side until the game is over. */
export function isSecret(event: OrdersEvent): boolean {
  if (event.type !== "attempt") return event.type === "condition";
  return event.kind === "order" && !event.cost && event.reason !== "decree";
}
