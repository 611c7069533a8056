import { require } from "../decision.ts";
import { decideWith, type Draft } from "../draft.ts";
import { isRefusal, type Context, type Decision, type Refusal, type UndoKind } from "../game.ts";
import { LIMITS } from "../limits.ts";
import type { Random } from "../random.ts";
import { drawBlind, without, type Tile } from "../tiles/tile.ts";
import { apply } from "./apply.ts";
import { BAGS } from "./bags.ts";
import type { Command, CommandOf } from "./commands.ts";
import { answerFromSheet, answerWithPlay, makeCall } from "./decide-call.ts";
import { firedEvent, tiedTo, type SynergyEvent, type TileEvent } from "./events.ts";
import { findSeat, hasRun, playsOf } from "./seats.ts";
import { concealStep } from "./secrets.ts";
import { levelsReached, type StakeLevel } from "./stakes.ts";
import { boneyard, drawSize, HAND_SIZE, heldTiles, holdingOf, MOST_SEATS, playable, tilesToDeal } from "./state.ts";
import type { Seat, Speaker, State } from "./state.ts";
import type { Signature, SynergyStep } from "./steps.ts";
import { isBlocked } from "./view.ts";

/** What the referee reads off the world. */
export interface MapFacts {
  users: { id: string; name: string }[];
  tileEvents: TileEvent[];
  stakeLevels?: StakeLevel[];
  /** What anyone may know of the character that this user rolls for. */
  sign?(speaker: Speaker, user: string): Signature;
}

type SynergyDraft = Draft<State, SynergyStep, SynergyEvent>;

/** Ruling: if the boneyard is short of `count` tiles, the chain goes back first. */
function supply(draft: SynergyDraft, count: number): void {
  if (boneyard(draft.state).length < count) draft.take({ do: "clear", reason: "empty" });
}

function blind({ state }: SynergyDraft, count: number, random: Random): Tile[] {
  return drawBlind(boneyard(state), count, random).drawn;
}

/** Seats a user under their present name. One who has been deleted keeps the seat that they have. */
function sit(draft: SynergyDraft, user: string, { users }: MapFacts): Seat {
  const known = findSeat(draft.state, user);
  const name = users.find(({ id }) => id === user)?.name.slice(0, LIMITS.name);
  const hasRoom = !!known || draft.state.seats.length < MOST_SEATS;
  if (hasRoom && name !== undefined && name !== known?.name) draft.take({ do: "seat", user, name });
  const seat = findSeat(draft.state, user);
  require(seat, "DOMINOES.synergy.refusal.noUser");
  return seat;
}

/** An undo voids a text's card, so a play that is made anew shows it again. A macro or a roll table has had its effect. */
function eventsFor(seat: Seat, tile: Tile, { tileEvents }: MapFacts): TileEvent[] {
  const tied = tiedTo(tile, tileEvents);
  return hasRun(seat, tile) ? tied.filter(({ kind }) => kind === "text") : tied;
}

function draw(draft: SynergyDraft, { user, edge }: CommandOf<"draw">, random: Random): UndoKind {
  supply(draft, drawSize(edge));
  draft.take({ do: "draw", user, edge, tiles: blind(draft, drawSize(edge), random), serial: draft.state.serial + 1 });
  return "seen";
}

function play(draft: SynergyDraft, seat: Seat, command: CommandOf<"play">, context: Context<MapFacts>): UndoKind {
  const { user, tile, to, modifier, label, speaker, mode, carry, sheet } = command;
  const { random, world } = context;
  const { options, chain, serial } = draft.state;
  require(to !== "first" || !chain.length, "DOMINOES.synergy.refusal.started");
  const holding = holdingOf(draft.state, user);
  const fromHand = !holding.draws.length;
  require(!fromHand || without(playable(holding), tile), "DOMINOES.synergy.refusal.notHeld");

  const link = typeof to === "object" ? to : {};
  const roll = { modifier, label, speaker, mode, carry, sheet, signature: world.sign?.(speaker, user) };
  draft.take({ do: "play", id: `p${serial + 1}`, tile, user, ...link, ...roll });
  answerWithPlay(draft, command, roll.signature?.name);

  const tied = options.events ? eventsFor(seat, tile, world) : [];
  if (tied.length) draft.emit(firedEvent(tile, user, tied));
  const refill = fromHand && options.hands === "refilled" && holdingOf(draft.state, user).hand.length < HAND_SIZE;
  if (refill) draft.take({ do: "deal", user, tiles: blind(draft, 1, random) });
  return refill || tied.length || command.rolled || sheet ? "seen" : "open";
}

