const HALVINGS = 10;

/** The greatest share for which `holds` is true, given that it is for `good` and is not for `bad`. */
export function lastShare(good: number, bad: number, holds: (share: number) => boolean): number {
  for (let round = 0; round < HALVINGS; round++) {
    const middle = (good + bad) / 2;
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
