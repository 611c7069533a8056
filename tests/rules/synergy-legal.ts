import { awaited, ENDINGS } from "../../src/rules/synergy/call.ts";
import { linksFor } from "../../src/rules/synergy/chain.ts";
import type { Command } from "../../src/rules/synergy/commands.ts";
import { playsOf } from "../../src/rules/synergy/seats.ts";
import { CARRIES, drawSize, EDGES, tilesToDeal } from "../../src/rules/synergy/state.ts";
import { seatIn, type SeatView, type View } from "../../src/rules/synergy/view.ts";

const PLAIN_ROLL = { modifier: 0, label: "", speaker: {} };

function* seatCommands({ chain, boneyard }: View, seat: SeatView): Generator<Command> {
  const { user, plays } = seat;
  for (const edge of seat.draws.length ? [] : EDGES) {
    if (boneyard + chain.length >= drawSize(edge)) yield { do: "draw", user, plays, edge };
  }
  for (const tile of new Set(seat.playable)) {
    const play = { do: "play", user, plays, tile, rolled: false, carry: false, ...PLAIN_ROLL } as const;
    yield { ...play, to: chain.length ? "loose" : "first" };
    for (const { on, end } of linksFor(chain, tile)) yield { ...play, to: { on, end } };
  }
  for (const played of playsOf(seat)) {
    const choices = played.carry === "spent" ? [] : CARRIES.filter((carry) => carry !== played.carry);
    for (const carry of choices) yield { do: "carry", user, play: played.id, carry };
  }
}

function* callCommands({ call }: View): Generator<Command> {
  if (call?.status !== "open") return;
  for (const { user } of awaited(call)) yield { do: "excuse", call: call.id, who: user };
  for (const as of ENDINGS) yield { do: "endCall", call: call.id, as };
}

function* gmCommands({ chain, options, seats, stakes, deals, boneyard }: View): Generator<Command> {
  for (const { id, host } of chain) {
    if (options.shatter) yield { do: "shatter", bone: id, ...PLAIN_ROLL };
    if (options.cascade) yield { do: "cascade", bones: [id], text: "" };
    if (options.cascade && host) yield { do: "cascade", bones: [id, host], text: "" };
  }
  if (chain[0]) yield { do: "clear", bone: chain[0].id, reason: "gm" };
  for (const { user, plays, playable } of seats) {
    if (playable.length) yield { do: "return", user, plays };
  }
  yield { do: "stakes", from: stakes, stakes: stakes + 1 };
  if (stakes) yield { do: "stakes", from: stakes, stakes: stakes - 1 };

  const inHands = seats.flatMap(({ hand, refills }) => [...hand, ...refills]).length;
  const enough = boneyard + chain.length + inHands >= tilesToDeal(seats.length);
  if (options.hands !== "off" && seats.length && enough) {
    yield { do: "deal", deals, users: seats.map(({ user }) => user), late: false };
  }
}

/**
 * What the viewer may do now, with no modifier or text. The GM's choices that have no bound are left out: new rules, a call,
 * a Cascade of more than two tiles, and a deal to other users than those seated.
 */
export function legalCommands(view: View): Command[] {
  const others = view.gm ? view.seats.filter(({ user }) => user !== view.user) : [];
  const seats = [seatIn(view, view.user), ...others];
  return [
    ...seats.flatMap((seat) => [...seatCommands(view, seat)]),
    ...(view.gm ? [...gmCommands(view), ...callCommands(view)] : []),
  ];
}
