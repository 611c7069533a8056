import { require } from "../decision.ts";
import { awaited, awaits, type Call, type Called } from "./call.ts";
import type { SynergyEvent } from "./events.ts";
import type { State } from "./state.ts";
import type { StepOf } from "./steps.ts";

function openCall({ call }: State, id: string): Call {
  require(call?.id === id && call.status === "open", "DOMINOES.call.refusal.over");
  return call;
}

function awaitedIn(call: Call, user: string): Called {
  const called = call.party.find((each) => each.user === user);
  require(called && awaits(call, user), "DOMINOES.call.refusal.notAwaited");
  return called;
}

function endIfAllIn(call: Call): void {
  if (!awaited(call).length) call.status = "ended";
}

export function startCall(state: State, { id, question, party }: StepOf<"call">): SynergyEvent[] {
  require(party.length, "DOMINOES.call.refusal.nobody");
  state.call = { id, ...question, party: party.map(({ user, name }) => ({ user, name })), status: "open" };
  return [{ type: "call", change: "made", call: state.call }];
}

export function answerCall(state: State, step: StepOf<"answer">): SynergyEvent[] {
  const { user, answer } = step;
  const call = openCall(state, step.call);
  const called = awaitedIn(call, user);
  const before = call.party.filter((each) => each.answer);
  const after = call.party.filter((each) => !each.answer && each.user !== user);
  call.party = [...before, { user, name: step.name ?? called.name, answer }, ...after];
  endIfAllIn(call);
  return [{ type: "call", change: "answered", call }];
}

export function excuse(state: State, step: StepOf<"excuse">): SynergyEvent[] {
  const call = openCall(state, step.call);
  awaitedIn(call, step.who).excused = true;
  endIfAllIn(call);
  return [{ type: "call", change: "excused", call }];
}

/** A tile that was drawn for it has been seen, so it stays for its player's next roll. */
export function endCall(state: State, step: StepOf<"endCall">): SynergyEvent[] {
  const call = openCall(state, step.call);
  call.status = step.as;
  return [{ type: "call", change: step.as, call }];
}
