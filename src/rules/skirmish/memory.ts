import type { CommandOf } from "./commands.ts";
import { put } from "./play.ts";
import type { Figure, Removed, State } from "./state.ts";

/** Who a figure is or was, for when the map can no longer say. */
export interface Identity {
  name?: string;
  side?: string;
  hidden: boolean;
}

const indexes = new WeakMap<State, Map<string, Identity>>();

function identities({ figures, removed = [], hidden }: State): Map<string, Identity> {
  const unseen = new Set(hidden);
  const all = [...removed, ...figures];
  return new Map(all.map(({ id, name, side }) => [id, { name, side, hidden: !hidden || unseen.has(id) }]));
}

/** What the game does not know to have been in the open was hidden. */
export function identityOf(state: State, id: string): Identity {
  const index = indexes.get(state) ?? identities(state);
  indexes.set(state, index);
  return index.get(id) ?? { hidden: true };
}

export function remains({ id, side, name, out }: Figure): Removed {
  return { id, side, ...(name && { name }), ...(out === "killed" && { killed: true }) };
}

/** Notes who is hidden, and what each is now called. */
export function memorize(state: State, { hidden, renamed = [] }: CommandOf<"upkeep">): void {
  const names = new Map(renamed.map(({ id, name }) => [id, name]));
  for (const figure of state.figures) put(figure, "name", names.get(figure.id) ?? figure.name);
  if (hidden) state.hidden = hidden;
}

/** An undo forgets nothing of this: a token that was hidden and then deleted cannot be read again. */
export function keepMemory(earlier: State, current: State): void {
  for (const figure of earlier.figures) put(figure, "name", identityOf(current, figure.id).name ?? figure.name);
  if (current.hidden) earlier.hidden = current.hidden;
}
