import type { Happenings, Upgrade } from "../game.ts";
import type { Tile } from "../tiles/tile.ts";
import { firedEvent, type EventOf, type SynergyEvent, type TileEvent } from "./events.ts";
import type { RollMode } from "./privacy.ts";
import { concealRoll, concealStep, isPrivate, type OpenRoll } from "./secrets.ts";
import type { Played, Score, Seat, State } from "./state.ts";
import type { SynergyStep } from "./steps.ts";

type Played1 = Omit<Played, "mode"> & Score & { mode?: RollMode };

interface Seat1 extends Pick<Seat, "user" | "name" | "plays">, Partial<Pick<Seat, "ran" | "spent">> {
  last: Played1 | null;
  waiting?: Played1 | null;
  fired: Tile | null;
}

type Event1 =
  | Exclude<SynergyEvent, EventOf<"played" | "shattered" | "fired">>
  | OpenRoll
  | { type: "fired"; tile: Tile; user: string; tied: TileEvent[] };

function state2(old: unknown): State {
  const state = old as Omit<State, "seats" | "secret"> & { seats: Seat1[] };
  const totals: State["secret"]["totals"] = {};
  const concealed = (played: Played1 | null = null): Played | null => {
    if (!played) return null;
    const { total, mode = "public", ...open } = played;
    if (!isPrivate(played)) return { ...open, mode, total };
    totals[played.id] = total;
    return { ...open, mode };
  };
  const seats = state.seats.map(({ fired, last, waiting, ran = [], spent = [], ...seat }) => ({
    ...seat,
    last: concealed(last),
    waiting: concealed(waiting),
    ran: fired ? [fired, ...ran] : ran,
    spent,
  }));
  return { ...state, seats, secret: { totals } };
}

function isOldRoll(event: Event1): event is OpenRoll {
  return event.type === "played" || event.type === "shattered";
}

function event2(event: Event1): SynergyEvent {
  if (event.type === "fired") return firedEvent(event.tile, event.user, event.tied);
  return isOldRoll(event) ? concealRoll(event) : event;
}

function entry2(old: Happenings): Happenings {
  const events = old.events as Event1[];
  // An entry has one roll at most, and only its event knew the mode.
  const mode = events.find(isOldRoll)?.mode;
  const steps = (old.steps as SynergyStep[]).map((step) => {
    const isRoll = step.do === "play" || step.do === "shatter";
    return isRoll && isPrivate({ mode }) ? concealStep({ ...step, mode }) : step;
  });
  return { events: events.map(event2), steps };
}

type Event2 = SynergyEvent | ((EventOf<"fired"> | EventOf<"staked">) & { secret: { tied?: TileEvent[] } });

function event3(event: Event2): SynergyEvent {
  if (event.type !== "fired" && event.type !== "staked") return event;
  if (!("secret" in event)) return event;
  const { secret, ...open } = event;
  return open.type === "fired" ? { ...open, runs: !!secret.tied?.length } : { ...open, draws: true };
}

/**
 * Version 2 keeps private rolls under `secret`, and gives each seat all its fields. Version 3 names none of the GM's
 * macros and roll tables.
 */
export const UPGRADES: Upgrade[] = [
  { state: state2, entry: entry2 },
  { state: (old) => old, entry: ({ events, steps }) => ({ events: (events as Event2[]).map(event3), steps }) },
];
