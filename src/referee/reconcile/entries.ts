import type { GameTypes } from "../../rules/game.ts";
import type { Reading } from "../reader.ts";
import { CardSteps } from "./cards.ts";
import type { ReconcilerParts } from "./parts.ts";
import type { Writes } from "./writes.ts";

/** Follows each entry once, with its chat cards and its effects. */
export class EntrySteps<T extends GameTypes, Content> {
  readonly #cards: CardSteps<T, Content>;
  #followed = 0;

  constructor(private readonly parts: ReconcilerParts<T, Content>) {
    this.#cards = new CardSteps(parts.id, parts.followers, parts.tab);
  }

  /** The `seq` of the last entry that has been followed. */
  get followed(): number {
    return this.#followed;
  }

  *writes({ stored, entries }: Reading<T>): Writes {
    const { claim, store, followers } = this.parts;
    this.#followed = Math.max(this.#followed, stored.books[claim.id]?.followed ?? 0);
    for (const entry of entries.filter(({ seq }) => seq > this.#followed)) {
      const effects = followers.effects(entry);
      const hadCards = yield* this.#cards.writes(entry, entries);
      // The mark is written before the effects: a macro may be missed, but never runs twice.
      if (hadCards || effects.length) yield store.write({ [`books.${claim.id}.followed`]: entry.seq });
      this.#followed = entry.seq;
      for (const effect of effects) yield effect().catch((error: unknown) => this.parts.tab.report(error));
    }
  }
}
