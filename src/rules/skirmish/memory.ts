import { setOrDelete } from "../optional.ts";
import type { CommandOf } from "./commands.ts";
import type { IndexedState } from "./indexed-state.ts";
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
  const gone = out === "exited" || out === "fled";
  return { id, side, ...(name && { name }), ...(out === "killed" && { killed: true }), ...(gone && { gone }) };
}

/** Notes who is hidden, and what each is now called. */
export function memorize(game: IndexedState, { hidden, renamed = [] }: CommandOf<"upkeep">): void {
  for (const { id, name } of renamed) if (game.find(id)) setOrDelete(game.edit(id), "name", name);
  if (hidden) game.state.hidden = hidden;
}

/** The step by which an undo forgets nothing of this: a token that was hidden and then deleted cannot be read again. */
export function memoryKept(earlier: State, current: State): CommandOf<"upkeep"> | null {
  const renamed = earlier.figures.flatMap(({ id, name: old }) => {
    const { name } = identityOf(current, id);
    return name && name !== old ? { id, name } : [];
  });
  const hidden = JSON.stringify(current.hidden) === JSON.stringify(earlier.hidden) ? undefined : current.hidden;
  if (!hidden && !renamed.length) return null;
  return { do: "upkeep", ...(hidden && { hidden }), ...(renamed.length > 0 && { renamed }) };
}
