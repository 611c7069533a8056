import { Draft } from "../draft.ts";
import type { Outcome } from "../game.ts";
import { upright, type Tile } from "../tiles/tile.ts";
import { addSeen, apply } from "./apply.ts";
import { awaited, awaits, type Call } from "./call.ts";
import type { EventOf, SynergyEvent } from "./events.ts";
import { findSeat, playsOf } from "./seats.ts";
import { holdingOf, withoutTiles, type Holding, type Seat, type State } from "./state.ts";
import type { KeptSeat, StepOf } from "./steps.ts";

function playBy(user: string, [first]: SynergyEvent[]): EventOf<"played"> | undefined {
  return first?.type === "played" && first.user === user ? first : undefined;
}

/** What a user holds now, and did not hold `before`. */
function seenSince(before: Holding, { user, hand, draws }: Holding, undone: SynergyEvent[]): Holding {
  const isNew = ({ serial }: { serial: number }): boolean => !before.draws.some((draw) => draw.serial === serial);
  // The refill may be the twin of the tile that was played.
  const played = before.draws.length ? undefined : playBy(user, undone);
  const kept = withoutTiles(before.hand, played ? [played.tile] : []);
  return { user, hand: withoutTiles(hand, kept), draws: draws.filter(isNew) };
}

function union(tiles: Tile[], others: Tile[] = []): Tile[] {
  return [...tiles, ...withoutTiles(others, tiles)];
}

/** What a play did outside the game cannot be taken back, so its tile remembers it. */
function keptOf(before: Seat | undefined, now: Seat, undone: SynergyEvent[]): KeptSeat {
  const { user, name, plays } = now;
  const carried = playsOf(now).flatMap(({ id, carry }) => (carry === "spent" ? id : []));
  const played = playBy(user, undone);
  const [ran, spent] = [[...now.ran], [...now.spent]];
  if (played && undone.some(({ type }) => type === "fired")) ran.push(upright(played.tile));
  if (played && carried.includes(played.id)) spent.push(upright(played.tile));
  return { user, name, plays, carried, ran: union(ran, before?.ran), spent: union(spent, before?.spent) };
}

/** The sheets' answers that came after the undone command, for plays that still stand. */
function keptAnswers({ call }: State, current: State, undone: SynergyEvent[]): StepOf<"answer">[] {
  if (current.call?.id !== call?.id) return [];
  return (current.call?.party ?? []).flatMap(({ user, answer }) =>
    answer && awaits(call, user) && !playBy(user, undone) ? { do: "answer", call: call.id, user, answer } : [],
  );
}

/** A sheet's answer is undone with its play, whose events do not name the call. */
function isRestored(call: Call, current: State, undone: SynergyEvent[]): boolean {
  const lostAnswer = current.call?.id === call.id && awaited(call).length > awaited(current.call).length;
  return lostAnswer || undone.some((event) => event.type === "call" && event.call.id === call.id);
}

/** The chain goes back, but every tile that was drawn since stays with the user who saw it. */
export function undo(earlier: State, current: State, undone: SynergyEvent[]): Outcome<State, SynergyEvent> {
  const seen = current.holdings.map((now) => seenSince(holdingOf(earlier, now.user), now, undone));
  const places = { options: earlier.options, chain: earlier.chain, holdings: earlier.holdings };
  addSeen(places, seen);
  const seats = current.seats.map((now) => keptOf(findSeat(earlier, now.user), now, undone));

  const draft = new Draft(earlier, apply);
  draft.take({ do: "seen", holdings: places.holdings, seats, serial: current.serial });
  for (const step of keptAnswers(earlier, current, undone)) draft.take(step);
  const { call } = draft.state;
  if (call && isRestored(call, current, undone)) draft.emit({ type: "call", change: "restored", call });
  // An answer that is kept is no news.
  const events = draft.events.filter((event) => event.type !== "call" || event.change !== "answered");
  return { ...draft.outcome, events };
}
