/** Well above what late writes from a deposed tab, or a GM's own tries, come to. */
const MOST = 8;

/** Stops a tug of war: a write that is owed again and again, with no move in between, is given up until the next move. */
export class Repeats {
  readonly #counts = new Map<string, number>();
  #seq = 0;
  #told = false;

  constructor(private readonly tell: () => void) {}

  /** Starts counting anew if the game has moved on. */
  at(seq: number): void {
    if (seq !== this.#seq) this.#counts.clear();
    this.#seq = seq;
  }

  allows(write: string): boolean {
    if ((this.#counts.get(write) ?? 0) < MOST) return true;
    if (!this.#told) this.tell();
    this.#told = true;
    return false;
  }

  made(write: string): void {
    this.#counts.set(write, (this.#counts.get(write) ?? 0) + 1);
  }
}
