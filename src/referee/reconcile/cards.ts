import type { GameTypes } from "../../rules/game.ts";
import { derivedId } from "../ids.ts";
import type { Followers, Tab } from "../ports.ts";
import type { Entry } from "../stored.ts";
import { undoneBy } from "../undo.ts";

const RETRIES = 3;

/** Posts the chat cards of a game's entries, and marks those of undone ones void. */
export class CardSteps<T extends GameTypes, Content> {
  /** How often each card has failed. */
  readonly #tries = new Map<string, number>();

  constructor(
    private readonly table: string,
    private readonly followers: Followers<T, Content>,
    private readonly tab: Tab,
  ) {}

  /** Returns whether the entry has anything to do with chat. */
  *writes(entry: Entry<T>, entries: Entry<T>[]): Generator<Promise<unknown>, boolean> {
    const { table, followers, tab } = this;
    const { chat } = followers;
    const undone = undoneBy(entry, entries);
    const voided = undone ? followers.cards(undone).filter((card) => !card.amends) : [];
    for (const { key } of voided) if (chat.has(derivedId(table, key))) yield chat.markVoid(derivedId(table, key));
    const cards = followers.cards(entry);
    for (const card of cards) {
      const id = derivedId(table, card.key);
      const owed = chat.has(id) ? card.amends : !card.onlyIfPosted;
      if (!owed) continue;
      yield card
        .content()
        .then((content) => (card.amends && chat.has(id) ? chat.amend(id, content) : chat.post(id, content)))
        .catch((error: unknown) => {
          // A card that keeps failing is given up, or it would hold back all that come after it.
          const tries = (this.#tries.get(id) ?? 0) + 1;
          this.#tries.set(id, tries);
          if (tries < RETRIES) throw error;
          tab.report(error);
        });
    }
    return voided.length + cards.length > 0;
  }
}
