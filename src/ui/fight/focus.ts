let focus: string[] | null = null;
const listeners = new Set<() => void>();

/** On this screen's map, all but these figures' tiles and the aims at them recede. Null ends that. */
export function focusOn(figures: string[] | null): void {
  focus = figures;
  for (const listener of listeners) listener();
}

export function currentFocus(): string[] | null {
  return focus;
}

/** Gives the function that stops listening. */
export function onFocus(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
