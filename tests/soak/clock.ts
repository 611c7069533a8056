import { setImmediate } from "node:timers/promises";

/** Simulated time. One thing happens at once, and all the promises that it sets off run before the next. */
export class Clock {
  now = 0;
  /** Latest first. */
  readonly #due: { at: number; run: () => void }[] = [];

  at(at: number, run: () => void): () => void {
    const item = { at: Math.max(at, this.now), run };
    this.#due.splice(this.#due.findLastIndex((each) => each.at > item.at) + 1, 0, item);
    return () => {
      const index = this.#due.indexOf(item);
      if (index >= 0) this.#due.splice(index, 1);
    };
  }

  after(milliseconds: number, run: () => void): () => void {
    return this.at(this.now + milliseconds, run);
  }

  /** Resolves to whether everything came to rest within the time. */
  async run(milliseconds: number): Promise<boolean> {
    const end = this.now + milliseconds;
    for (;;) {
      await setImmediate();
      const next = this.#due.at(-1);
      if (!next) return true;
      this.now = Math.min(next.at, end);
      if (next.at > end) return false;
      this.#due.pop();
      next.run();
    }
  }
}

/** One direction of a connection: slow at times, but in order. */
export class Wire {
  #free = 0;

  constructor(
    private readonly clock: Clock,
    private readonly latency: () => number,
  ) {}

  send(arrive: () => void): void {
    this.#free = Math.max(this.#free, this.clock.now + this.latency());
    this.clock.at(this.#free, arrive);
  }

  stall(milliseconds: number): void {
    this.#free = Math.max(this.#free, this.clock.now + milliseconds);
  }
}
