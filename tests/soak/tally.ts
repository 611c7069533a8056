/** How often each thing happened. */
export class Tally {
  readonly counts: Record<string, number> = {};

  count(name: string, times = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + times;
  }
}
