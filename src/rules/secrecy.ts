/** One side's secrets of one kind. Its players and the GMs hold the key. */
export interface Part {
  side: string;
  /** The side's name. */
  name: string;
  users: string[];
  /** The rules cannot go on without knowing it. */
  needed: boolean;
  /** That it has changed is a secret too, so every entry has a box for it. */
  covered: boolean;
}

export interface Split<State> {
  /** Valid as a state, and the same whatever the parts hold. */
  open: State;
  /** By part. One with nothing in it is left out. */
  own: Record<string, unknown>;
}

/** How a command that carries a secret is sent. */
export interface Sealing {
  part: string;
  /** It is padded as if it held a long text, and so is the entry that it leads to. */
  long: boolean;
}

/**
 * Where a game keeps its secrets. A part is named by its side's id, or by `briefingPart`. In events and steps, what lies
 * under `secret[side]` belongs to that side's part, and one that is tagged `secret` is left out of the open log.
 */
export interface Secrecy<State, Command> {
  /** Reads only what is open. */
  parts(state: State): Record<string, Part>;
  split(state: State): Split<State>;
  /**
   * The inverse of `split`. A part that is missing gets stand-ins, which split into the same open state. A state that an
   * earlier release stored whole comes back as it is.
   */
  join(open: State, own: Split<State>["own"]): State;
  sealing(command: Command, state: State): Sealing | undefined;
}

/** A briefing is a part of its own, so that a game goes on without it. */
export function briefingPart(side: string): string {
  return `${side}/briefing`;
}

export function isBriefing(part: string): boolean {
  return part.endsWith(briefingPart(""));
}
