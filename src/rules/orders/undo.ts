import { Draft } from "../draft.ts";
import type { Outcome } from "../game.ts";
import { apply } from "./apply.ts";
import type { StoredEvent } from "./events.ts";
import { basesLeft } from "./fight/armies.ts";
import type { KeptTiles } from "./fight/schema.ts";
import { byId, type OrdersState, type Position, type PublicUnit, type Status } from "./state.ts";
import type { OrdersDraft } from "./steps.ts";
import { statusOf } from "./survey.ts";
import { isSame, unlessEmpty } from "./values.ts";

/** The bases that the battle took come back. Those that the GM took off the map do not. */
function keptLosses(unit: PublicUnit, now: PublicUnit): Pick<Status, "lost" | "defeated" | "absent"> {
  const isOwn = (id: string): boolean => unit.bases.includes(id) && !unit.fallen?.includes(id);
  const missing = {
    defeated: unlessEmpty(now.defeated?.filter(isOwn)),
    absent: unlessEmpty(now.absent?.filter(isOwn)),
  };
  if (!unit.fallen && !unit.fled && !now.fallen && !now.fled) return { ...missing, lost: now.lost };
  return { ...missing, lost: unit.fled || !basesLeft({ ...unit, ...missing }).length || undefined };
}

function keptStatus(unit: PublicUnit, now: PublicUnit | undefined, { former = [] }: OrdersState): Status {
  if (now) return { ...statusOf(unit), hidden: now.hidden, hiddenBases: now.hiddenBases, ...keptLosses(unit, now) };
  const gone = byId(former, unit.id);
  return { ...statusOf(unit), hidden: (gone ?? unit).hidden };
}

/** A number that everyone has seen stays with its unit. */
function keptNumber(unit: PublicUnit, now: PublicUnit | undefined): Pick<PublicUnit, "name" | "given"> | undefined {
  const isRenumbered = now?.given === (unit.given ?? unit.name) && now.name !== unit.name;
  return isRenumbered ? { name: now.name, given: now.given } : undefined;
}

/** Undo does not bring tokens back or show them, and the map can no longer say that a deleted one was hidden. */
function keepMapFacts(draft: OrdersDraft, current: OrdersState): void {
  const { units, turnedAway } = draft.state;
  const present = new Map(current.units.map((unit) => [unit.id, unit]));
  for (const unit of units) {
    const now = present.get(unit.id);
    const status = keptStatus(unit, now, current);
    const naming = keptNumber(unit, now);
    if (naming || !isSame(status, statusOf(unit))) draft.take({ do: "status", unit: unit.id, ...naming, ...status });
  }
  if (!isSame(turnedAway, current.turnedAway)) draft.take({ do: "waiting", bases: current.turnedAway ?? [] });
}

interface Keeper<Value> {
  id: string;
  kept?: Value[];
}

/** What each of the `earlier` ones is to keep, where that is not what it has. `seen` goes before what it keeps now. */
function keptBy<Value>(
  earlier: Keeper<Value>[],
  current: Keeper<Value>[],
  seen: (readonly [id: string, value: Value])[],
): Record<string, Value[]> {
  const present = new Map(current.map((keeper) => [keeper.id, keeper]));
  const changed: Record<string, Value[]> = {};
  for (const keeper of earlier) {
    const { kept = [] } = present.get(keeper.id) ?? keeper;
    const values = [...seen.filter(([id]) => id === keeper.id).map(([, value]) => value), ...kept];
    if (!isSame(values, keeper.kept ?? [])) changed[keeper.id] = values;
  }
  return changed;
}

/** The tiles of every fight that has been undone and not yet fought again. */
function tilesSeen({ keptTiles = [] }: OrdersState, undone: StoredEvent[]): KeptTiles[] {
  const seen = undone.flatMap((event) => {
    if (event.type !== "fight" || !event.fighters.length) return [];
    const tiles = Object.fromEntries(event.fighters.map(({ unit, tile }) => [unit, tile]));
    return { bound: event.bound, sets: event.sets, tiles };
  });
  return [...seen, ...keptTiles];
}

/** Rolls and draws that were seen stay with their unit or formation, and are the next that it gets. */
function keepSeen(draft: OrdersDraft, current: OrdersState, undone: StoredEvent[]): void {
  const rolled = undone.flatMap((event) =>
    event.type === "attempt" && event.roll ? [[event.unit, event.roll] as const] : [],
  );
  const drawn = undone
    .flatMap((event) => (event.type === "bound" ? event.draws : []))
    .map(({ command, pips, tile }) => [command, { pips, tile }] as const);
  const rolls = keptBy(draft.state.units, current.units, rolled);
  const draws = keptBy(draft.state.commands, current.commands, drawn);
  const tiles = tilesSeen(current, undone);
  if (!isSame(tiles, draft.state.keptTiles ?? [])) draft.take({ do: "keep", rolls, draws, tiles });
  else if (Object.keys({ ...rolls, ...draws }).length) draft.take({ do: "keep", rolls, draws });
}

/** Where each base stood before the first of these events that moved it. */
function firstPlaces(undone: StoredEvent[]): Position[] {
  const all = undone.flatMap((event) => ((event.type === "attempt" || event.type === "placed") && event.from) || []);
  return all.filter((place) => byId(all, place.id) === place);
}

export function undo(
  earlier: OrdersState,
  current: OrdersState,
  undone: StoredEvent[],
): Outcome<OrdersState, StoredEvent> {
  const draft = new Draft(earlier, apply);
  keepMapFacts(draft, current);
  keepSeen(draft, current, undone);
  // A loss has been told before. The survey records the put-back.
  const places = firstPlaces(undone);
  return { ...draft.outcome, events: places.length ? [{ type: "placed", places }] : [] };
}