function carry(draft: SynergyDraft, seat: Seat, command: CommandOf<"carry">): UndoKind {
  const played = playsOf(seat).find(({ id }) => id === command.play);
  require(played && played.carry !== command.carry, "DOMINOES.synergy.refusal.stale");
  require(played.carry !== "spent", "DOMINOES.synergy.refusal.spent");
  draft.take(command);
  return command.carry === "spent" ? "seen" : "open";
}

function giveBack(draft: SynergyDraft, user: string): UndoKind {
  const tiles = heldTiles(holdingOf(draft.state, user));
  require(tiles.length, "DOMINOES.synergy.refusal.stale");
  draft.take({ do: "return", user, what: "hand" });
  draft.take({ do: "return", user, what: "draws" });
  draft.emit({ type: "returned", user, tiles });
  return "open";
}

function deal(draft: SynergyDraft, command: CommandOf<"deal">, { random, world }: Context<MapFacts>): UndoKind {
  const { deals, holdings, options } = draft.state;
  const users = [...new Set(command.users)];
  require(command.deals === deals, "DOMINOES.synergy.refusal.stale");
  require(users.length, "DOMINOES.synergy.refusal.noPlayers");
  const returning = command.late ? users : holdings.map(({ user }) => user);
  for (const user of returning) draft.take({ do: "return", user, what: "hand" });

  const needed = tilesToDeal(users.length);
  supply(draft, needed);
  const sizes = { hands: users.length, tiles: BAGS[options.bag].tiles.length };
  require(boneyard(draft.state).length >= needed, "DOMINOES.synergy.refusal.manyHands", sizes);
  for (const user of users) {
    sit(draft, user, world);
    draft.take({ do: "deal", user, tiles: blind(draft, HAND_SIZE, random) });
  }
  draft.take({ do: "dealt", users });
  return "never";
}

function changeRules(draft: SynergyDraft, command: CommandOf<"options">): UndoKind {
  const { options, holdings } = draft.state;
  draft.take(command);
  if (command.options.bag !== options.bag) return "never";
  for (const { user, hand } of holdings) {
    if (hand.length && command.options.hands === "off") draft.emit({ type: "returned", user, tiles: hand });
  }
  return "open";
}

function atSeat(
  draft: SynergyDraft,
  command: Extract<Command, { user: string }>,
  context: Context<MapFacts>,
): UndoKind {
  const { by, world, random } = context;
  require(by.gm || command.do !== "return", "DOMINOES.synergy.refusal.gmOnly");
  require(by.gm || command.user === by.id, "DOMINOES.synergy.refusal.notYours");
  const seat = sit(draft, command.user, world);
  if (command.do === "carry") return carry(draft, seat, command);
  if (command.do === "answer") return answerFromSheet(draft, seat, command);
  require(command.plays === seat.plays, "DOMINOES.synergy.refusal.stale");
  if (command.do === "play") return play(draft, seat, command, context);
  if (command.do === "draw") return draw(draft, command, random);
  return giveBack(draft, command.user);
}

function settle(draft: SynergyDraft, command: Command, context: Context<MapFacts>): UndoKind {
  if ("user" in command) return atSeat(draft, command, context);
  const { chain, stakes } = draft.state;
  const { by, world } = context;
  require(by.gm, "DOMINOES.synergy.refusal.gmOnly");
  switch (command.do) {
    case "deal":
      return deal(draft, command, context);
    case "shatter":
      draft.take({ ...command, signature: world.sign?.(command.speaker, by.id) });
      return "seen";
    case "cascade":
      draft.take(command);
      return "seen";
    case "clear": {
      const isThere = chain.some(({ id }) => id === command.bone);
      require(isThere, "DOMINOES.synergy.refusal.gone");
      draft.take({ do: "clear", reason: command.reason });
      return "open";
    }
    case "stakes":
      require(command.from === stakes, "DOMINOES.synergy.refusal.stale");
      draft.take({ do: "stakes", stakes: command.stakes });
      return "open";
    case "call":
      return makeCall(draft, command, world);
    case "excuse":
    case "endCall":
      draft.take(command);
      return "open";
    case "options":
      return changeRules(draft, command);
  }
}

export function decide(
  state: State,
  command: Command,
  context: Context<MapFacts>,
): Decision<State, SynergyEvent> | Refusal {
  const decision = decideWith(state, apply, (draft) => {
    const undo = settle(draft, command, context);
    if (isBlocked(draft.state) && !isBlocked(state)) draft.emit({ type: "blocked" });
    const reached = levelsReached(state.stakes, draft.state.stakes, context.world.stakeLevels);
    for (const event of reached) draft.emit(event);
    return reached.length ? "seen" : undo;
  });
  if (isRefusal(decision)) return decision;
  return { ...decision, steps: (decision.steps as SynergyStep[]).map(concealStep) };
}
