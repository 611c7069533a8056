import type { Down, Up } from "../common/protocol.ts";

export type Direction = "up" | "down";

/** The line between the server and one tab, which a test can slow, hold or cut. Order is always kept. */
export class Link {
  readonly #held: Record<Direction, (() => void)[] | null> = { up: null, down: null };
  #drops: ((message: Up | Down, direction: Direction) => boolean) | null = null;

  constructor(public latency: number) {}

  /** Queues traffic until `release`. `up` is from the tab to the server. */
  hold(...directions: Direction[]): void {
    for (const direction of directions.length > 0 ? directions : (["up", "down"] as const)) {
      this.#held[direction] ??= [];
    }
  }

  /** Loses the messages that `test` picks, until `release`. */
  drop(test: (message: Up | Down, direction: Direction) => boolean = () => true): void {
    this.#drops = test;
  }

  release(): void {
    const waiting = [...(this.#held.down ?? []), ...(this.#held.up ?? [])];
    this.#held.up = this.#held.down = this.#drops = null;
    for (const deliver of waiting) deliver();
  }

  carry(direction: Direction, message: Up | Down, deliver: () => void): void {
    if (this.#drops?.(message, direction)) return;
    const travel = (): void => (this.latency > 0 ? void setTimeout(deliver, this.latency) : deliver());
    const queue = this.#held[direction];
    if (queue) queue.push(travel);
    else travel();
  }
}
