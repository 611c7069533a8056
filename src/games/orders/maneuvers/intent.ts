import type { Maneuver } from "../../../rules/orders/maneuvers/types.ts";

/** A maneuver that the selected units might make. With neither goal, angle nor target it is the action's default. */
export type Intent = Omit<Maneuver, "units">;

/** A change of the `armed` action concerns the bar too. One of what is `pointed` at concerns only the map. */
type Listener = (change: "armed" | "pointed") => void;

const listeners = new Set<Listener>();
let armed: string | undefined;
let pointed: Intent | undefined;

/** The action that has been chosen, and waits for its goal or its target. */
export function armedAction(): string | undefined {
  return armed;
}

/** What the ghost shows. */
export function shownIntent(): Intent | undefined {
  return pointed ?? (armed === undefined ? undefined : { action: armed });
}

export function arm(action: string | undefined): void {
  if (action === armed && !pointed) return;
  armed = action;
  pointed = undefined;
  for (const listener of listeners) listener("armed");
}

export function disarm(): void {
  arm(undefined);
}

/** The pointer or the keyboard rests on something that would make this maneuver. */
export function pointAt(intent: Intent | undefined): void {
  if (JSON.stringify(intent) === JSON.stringify(pointed)) return;
  pointed = intent;
  for (const listener of listeners) listener("pointed");
}

/** Returns a function that stops it. */
export function onIntent(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
