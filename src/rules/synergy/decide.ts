import { isRefusal, refuse, type Context, type Decision, type Refusal, type UndoKind } from "../game.ts";
import { LIMITS } from "../limits.ts";
import type { Random } from "../random.ts";
import { drawBlind, without, type Tile } from "../tiles/tile.ts";
import { applyStep, drawSize, playable } from "./apply.ts";
import { BAGS } from "./bags.ts";
import type { Command, CommandOf } from "./commands.ts";
import { tiedTo, type Signature, type SynergyEvent, type TileEvent } from "./events.ts";
import { arrange } from "./layout.ts";
import { afterPlay, emptySeat, forgetReturned, hasRun, playsOf, wasSpent, withCarry } from "./seats.ts";
import { boneyard, HAND_SIZE, heldTiles, holdingOf, MOST_LASTS, MOST_SEATS } from "./state.ts";
import type { Played, Seat, Speaker, State } from "./state.ts";
import type { SynergyStep } from "./steps.ts";
import { isBlocked } from "./view.ts";

export interface World {
  users: { id: string; name: string }[];
  tileEvents: TileEvent[];
  /** What anyone may know of the character that this user rolls for. */
  sign?(speaker: Speaker, user: string): Signature;
}

/** A command in the making. Once a step is refused, the later ones are skipped and the refusal stands. */
interface Draft {
  state: State;
  events: SynergyEvent[];
  steps: SynergyStep[];
  refusal?: Refusal;
}

type Verdict = UndoKind | Refusal;

function take(draft: Draft, step: SynergyStep): void {
  const applied = draft.refusal ?? applyStep(draft.state, step);
  if (isRefusal(applied)) {
    draft.refusal = applied;
    return;
  }
  draft.state = { ...draft.state, ...applied.table };
  draft.events.push(...applied.events);
  draft.steps.push(step);
}

/** Ruling: if the boneyard is short of `count` tiles, the chain goes back first. */
function supply(draft: Draft, count: number): void {
  if (boneyard(draft.state).length < count) take(draft, { do: "clear", reason: "empty" });
}

function blind(draft: Draft, count: number, random: Random): Tile[] {
  return drawBlind(boneyard(draft.state), count, random).drawn;
}

function seatOf(state: State, user: string, world: World): Seat | undefined {
  const seat = state.seats.find((each) => each.user === user);
  const name = world.users.find(({ id }) => id === user)?.name.slice(0, LIMITS.name);
  if (name === undefined || (!seat && state.seats.length >= MOST_SEATS)) return seat;
  return { ...emptySeat(user, name), ...seat, name };
}

function sit(draft: Draft, seat: Seat): void {
  const { seats } = draft.state;
  const at = seats.findIndex(({ user }) => user === seat.user);
  draft.state = { ...draft.state, seats: at < 0 ? [...seats, seat] : seats.with(at, seat) };
}

/** Puts the roller's name and reason on the roll just made, and remembers the character's tile. */
function sign(draft: Draft, command: CommandOf<"play" | "shatter">, user: string, world: World): void {
  const { speaker, label, mode = "public" } = command;
  const [roll] = draft.events;
  if (roll?.type !== "played" && roll?.type !== "shattered") return;
  draft.events[0] = { ...roll, speaker, ...world.sign?.(speaker, user), label, mode };
  const who = (each: Speaker): string | undefined => each.token ?? each.actor;
  if (!who(speaker) || mode !== "public") return;
  const others = draft.state.lasts.filter((last) => who(last.speaker) !== who(speaker));
  draft.state = { ...draft.state, lasts: [...others, { speaker, tile: roll.tile }].slice(-MOST_LASTS) };
}

function carryOf(seat: Seat, { tile, carry, mode }: CommandOf<"play">): Played["carry"] {
  if (wasSpent(seat, tile)) return "spent";
  // The sheet's roll would show what a blind one hides.
  return carry && mode !== "blind" ? "ready" : "no";
}

/** An undo voids a text's card, so a play that is made anew shows it again. A macro or a roll table has had its effect. */
function eventsFor(seat: Seat, tile: Tile, world: World): TileEvent[] {
  const tied = tiedTo(tile, world.tileEvents);
  return hasRun(seat, tile) ? tied.filter(({ kind }) => kind === "text") : tied;
}

function play(draft: Draft, seat: Seat, command: CommandOf<"play">, { random, world }: Context<World>): Verdict {
  const { user, tile, to, modifier, mode = "public" } = command;
  const { options, chain, serial } = draft.state;
  if (to === "first" && chain.length) return refuse("DOMINOES.synergy.refusal.started");
  const holding = holdingOf(draft.state, user);
  const fromHand = !holding.draws.length;
  if (fromHand && !without(playable(holding), tile)) return refuse("DOMINOES.synergy.refusal.notHeld");
  const id = `p${serial}`;
  take(draft, { do: "play", id, tile, user, modifier, ...(typeof to === "object" && to) });
  const [played] = draft.events;
  if (played?.type !== "played") return "open";

  const carry = carryOf(seat, command);
  if (carry === "ready") draft.events[0] = { ...played, carry: true };
  sign(draft, command, user, world);
  const { natural, synergy, total, outcome } = played;
  sit(draft, afterPlay(seat, { id, tile, natural, synergy, total, outcome, carry, mode }));

  const tied = options.events ? eventsFor(seat, tile, world) : [];
  if (tied.length) draft.events.push({ type: "fired", tile, user, tied });
  const refill = fromHand && options.hands === "refilled" && holdingOf(draft.state, user).hand.length < HAND_SIZE;
  if (refill) take(draft, { do: "deal", user, tiles: blind(draft, 1, random) });
  return refill || tied.length || command.rolled ? "seen" : "open";
}

