import type { Data } from "../../common/data.ts";
import { Markup, markup } from "../../common/html.ts";
import { instances } from "../applications/application.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { datum, Panel } from "../applications/parts.ts";
import { notifications } from "../core/notifications.ts";
import type { Actor } from "../documents/actor.ts";
import type { Cards } from "../documents/cards.ts";
import { type Document, sheetClasses } from "../documents/document.ts";
import type { JournalEntry } from "../documents/plain.ts";
import { collections, onWritten } from "../documents/world.ts";
import { iconButton, textButton } from "../sidebar/tab.ts";
import { choiceField, field } from "./fields.ts";

export abstract class DocumentSheetV2<Shown extends Document> extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["sheet"],
    position: { width: 480 },
    window: { resizable: true, contentClasses: ["standard-form"] },
  };

  get document(): Shown {
    return this.options.document as Shown;
  }

  override get title(): string {
    return this.document.name;
  }
}

onWritten(({ action }, documents) => {
  for (const sheet of instances.values()) {
    if (!(sheet instanceof DocumentSheetV2)) continue;
    if (action === "delete" && documents.includes(sheet.document as Document)) void sheet.close();
    else if (documents.some((document) => document === sheet.document || document.parent === sheet.document)) {
      sheet.refresh();
    }
  }
});

class ActorSheetV2 extends DocumentSheetV2<Actor> {
  protected draw(): Record<string, Markup> {
    const { img, type, statuses } = this.document;
    return {
      main: markup`<div class="actor-summary"><img src="${img}" alt=""><dl><dt>Type</dt><dd>${type}</dd><dt>Statuses</dt><dd>${[...statuses].join(", ") || "None"}</dd></dl></div>`,
    };
  }
}

class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS = { classes: ["journal-sheet"], position: { width: 720, height: 600 } };

  protected draw(): Record<string, Markup> {
    const pages = this.document.pages.map(
      ({ name, text }) =>
        markup`<article class="journal-entry-page"><h2>${name}</h2><section class="journal-page-content">${new Markup(text.content)}</section></article>`,
    );
    return { pages: markup`<div class="journal-entry-pages scrollable" tabindex="0">${pages}</div>` };
  }
}

class CardsConfig extends DocumentSheetV2<Cards> {
  static override DEFAULT_OPTIONS = { classes: ["cards-config"] };

  protected draw(): Record<string, Markup> {
    const { type, cards, isOwner } = this.document;
    const open = this.document.getUserLevel() >= 2;
    const rows = cards.contents
      .sort((a, b) => a.sort - b.sort)
      .map(
        (card) => markup`<li class="${type === "deck" && card.drawn && "drawn"}" data-card-id="${card.id}">
      <img class="face" src="${card.img}" alt=""><span class="name">${card.name}</span>${type === "deck" && card.drawn && markup`<span class="hint">Drawn</span>`}
      ${isOwner && [iconButton("flip", "rotate", "Flip Card"), type !== "deck" && iconButton("play", "circle-play", "Play Card")]}</li>`,
      );
    const buttons = [
      textButton("shuffle", "shuffle", "Shuffle"),
      type === "deck" ? textButton("deal", "share", "Deal") : textButton("draw", "plus", "Draw"),
      textButton("reset", "arrow-rotate-left", "Reset"),
    ];
    return {
      cards: markup`<ol class="cards plain scrollable">${open && rows.length > 0 ? rows : markup`<li class="hint">${cards.size} cards</li>`}</ol>`,
      footer: markup`<footer class="form-footer">${isOwner && buttons}</footer>`,
    };
  }

  async #ask(title: string, label: string, decks: boolean, withCount: boolean): Promise<[Cards, number] | undefined> {
    const stacks = collections.Cards.filter(
      (stack) => stack !== this.document && stack.visible && (stack.type === "deck") === decks,
    );
    if (stacks.length === 0) return void notifications.warn("There is no other card stack to use.");
    const content = markup`${choiceField(
      label,
      "stack",
      stacks.map(({ id, name }) => [id, name]),
    )}${withCount && field("Number", markup`<input type="number" name="number" value="1" min="1">`)}`;
    const form = (await DialogV2.input({
      window: { title },
      content: content.text,
      ok: { label: title },
    })) as Data | null;
    const stack = collections.Cards.get(form?.stack as string | undefined);
    return stack && [stack, Number(form?.number)];
  }

  async #run(action: string, target: HTMLElement): Promise<unknown> {
    const stack = this.document;
    const card = stack.cards.get(datum(target, "card-id"));
    switch (action) {
      case "flip":
        return card?.flip();
      case "shuffle":
        return stack.shuffle();
      case "reset":
        return stack.recall();
      case "play":
        return this.#ask("Play", "Play to", false, false).then((answer) => answer && card?.play(answer[0]));
      case "deal":
        return this.#ask("Deal", "Deal to", false, true).then((answer) => answer && stack.deal([answer[0]], answer[1]));
      case "draw":
        return this.#ask("Draw", "Draw from", true, true).then((answer) => answer && stack.draw(...answer));
    }
  }

  protected override act(action: string, target: HTMLElement): unknown {
    return this.#run(action, target).catch((error: Error) => notifications.error(error.message));
  }
}

Object.assign(sheetClasses, { Actor: ActorSheetV2, Cards: CardsConfig, JournalEntry: JournalEntrySheet });
