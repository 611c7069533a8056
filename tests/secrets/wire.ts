import type { Page } from "@playwright/test";
import { NO_MAP } from "../faults/games.ts";
import { expect, type Table } from "../table.ts";
import { keysIn, withoutSealing } from "./keys.ts";
import { laidOpen, wordsIn, type Word } from "./reading.ts";

/** Keeps every frame that a page's socket receives. All else that the table serves is the same files for everyone. */
export class Wire {
  readonly frames: string[] = [];
  #page!: Page;

  listenTo(page: Page): void {
    this.#page = page;
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => {
        const text = payload.toString();
        // The digits are the kind of a Socket.IO packet. One with nothing after them is a heartbeat.
        if (!/^\d+$/.test(text)) this.frames.push(text.replace(/^\d+/, ""));
      });
    });
  }

  /** Waits until the page has been sent all that the server has sent so far. */
  async drained(from: Page): Promise<void> {
    const mark = `mark-${this.frames.length}`;
    await from.evaluate((ping) => game.socket.emit("module.dominoes", { ping }), mark);
    await expect.poll(() => this.frames.findIndex((frame) => frame.includes(mark))).toBeGreaterThan(-1);
    this.frames.splice(
      this.frames.findIndex((frame) => frame.includes(mark)),
      1,
    );
  }

  /** All of it, frame by frame, as far as the page's own keys open it. */
  async opened(): Promise<unknown[]> {
    return laidOpen(this.frames, await keysIn(this.#page)) as unknown[];
  }
}

export const wordsByFrame = (opened: unknown[]): Word[][] => opened.map((frame) => [...wordsIn(frame)]);

export interface Watched {
  gm: Page;
  /** Plays the first side, whose secrets are sought. */
  owner: Page;
  /** Plays the second. */
  enemy: Page;
  /** What the enemy is sent. */
  wire: Wire;
}

/** A GM and two players, on an origin where browsers have no `crypto.subtle`. */
export async function sitDownWatched(table: Table, { sealing = true } = {}): Promise<Watched> {
  const wire = new Wire();
  const prepare = (page: Page) => sealing || withoutSealing(page);
  const listen = (page: Page) => {
    wire.listenTo(page);
    return prepare(page);
  };
  const [gm, owner, enemy] = await Promise.all([
    table.join("gm", { ...NO_MAP, prepare }),
    table.join("player1", { ...NO_MAP, prepare }),
    table.join("player2", { ...NO_MAP, prepare: listen }),
  ]);
  expect(await gm.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, "undefined"]);
  return { gm, owner, enemy, wire };
}

/** The owner's keys that the enemy was sent, or has come by. */
export async function strayKeys({ owner, enemy }: Watched, opened: unknown[]): Promise<string[]> {
  const had = JSON.stringify([opened, await keysIn(enemy)]);
  const keys = await keysIn(owner);
  expect(keys).not.toEqual([]);
  return keys.filter(({ bytes }) => had.includes(bytes)).map(({ part }) => `the key of ${part}`);
}

/** Whether the enemy was sent a batch of the archive, and it could be unpacked. */
export function hasArchive(opened: unknown[]): boolean {
  return wordsByFrame(opened).some((words) => words.some(({ path }) => /batches\..*\.entries\.steps/.test(path)));
}
