let open = 0;
const listeners = new Set<() => void>();

/** Whether this user has a set-up open, and so wants the map clear of the last game. */
export function isSettingUp(): boolean {
  return open > 0;
}

export function onSettingUp(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function count(change: number): void {
  open += change;
  for (const listener of listeners) listener();
}

/** It lasts until the function that this returns is called. */
export function beginSettingUp(): () => void {
  count(1);
  return () => count(-1);
}
