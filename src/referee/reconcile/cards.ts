import type { GameTypes } from "../../rules/game.ts";
import { derivedId } from "../ids.ts";
import type { ChatCard, Followers, Tab } from "../ports.ts";
import type { Entry } from "../stored.ts";
import { undoneBy } from "../undo.ts";
import { RETRIES } from "./writes.ts";

/** Posts the chat cards of a game's entries, and marks those of undone ones void. */
export class CardSteps<T extends GameTypes, Content> {
  /** How often each card has failed to be written, and the cards of each entry to be drawn. */
  readonly #tries = new Map<string, number>();

  constructor(
    private readonly gameId: string,
    private readonly followers: Followers<T, Content>,
    private readonly tab: Tab,
  ) {}

  /** Returns whether the entry has anything to do with chat. */
  *writes(entry: Entry<T>, entries: Entry<T>[]): Generator<Promise<unknown>, boolean> {
    const { followers } = this;
    const { chat } = followers;
    const undone = undoneBy(entry, entries);
    const voided = undone ? followers.cards(undone).filter((card) => !card.amends) : [];
    for (const card of voided) {
      const id = derivedId(this.gameId, card.key);
      if (chat.has(id)) yield chat.markVoid(id);
    }
    const cards = followers.cards(entry);
    for (const card of cards) {
      const id = derivedId(this.gameId, card.key);
      const owed = chat.has(id) ? card.amends : !card.onlyIfPosted;
      if (owed) yield this.#write(id, card, entry.key);
    }
    return voided.length + cards.length > 0;
  }

  async #write(id: string, card: ChatCard<Content>, entry: string): Promise<void> {
    const { chat } = this.followers;
    // An entry's cards share their tries at being drawn, or several broken ones would use up the reconciler's.
    let failing = entry;
    try {
      const content = await card.content();
      failing = id;
      if (card.amends && chat.has(id)) await chat.amend(id, content);
      else if (!card.onlyIfPosted) await chat.post(id, content);
    } catch (error) {
      // A card that keeps failing is given up, or it would hold back all that come after it.
      const tries = (this.#tries.get(failing) ?? 0) + 1;
      this.#tries.set(failing, tries);
      if (tries < RETRIES) throw error;
      this.tab.report(error);
    }
  }
}
