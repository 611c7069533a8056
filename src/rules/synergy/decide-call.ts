import { require } from "../decision.ts";
import type { Draft } from "../draft.ts";
import type { UndoKind } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { awaits, sameLabel, type Called } from "./call.ts";
import type { CommandOf } from "./commands.ts";
import type { SynergyEvent } from "./events.ts";
import { findSeat, playsOf } from "./seats.ts";
import { isPrivate } from "./secrets.ts";
import type { Seat, Speaker, State } from "./state.ts";
import type { Signature, SynergyStep } from "./steps.ts";

type SynergyDraft = Draft<State, SynergyStep, SynergyEvent>;

interface People {
  users: { id: string; name: string }[];
  sign?(speaker: Speaker, user: string): Signature;
}

function partyOf({ party }: CommandOf<"call">, world: People): Called[] {
  const speakers = new Map(party.map(({ user, speaker }) => [user, speaker]));
  return [...speakers].map(([user, speaker]) => {
    const known = world.users.find(({ id }) => id === user);
    require(known, "DOMINOES.synergy.refusal.noUser");
    return { user, name: world.sign?.(speaker, user).name ?? known.name.slice(0, LIMITS.name) };
  });
}

/** Ruling: one call is open at a time, so a new one ends the last with the rolls that it has. */
export function makeCall(draft: SynergyDraft, command: CommandOf<"call">, world: People): UndoKind {
  const { call, serial } = draft.state;
  require(command.after === (call?.id ?? null), "DOMINOES.synergy.refusal.stale");
  if (call?.status === "open") draft.take({ do: "endCall", call: call.id, as: "ended" });
  draft.take({ do: "call", id: `c${serial + 1}`, question: command.question, party: partyOf(command, world) });
  return "open";
}

/** A play answers if it bears the call's name. A private one would be given away, and a sheet sends its own total. */
export function answerWithPlay(draft: SynergyDraft, command: CommandOf<"play">, name: string | undefined): void {
  const { user, label } = command;
  const { call } = draft.state;
  if (!awaits(call, user) || !sameLabel(label, call.label) || isPrivate(command)) return;
  const last = findSeat(draft.state, user)?.last;
  if (last?.total === undefined || command.carry || command.sheet) return;
  const { tile, natural, synergy, total, outcome } = last;
  draft.take({ do: "answer", call: call.id, user, name, answer: { tile, natural, synergy, total, outcome } });
}

/** The answer stands until its play is undone. Undone alone, it would be rolled for again with a new tile. */
export function answerFromSheet(draft: SynergyDraft, seat: Seat, command: CommandOf<"answer">): UndoKind {
  const { call, user, total } = command;
  const played = playsOf(seat).find(({ id }) => id === command.play);
  require(played?.carry === "spent", "DOMINOES.synergy.refusal.stale");
  const { tile, natural, synergy, outcome } = played;
  draft.take({ do: "answer", call, user, answer: { tile, natural, synergy, total, outcome } });
  return "upkeep";
}
