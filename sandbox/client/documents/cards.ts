import type { Data } from "../../common/data.ts";
import { markup } from "../../common/html.ts";
import type { Collection } from "../core/collection.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { collections } from "./world.ts";

interface Face {
  name?: string;
  img?: string | null;
}

interface MoveOptions {
  how?: number;
  action?: string;
  updateData?: Data;
  chatNotification?: boolean;
}

interface Moves {
  toCreate: Data[];
  toUpdate: Data[];
  fromUpdate: Data[];
  fromDelete: string[];
}

const VERBS: Record<string, string> = {
  deal: "deals",
  pass: "passes",
  play: "plays",
  draw: "gives",
  discard: "discards",
};

export class Card extends Document {
  static override documentName = "Card" as const;
  declare readonly parent: Cards;
  declare face: number | null;
  declare faces: Face[];
  declare back: Face;
  declare drawn: boolean;
  declare sort: number;

  /** A face-down card goes by the name of its back. */
  override reset(): void {
    super.reset();
    this.name = this.currentFace ? this.currentFace.name || this.name : this.back.name || "Unknown card";
  }

  get currentFace(): Face | null {
    return this.face === null ? null : (this.faces[this.face] ?? null);
  }

  get img(): string {
    return this.currentFace?.img ?? this.back.img ?? this.parent.img;
  }

  get origin(): Cards | null {
    return collections.Cards.get(this._source.origin as string | null) ?? null;
  }

  get source(): Cards | null {
    return this.parent.type === "deck" ? this.parent : this.origin;
  }

  get isHome(): boolean {
    return this.source === this.parent;
  }

  flip(face: number | null = this.face === null ? 0 : null): Promise<this | undefined> {
    return this.update({ face });
  }

  async pass(to: Cards, options: MoveOptions = {}): Promise<Document | undefined> {
    return (await this.parent.pass(to, [this.id], options))[0];
  }

  play(to: Cards, options: MoveOptions = {}): Promise<Document | undefined> {
    return this.pass(to, { action: "play", ...options });
  }

  discard(to: Cards, options: MoveOptions = {}): Promise<Document | undefined> {
    return this.pass(to, { action: "discard", ...options });
  }
}

export class Cards extends Document {
  static override documentName = "Cards" as const;
  declare type: "deck" | "hand" | "pile";
  declare img: string;
  declare cards: Collection<Card>;

  get availableCards(): Card[] {
    return this.cards.filter((card) => this.type !== "deck" || !card.drawn);
  }

