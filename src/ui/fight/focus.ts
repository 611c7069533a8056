/** The part of a fight that is being told of. */
export interface Focus {
  /** The aims at these figures stay bright, as do their own tiles. All else recedes. */
  figures: string[];
  /** The aim that stands out from those. */
  deciding?: { from: string; to: string };
}

let focus: Focus | null = null;
const listeners = new Set<() => void>();

/** Draws the eye to some figures on this screen's map, or with null to none. */
export function focusOn(figures: string[] | null, deciding?: Focus["deciding"]): void {
  focus = figures && { figures, deciding };
  for (const listener of listeners) listener();
}

export function currentFocus(): Focus | null {
  return focus;
}

/** Gives the function that stops listening. */
export function onFocus(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
