import type { GameTypes } from "../../rules/game.ts";
import type { ReconcilerParts } from "./parts.ts";
import type { SealSteps } from "./seals.ts";
import { stackWrites } from "./stacks.ts";
import { RETRIES } from "./writes.ts";

/** What may still be owed once a game is away, and so needs no claim. */
export class Leftovers<T extends GameTypes, Content> {
  #sweeping = false;
  #revealing = false;

  constructor(
    private readonly parts: ReconcilerParts<T, Content>,
    private readonly seals: SealSteps<T>,
    private readonly poke: () => void,
  ) {}

  /** A deposed tab may make a stack after the game has been put away. Any tab that sees one removes it. */
  async sweep(): Promise<void> {
    const { stacks } = this.parts.followers;
    if (this.#sweeping) return;
    this.#sweeping = true;
    for (let tries = 0; tries < RETRIES && stacks.list().length; tries++) {
      // Another tab may be at the same work, so a write that fails is no news.
      for (const write of stackWrites(null, stacks)) await write.catch(() => undefined);
    }
    this.#sweeping = false;
  }

  /** A game that is away may have sealed text yet: its key came late, or this tab was deposed in the middle of a write. */
  async revealLate(): Promise<void> {
    const reading = this.parts.reading();
    if (!reading?.stored.away || this.#revealing) return;
    this.#revealing = true;
    this.seals.forget();
    try {
      for (const write of this.seals.writes(reading)) await write;
    } catch (error) {
      this.parts.tab.report(error);
    }
    this.#revealing = false;
    // A further key may have come meanwhile.
    if (this.parts.reading()?.stored !== reading.stored && this.parts.secrets.vault?.hasLateKey) this.poke();
  }
}