  #take(count: number, how: number = CONST.CARD_DRAW_MODES.TOP): Card[] {
    const cards = this.availableCards.sort((a, b) => a.sort - b.sort);
    if (cards.length < count) throw new Error(`There are not ${count} available cards remaining in ${this.name}`);
    if (how === CONST.CARD_DRAW_MODES.BOTTOM) cards.reverse();
    return (how === CONST.CARD_DRAW_MODES.RANDOM ? shuffled(cards) : cards).slice(0, count);
  }

  /** A deck keeps a card that leaves it, marked as drawn. The destination gets a copy. */
  #moves(cards: Card[], to: Cards, updateData: Data = {}): Moves {
    const moves: Moves = { toCreate: [], toUpdate: [], fromUpdate: [], fromDelete: [] };
    for (const card of cards) {
      if (this.type === "deck" && card.drawn) {
        throw new Error(`You may not pass Card ${card.id} which has already been drawn`);
      }
      if (card.origin === to && to.cards.has(card.id)) moves.toUpdate.push({ _id: card.id, drawn: false });
      else moves.toCreate.push({ ...card.toObject(), origin: card.source?.id ?? this.id, ...updateData });
      if (card.isHome) moves.fromUpdate.push({ _id: card.id, drawn: true });
      else moves.fromDelete.push(card.id);
    }
    return moves;
  }

  async #release({ fromUpdate, fromDelete }: Pick<Moves, "fromUpdate" | "fromDelete">): Promise<void> {
    await this.updateEmbeddedDocuments("Card", fromUpdate);
    await this.deleteEmbeddedDocuments("Card", fromDelete);
  }

  async #announce(text: string, { chatNotification = true }: MoveOptions): Promise<void> {
    if (chatNotification) {
      await ChatMessage.create({ content: markup`<p class="cards-notification">${this.name} ${text}.</p>`.text });
    }
  }

  async deal(to: Cards[], count = 1, options: MoveOptions = {}): Promise<this> {
    const cards = this.#take(count * to.length, options.how);
    const each = to.map((stack, i) =>
      this.#moves(
        cards.filter((_card, n) => n % to.length === i),
        stack,
        options.updateData,
      ),
    );
    const context = {
      action: options.action ?? "deal",
      toCreate: each.map((moves) => moves.toCreate),
      fromUpdate: each.flatMap((moves) => moves.fromUpdate),
      fromDelete: each.flatMap((moves) => moves.fromDelete),
    };
    if (!Hooks.call("dealCards", this, to, context)) return this;
    for (const [i, stack] of to.entries()) {
      await stack.createEmbeddedDocuments("Card", context.toCreate[i] ?? [], { keepId: true });
    }
    await this.#release(context);
    await this.#announce(`deals ${count} to ${to.map(({ name }) => name).join(", ")}`, options);
    return this;
  }

  async pass(to: Cards, ids: string[], options: MoveOptions = {}): Promise<Document[]> {
    const { action = "pass" } = options;
    const context = {
      action,
      ...this.#moves(
        ids.map((id) => this.cards.get(id, { strict: true }) as Card),
        to,
        options.updateData,
      ),
    };
    if (!Hooks.call("passCards", this, to, context)) return [];
    const created = await to.createEmbeddedDocuments("Card", context.toCreate, { keepId: true });
    await to.updateEmbeddedDocuments("Card", context.toUpdate);
    await this.#release(context);
    if (!VERBS[action] && options.chatNotification !== false) throw new Error(`"${action}" is not a card action`);
    await this.#announce(`${VERBS[action]} ${ids.length} to ${to.name}`, options);
    return created;
  }

  async draw(from: Cards, count = 1, options: MoveOptions = {}): Promise<Document[]> {
    return from.pass(
      this,
      from.#take(count, options.how).map(({ id }) => id),
      { action: "draw", ...options },
    );
  }

  async shuffle(options: MoveOptions = {}): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Card",
      shuffled(this.cards.contents).map(({ id }, sort) => ({ _id: id, sort, ...options.updateData })),
    );
    await this.#announce("is shuffled", options);
    return this;
  }

  async recall(options: MoveOptions = {}): Promise<this> {
    if (this.type === "deck") {
      for (const stack of collections.Cards.filter((other) => other !== this)) {
        await stack.deleteEmbeddedDocuments(
          "Card",
          stack.cards.filter((card) => card.origin === this).map(({ id }) => id),
        );
      }
      await this.updateEmbeddedDocuments(
        "Card",
        this.cards.map(({ id }) => ({ _id: id, drawn: false, ...options.updateData })),
      );
    } else {
      const returned = this.cards.filter((card) => card.origin !== null && card.origin !== this);
      const context = { toUpdate: {} as Record<string, Data[]>, fromDelete: returned.map(({ id }) => id) };
      for (const { id, origin } of returned) {
        if (origin?.cards.has(id)) {
          (context.toUpdate[origin.id] ??= []).push({ _id: id, drawn: false, ...options.updateData });
        }
      }
      if (!Hooks.call("returnCards", this, returned, context)) return this;
      for (const [id, updates] of Object.entries(context.toUpdate)) {
        await collections.Cards.get(id)?.updateEmbeddedDocuments("Card", updates);
      }
      await this.deleteEmbeddedDocuments("Card", context.fromDelete);
    }
    await this.#announce("is reset", options);
    return this;
  }

  /** The notice is posted whatever the deletion's `chatNotification` says. */
  override async _preDelete(): Promise<undefined> {
    await this.recall();
  }
}

function shuffled<T>(items: T[]): T[] {
  return items
    .map((item) => ({ item, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
