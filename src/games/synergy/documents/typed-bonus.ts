import type { Call } from "../../../rules/synergy/call.ts";
import type { RunningEvening } from "./evening.ts";

/** What has been typed on this screen, by evening, call and user. The prompt and the tray both use it. */
const typed = new Map<string, string>();

const listeners = new Set<() => void>();

export function onBonusTyped(listener: () => void): void {
  listeners.add(listener);
}

function keyOf(evening: RunningEvening, call: Call, user: string): string {
  return [evening.id, call.id, user].join();
}

export function typeBonus(evening: RunningEvening, user: string, formula: string): void {
  const { call } = evening.view;
  if (call) typed.set(keyOf(evening, call, user), formula);
  for (const listener of listeners) listener();
}

export function typedBonus(evening: RunningEvening, call: Call, user: string): string | undefined {
  return typed.get(keyOf(evening, call, user));
}