function carry(draft: Draft, seat: Seat, command: CommandOf<"carry">): Verdict {
  const played = playsOf(seat).find(({ id }) => id === command.play);
  if (!played || played.carry === command.carry) return refuse("DOMINOES.synergy.refusal.stale");
  if (played.carry === "spent") return refuse("DOMINOES.synergy.refusal.spent");
  sit(draft, withCarry(seat, played.id, command.carry));
  return command.carry === "spent" ? "seen" : "open";
}

function deal(draft: Draft, command: CommandOf<"deal">, { random, world }: Context<World>): Verdict {
  const { deals, holdings, options } = draft.state;
  const users = [...new Set(command.users)];
  if (command.deals !== deals) return refuse("DOMINOES.synergy.refusal.stale");
  if (!users.length) return refuse("DOMINOES.synergy.refusal.noPlayers");
  const returning = command.late ? users : holdings.map(({ user }) => user);
  for (const user of returning) take(draft, { do: "return", user, what: "hand" });

  // Two tiles are left over, so that a draw with advantage is still possible.
  const needed = users.length * HAND_SIZE + 2;
  supply(draft, needed);
  if (boneyard(draft.state).length < needed) {
    return refuse("DOMINOES.synergy.refusal.manyHands", { hands: users.length, tiles: BAGS[options.bag].tiles.length });
  }
  for (const user of users) {
    const seat = seatOf(draft.state, user, world);
    if (!seat) return refuse("DOMINOES.synergy.refusal.noUser");
    sit(draft, seat);
    take(draft, { do: "deal", user, tiles: blind(draft, HAND_SIZE, random) });
  }
  draft.state = { ...draft.state, deals: deals + 1 };
  draft.events.push({ type: "dealt", users });
  return "never";
}

function changeRules(draft: Draft, command: CommandOf<"options">): Verdict {
  const { options, holdings, seats } = draft.state;
  take(draft, command);
  if (command.options.bag !== options.bag) {
    draft.state = { ...draft.state, lasts: [], seats: seats.map((seat) => ({ ...seat, last: null, waiting: null })) };
    return "never";
  }
  for (const { user, hand } of holdings) {
    if (hand.length && command.options.hands === "off") draft.events.push({ type: "returned", user, tiles: hand });
  }
  return "open";
}

function atSeat(draft: Draft, command: Extract<Command, { user: string }>, context: Context<World>): Verdict {
  const { user } = command;
  const seat = seatOf(draft.state, user, context.world);
  if (!seat) return refuse("DOMINOES.synergy.refusal.noUser");
  if (command.do === "carry") return carry(draft, seat, command);
  if (command.plays !== seat.plays) return refuse("DOMINOES.synergy.refusal.stale");
  if (command.do === "play") return play(draft, seat, command, context);
  if (command.do === "draw") {
    const { edge } = command;
    sit(draft, seat);
    supply(draft, drawSize(edge));
    const tiles = blind(draft, drawSize(edge), context.random);
    take(draft, { do: "draw", user, edge, tiles, serial: draft.state.serial });
    return "seen";
  }
  const tiles = heldTiles(holdingOf(draft.state, user));
  if (!tiles.length) return refuse("DOMINOES.synergy.refusal.stale");
  sit(draft, { ...seat, plays: seat.plays + 1 });
  for (const what of ["hand", "draws"] as const) take(draft, { do: "return", user, what });
  draft.events.push({ type: "returned", user, tiles });
  return "open";
}

function carryOut(draft: Draft, command: Command, context: Context<World>): Verdict {
  const { state } = draft;
  const { by } = context;
  const own = "user" in command && command.do !== "return";
  if (!by.gm && !own) return refuse("DOMINOES.synergy.refusal.gmOnly");
  if ("user" in command) {
    return by.gm || command.user === by.id
      ? atSeat(draft, command, context)
      : refuse("DOMINOES.synergy.refusal.notYours");
  }
  switch (command.do) {
    case "deal":
      return deal(draft, command, context);
    case "shatter": {
      const { label, speaker, mode, ...step } = command;
      take(draft, step);
      sign(draft, command, by.id, context.world);
      return "seen";
    }
    case "cascade": {
      const { text, ...step } = command;
      take(draft, step);
      draft.events = draft.events.map((event) => (event.type === "cascaded" ? { ...event, text } : event));
      return "seen";
    }
    case "clear":
      take(draft, { do: "clear", reason: command.reason });
      return state.chain.some(({ id }) => id === command.bone) ? "open" : refuse("DOMINOES.synergy.refusal.gone");
    case "stakes":
      take(draft, { do: "stakes", stakes: command.stakes });
      return command.from === state.stakes ? "open" : refuse("DOMINOES.synergy.refusal.stale");
    case "options":
      return changeRules(draft, command);
  }
}

export function decide(
  before: State,
  command: Command,
  context: Context<World>,
): Decision<State, SynergyEvent> | Refusal {
  const draft: Draft = { state: { ...before, serial: before.serial + 1 }, events: [], steps: [] };
  const undo = carryOut(draft, command, context);
  if (isRefusal(undo)) return undo;
  if (draft.refusal) return draft.refusal;
  const { events, steps } = draft;
  const seats = draft.state.seats.map((seat) => forgetReturned(seat, holdingOf(draft.state, seat.user)));
  const state = { ...draft.state, seats, spots: arrange(draft.state.chain, before) };
  if (isBlocked(state) && !isBlocked(before)) events.push({ type: "blocked" });
  return { state, events, steps, undo };
}
